#pragma once

#include <updater/detail/scripts/as_script.hpp>
#include <updater/detail/scripts/branch.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace updater::detail {

/// The wait for several scripts at once. Each is a branch, and they take their turns in order,
/// within their parent's turn.
class Join : public Wait {
public:
    enum class Until : std::uint8_t { first_ends, all_end };

    Join(Until until, std::vector<Branch> branches)
        : until_{until}, branches_{std::move(branches)} {}

    void begin(Branch& parent) final;
    Poll poll(Branch& parent) final;
    void end() noexcept final;
    bool listens() const final;
    bool asks() const final;
    std::vector<Branch>* branches() final { return &branches_; }

protected:
    std::size_t last_to_end() const { return last_to_end_; }

private:
    Until until_;
    bool begun_ = false;
    std::vector<Branch> branches_;
    std::size_t ended_ = 0;
    std::size_t last_to_end_ = 0;
};

template <bool OwnsCaptures>
class FirstOf final : public Join {
public:
    static constexpr bool owns_captures = OwnsCaptures;

    explicit FirstOf(std::vector<Branch> parts) : Join{Until::first_ends, std::move(parts)} {}
    std::size_t result() const { return last_to_end(); }
};

template <bool OwnsCaptures>
class AllOf final : public Join {
public:
    static constexpr bool owns_captures = OwnsCaptures;

    explicit AllOf(std::vector<Branch> parts) : Join{Until::all_end, std::move(parts)} {}
};

/// Makes a `FirstOf` or an `AllOf`.
template <template <bool> class Kind, class... Awaited>
auto make_join(Awaited&&... awaited) {
    std::vector<Branch> branches;
    branches.reserve(sizeof...(Awaited));
    (branches.emplace_back().push(ScriptPromise::take(as_script(std::forward<Awaited>(awaited)))),
     ...);
    return Kind<(OwningTemporary<Awaited> || ...)>{std::move(branches)};
}

} // namespace updater::detail
