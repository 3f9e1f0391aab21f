#include <updater/detail/scripts/join.hpp>

#include <algorithm>

namespace updater::detail {
namespace {

/// Deadlines in two units cannot be compared, since the rate may change. The join is then
/// polled in every frame.
Deadline sooner(Deadline a, Deadline b, const TimerClock& clock) {
    if (a.is_never() || b.is_never()) {
        return a.is_never() ? b : a;
    }
    return a.unit == b.unit ? Deadline{std::min(a.at, b.at), a.unit} : clock.next_frame();
}

/// Both deadlines are in this frame, where a deadline in frames lies at the end.
Deadline later(Deadline a, Deadline b) {
    if (a.unit == b.unit) {
        return {std::max(a.at, b.at), a.unit};
    }
    return a.unit == Deadline::Unit::frames || b.is_never() ? a : b;
}

} // namespace

void Join::use_up() {
    if (std::exchange(used_up_, true)) {
        throw_invalid_argument("updater: this first_of or all_of has already been awaited");
    }
}

void Join::begin_with(Branch& parent, std::initializer_list<Script> scripts) {
    std::vector<Branch> branches(scripts.size());
    for (std::size_t index = 0; index < scripts.size(); ++index) {
        branches[index].push(ScriptPromise::take(std::data(scripts)[index]));
        branches[index].begin(parent);
    }
    branches_.swap(branches);
}

Poll Join::poll(Branch& parent) {
    Deadline ended_at;
    for (std::size_t index = 0; index < branches_.size(); ++index) {
        if (branches_[index].take_due_turns()) {
            ended_at = later(ended_at, branches_[index].since());
            last_to_end_ = index;
            if (kind_ == Kind::first_of || ++ended_ == branches_.size()) {
                return Poll::over(ended_at);
            }
        }
    }
    // This comes after all the turns, since one branch may wake another that has had its turn.
    Deadline turn;
    for (const Branch& branch : branches_) {
        turn = sooner(turn, branch.next_turn(), parent.clock());
    }
    return parent.script().is_halted() ? Poll::again_next_frame() : Poll::again_at(turn);
}

bool Join::listens() const {
    return std::ranges::any_of(branches_, &Branch::listens);
}

bool Join::asks() const {
    return std::ranges::any_of(branches_, &Branch::asks);
}

void Join::end() noexcept {
    while (!branches_.empty()) {
        branches_.pop_back();
    }
}

} // namespace updater::detail
