#include "demo/lessons/bomb/playback.hpp"

namespace demo {
namespace {

using game::bomb::Fate;
using game::bomb::Row;
using Step = Row::Step;

// These are all in ticks.
constexpr int a_glance = 5;
constexpr int a_look = 18;
constexpr int a_read = 130;
constexpr int longest_slide = 12;

/// The window keeps still during a blast, so that it is the slots that are seen to move. At the end
/// it goes back to where the blast was.
std::vector<int> follow_cursor(const std::vector<Row>& rows, const game::bomb::Recording& frame) {
    constexpr int window = Playback::visible_slots;
    std::vector<int> firsts;
    int first = 0;
    int lead = window / 2;
    int survivors_before_bomb = 0;
    for (const Row& row : rows) {
        const int last_first = std::max(static_cast<int>(row.slots.size()) - window, 0);
        if (row.step == Step::called) {
            first = std::max(first, std::min(row.cursor - lead, last_first));
        } else if (row.step == Step::removed && lead == window / 2) {
            lead = window - 5;
            const game::bomb::Actor& bomb =
                frame.present.at(static_cast<std::size_t>(rows[firsts.size() - 1].cursor));
            survivors_before_bomb =
                static_cast<int>(std::ranges::count_if(frame.present, [&](const auto& actor) {
                    return actor.rank < bomb.rank && rows.back().index_of(actor.id) >= 0;
                }));
        } else if (row.step == Step::ended) {
            first = std::clamp(survivors_before_bomb - window / 2, 0, last_first);
        }
        first = std::max(std::min(first, row.cursor - 1), 0);
        firsts.push_back(first);
    }
    return firsts;
}

} // namespace

Playback::Playback(game::Lawn::Blast blast) : blast_{std::move(blast)} {
    for (std::size_t list = 0; list < reels_.size(); ++list) {
        Reel& reel = reels_[list];
        reel.rows = game::bomb::rows_of(blast_.recordings[list]);
        reel.firsts = follow_cursor(reel.rows, blast_.recordings[list]);
        last_step_ = std::max(last_step_, static_cast<int>(reel.rows.size()) - 1);
    }
    const std::vector<Row>& rows = reels_.front().rows;
    bomb_step_ =
        static_cast<int>(std::ranges::find(rows, Step::removed, &Row::step) - rows.begin()) - 1;
    came_from_ = step_ = first_step();
}

void Playback::tick() {
    ticks_ += moving() ? 1 : 0;
    if (playing_ && ticks_ >= ticks_to_dwell()) {
        move_to(step_ + 1);
        playing_ = step_ < last_step_;
    }
}

void Playback::seek(int step) {
    playing_ = false;
    move_to(step);
}

void Playback::skip_to_end() {
    playing_ = false;
    came_from_ = step_ = last_step_;
}

void Playback::toggle_play() {
    playing_ = !playing_;
    if (playing_) {
        move_to(step_ == last_step_ ? first_step() : step_ + 1);
    }
}

float Playback::slide() const {
    const int length = std::min(ticks_to_dwell(), longest_slide);
    return came_from_ == step_
               ? 1
               : std::min(static_cast<float>(ticks_) / static_cast<float>(length), 1.0F);
}

Playback::View Playback::view_at(ListKind list, int step) const {
    const Reel& reel = reels_.at(static_cast<std::size_t>(list));
    const std::size_t last_call = reel.rows.size() - 2;
    const auto wanted = static_cast<std::size_t>(step);
    const std::size_t index = step == last_step_ ? last_call + 1 : std::min(wanted, last_call);
    return {reel.rows[index], reel.firsts[index], wanted > last_call};
}

void Playback::move_to(int step) {
    came_from_ = std::exchange(step_, std::clamp(step, 0, last_step_));
    ticks_ = 0;
}

/// Playback hurries through ordinary calls, and gives time to read whenever something new happens.
int Playback::ticks_to_dwell() const {
    const View safe = view(ListKind::updater);
    const View earlier = view_at(ListKind::updater, std::max(step_ - 1, 0));
    const auto anyone_skipped = [this](int step) {
        return view_at(ListKind::erasing, std::max(step, 0)).row.count(Fate::skipped) > 0;
    };
    if (step_ == first_step() || step_ == bomb_step_ || safe.row.step != earlier.row.step ||
        safe.finished != earlier.finished || anyone_skipped(step_) != anyone_skipped(step_ - 1)) {
        return a_read;
    }
    const auto twice = [this](int step) {
        return view_at(ListKind::stepping_back, step).row.count(Fate::called_twice);
    };
    const bool bomb_is_next = step_ < bomb_step_ && step_ > bomb_step_ - 3;
    return bomb_is_next || safe.row.step == Step::removed || twice(step_) > twice(step_ - 1)
               ? a_look
               : a_glance;
}

} // namespace demo
