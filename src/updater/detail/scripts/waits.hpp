#pragma once

// The waits that call a user's function once a frame. For a borrowed function, `Fn` is a reference.
// Each has `with`, which makes the same wait afresh with another function.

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

    explicit Until(Fn&& condition) : fn(std::forward<Fn>(condition)) { require_not_empty(fn); }
    template <class Other>
    Until<Other> with(Other&& other) const {
        return Until<Other>{std::forward<Other>(other)};
    }

    Poll poll(Branch& branch) override {
        return static_cast<bool>(fn()) ? Poll::over(branch.since()) : Poll::again_next_frame();
    }
    bool asks() const override { return true; }

    Fn fn;
};

template <class Fn>
class During final : public Wait {
public:
    static constexpr bool owns_captures = !std::is_trivially_destructible_v<Fn>;

    During(Delay delay, Fn&& step) : fn(std::forward<Fn>(step)), delay_{delay} {
        require_not_empty(fn);
    }
    template <class Other>
    During<Other> with(Other&& other) const {
        return {delay_, std::forward<Other>(other)};
    }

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
            static_cast<void>(fn(1.0));
            return Poll::over(countdown_.end);
        }
        const double progress = 1 - static_cast<double>(left) / countdown_.length;
        countdown_.progress = progress;
        if (progress > 0) [[likely]] {
            static_cast<void>(fn(progress));
        }
        return Poll::again_next_frame();
    }

    Countdown* countdown() override { return &countdown_; }

    Fn fn;

private:
    Countdown countdown_;
    Delay delay_;
};

} // namespace updater::detail
