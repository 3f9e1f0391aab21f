#include <updater/detail/scripts/join.hpp>

#include <updater/detail/scripts/script_task.hpp>

#include <algorithm>

namespace updater::detail {
namespace {

/// Deadlines in two units cannot be compared, since the rate may change. The script then looks
/// again in every frame.
Deadline sooner(Deadline a, Deadline b, const TimerClock& clock) {
    if (a.is_never() || b.is_never()) {
        return a.is_never() ? b : a;
    }
    return a.unit == b.unit ? Deadline{std::min(a.at, b.at), a.unit} : clock.next_frame();
}

/// Both are in this frame, where a deadline in frames lies at the end.
Deadline later(Deadline a, Deadline b) {
    if (a.unit == b.unit) {
        return {std::max(a.at, b.at), a.unit};
    }
    return a.unit == Deadline::Unit::frames || b.is_never() ? a : b;
}

} // namespace

void Join::begin(Strand& strand) {
    if (begun_) {
        throw_invalid_argument("updater: this first_of or all_of has already been awaited");
    }
    for (Strand& branch : branches_) {
        branch.begin(strand);
    }
    begun_ = true;
}

Answer Join::ask(Strand& strand) {
    Deadline ended_at;
    for (std::size_t index = 0; index < branches_.size(); ++index) {
        if (branches_[index].catch_up()) {
            ended_at = later(ended_at, branches_[index].since());
            last_to_end_ = index;
            if (until_ == Until::first_ends || ++ended_ == branches_.size()) {
                return Answer::over(ended_at);
            }
        }
    }
    // This comes after all the turns, since one branch may wake another that has had its own.
    Deadline turn;
    for (const Strand& branch : branches_) {
        turn = sooner(turn, branch.next_turn(), strand.clock());
    }
    return strand.task().is_stopped() ? Answer::ask_next_frame() : Answer::ask_at(turn);
}

void Join::end() noexcept {
    while (!branches_.empty()) {
        branches_.pop_back();
    }
}

} // namespace updater::detail
