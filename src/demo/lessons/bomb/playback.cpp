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
std::vector<int> follow_cursor(const std::vector<Row>& rows,
                               const game::bomb::Recording& recording) {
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
                recording.present.at(static_cast<std::size_t>(rows[firsts.size() - 1].cursor));
            survivors_before_bomb =
                static_cast<int>(std::ranges::count_if(recording.present, [&](const auto& actor) {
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

Playback::Playback(game::Lawn::Blast blast, std::vector<ListKind> lists)
    : blast_{std::move(blast)}, lists_{std::move(lists)} {
    for (const ListKind list : lists_) {
        Reel& reel = reels_.at(static_cast<std::size_t>(list));
        reel.rows = game::bomb::rows_of(blast_.on(list));
        reel.firsts = follow_cursor(reel.rows, blast_.on(list));
        last_step_ = std::max(last_step_, static_cast<int>(reel.rows.size()) - 1);
        // All lists are alike up to the bomb.
        bomb_step_ = static_cast<int>(std::ranges::find(reel.rows, Step::removed, &Row::step) -
                                      reel.rows.begin()) -
                     1;
    }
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

void Playback::jump_to(int step) {
    seek(step);
    came_from_ = step_;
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
    const auto harm = [](const Row& row) {
        return row.count(Fate::skipped) + row.count(Fate::called_twice);
    };
    bool is_news = step_ == first_step() || step_ == bomb_step_;
    bool is_worth_a_look = step_ == bomb_step_ - 1;
    for (const ListKind list : lists_) {
        const Row& now = view(list).row;
        const Row& before = view_at(list, std::max(step_ - 1, 0)).row;
        is_news |= now.step != before.step || now.removed_ahead != before.removed_ahead ||
                   (harm(now) > 0 && harm(before) == 0);
        is_worth_a_look |= now.step == Step::removed || harm(now) > harm(before);
    }
    return is_news ? a_read : is_worth_a_look ? a_look : a_glance;
}

} // namespace demo
