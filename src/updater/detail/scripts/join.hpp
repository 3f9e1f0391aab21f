#pragma once

#include <updater/detail/scripts/as_script.hpp>
#include <updater/detail/scripts/branch.hpp>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <tuple>
#include <utility>
#include <vector>

namespace updater::detail {

/// The wait for several scripts at once. Each is a branch, and they take their turns in order,
/// within their parent's turn.
class Join : public Wait {
public:
    enum class Kind : std::uint8_t { first_of, all_of };

    explicit Join(Kind kind) : kind_{kind} {}

    Poll poll(Branch& parent) final;
    void end() noexcept final;
    bool listens() const final;
    bool asks() const final;
    std::vector<Branch>* branches() final { return &branches_; }

protected:
    /// Throws if the join has given its parts away already.
    void use_up();
    void begin_with(Branch& parent, std::initializer_list<Script> scripts);
    std::size_t last_to_end() const { return last_to_end_; }

private:
    Kind kind_;
    bool used_up_ = false;
    std::vector<Branch> branches_;
    std::size_t ended_ = 0;
    std::size_t last_to_end_ = 0;
};

/// A `first_of` or an `all_of`. Each part is a script, a wait or a delay.
template <Join::Kind Which, bool OwnsCaptures, class... Parts>
class JoinOf final : public Join {
public:
    static constexpr bool owns_captures = OwnsCaptures;

    explicit JoinOf(Parts&&... parts) : Join{Which}, parts_{std::forward<Parts>(parts)...} {}

    void begin(Branch& parent) override {
        use_up();
        std::apply(
            [&](Parts&... parts) {
                begin_with(parent, {as_script(std::forward<Parts>(parts))...});
            },
            parts_);
    }
    auto result() const {
        if constexpr (Which == Kind::first_of) {
            return last_to_end();
        }
    }
    auto with_parts_unborrowed() {
        use_up();
        return std::apply(
            [](Parts&... parts) {
                return JoinOf<Which, false, decltype(unborrowed(parts))...>{unborrowed(parts)...};
            },
            parts_);
    }

private:
    std::tuple<Parts...> parts_;
};

/// Returns what a join keeps of one argument. It borrows whatever has a name, except a script.
template <class Awaited>
decltype(auto) to_part(Awaited&& awaited) {
    if constexpr (SharedWait<Awaited>) {
        return awaited.with(awaited.fn);
    } else if constexpr (IsWait<Awaited>) {
        return static_cast<Awaited>(std::forward<Awaited>(awaited));
    } else if constexpr (MakesWait<Awaited>) {
        return make_wait(awaited);
    } else if constexpr (std::is_convertible_v<Awaited, Delay>) {
        return Delay{awaited};
    } else {
        return as_script(awaited);
    }
}

template <Join::Kind Which, class... Awaited>
auto make_join(Awaited&&... awaited) {
    return JoinOf<Which, (OwningTemporary<Awaited> || ...),
                  decltype(to_part(std::declval<Awaited>()))...>{
        to_part(std::forward<Awaited>(awaited))...};
}

} // namespace updater::detail
