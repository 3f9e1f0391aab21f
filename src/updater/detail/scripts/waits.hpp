#pragma once

// The waits that call a user's function once a frame. For a borrowed function, `Fn` is a reference.

#include <updater/delay.hpp>
#include <updater/detail/scripts/branch.hpp>
#include <updater/detail/support/callable.hpp>

#include <cstdint>
#include <type_traits>
#include <utility>

namespace updater::detail {

template <class Fn>
class Until final : public Wait {
public:
    static constexpr bool owns_captures = !std::is_trivially_destructible_v<Fn>;

    explicit Until(Fn&& condition) : fn_(std::forward<Fn>(condition)) { require_not_empty(fn_); }
    template <class Other>
    explicit Until(const Until<Other&>& borrower) : fn_(borrower.fn_) {}

    Poll poll(Branch& branch) override {
        return static_cast<bool>(fn_()) ? Poll::over(branch.since()) : Poll::again_next_frame();
    }
    bool asks() const override { return true; }

private:
    template <class>
    friend class Until;

    Fn fn_;
};

template <class Fn>
class During final : public Wait {
public:
    static constexpr bool owns_captures = !std::is_trivially_destructible_v<Fn>;

    During(Delay delay, Fn&& fn) : delay_{delay}, fn_(std::forward<Fn>(fn)) {
        require_not_empty(fn_);
    }
    template <class Other>
    explicit During(const During<Other&>& borrower) : delay_{borrower.delay_}, fn_(borrower.fn_) {}

    // The `during` began when the last wait ended, which may have been earlier in this frame.
    void begin(Branch& branch) override {
        const Deadline since = branch.since();
        const Deadline end = branch.deadline_after(delay_);
        const std::int64_t length =
            end.unit == since.unit ? end.at - since.at : branch.clock().left(end);
        countdown_ = {end, static_cast<double>(length)};
    }

    Poll poll(Branch& branch) override {
        const std::int64_t left = branch.clock().left(countdown_.end);
        if (left <= 0) [[unlikely]] {
            static_cast<void>(fn_(1.0));
            return Poll::over(countdown_.end);
        }
        const double progress = 1 - static_cast<double>(left) / countdown_.length;
        countdown_.progress = progress;
        if (progress > 0) [[likely]] {
            static_cast<void>(fn_(progress));
        }
        return Poll::again_next_frame();
    }

    Countdown* countdown() override { return &countdown_; }

private:
    template <class>
    friend class During;

    Countdown countdown_;
    Delay delay_;
    Fn fn_;
};

/// What `run` keeps of its argument. A wait outlives that call, and so gets a copy of its function.
template <class Source>
struct Unborrowed {
    using Type = Source;
};

template <template <class> class Kind, class Fn>
    requires std::is_base_of_v<Wait, Kind<Fn&>>
struct Unborrowed<Kind<Fn&>> {
    using Type = Kind<std::decay_t<Fn>>;
};

} // namespace updater::detail
