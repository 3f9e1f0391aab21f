#pragma once

#include "game/bomb/lawn.hpp"
#include "game/bomb/rows.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace demo {

/// Steps through the frame of a blast, on one list or on several at once.
class Playback {
public:
    using ListKind = game::bomb::ListKind;
    /// A list is longer than the page is wide, so a window of this many slots follows its cursor.
    static constexpr int visible_slots = 24;

    struct View {
        const game::bomb::Row& row;
        /// The index of the first slot in the window.
        int first;
        /// Whether this list has made its last call, and is waiting for the others.
        bool finished;
    };

    Playback(game::Lawn::Blast blast, std::vector<ListKind> lists);

    /// Call this 60 times a second.
    void tick();
    /// Goes to a step, or to the nearest that exists, and stops there.
    void seek(int step);
    /// Does the same, with no slide.
    void jump_to(int step);
    /// Playing from the end begins again.
    void toggle_play();

    int step() const { return step_; }
    /// Playing begins just before the bomb goes off.
    int first_step() const { return std::max(bomb_step_ - 2, 0); }
    int last_step() const { return last_step_; }
    bool playing() const { return playing_; }
    bool moving() const { return playing_ || slide() < 1; }
    /// How far the picture has moved from the step before to this one, from 0 to 1.
    float slide() const;

    const game::Lawn::Blast& blast() const { return blast_; }
    const std::vector<ListKind>& lists() const { return lists_; }
    View view(ListKind list) const { return view_at(list, step_); }
    View view_before(ListKind list) const { return view_at(list, came_from_); }

private:
    struct Reel {
        std::vector<game::bomb::Row> rows;
        std::vector<int> firsts;
    };

    View view_at(ListKind list, int step) const;
    void move_to(int step);
    int ticks_to_dwell() const;

    game::Lawn::Blast blast_;
    std::vector<ListKind> lists_;
    std::array<Reel, game::bomb::list_kinds.size()> reels_;
    int last_step_ = 0;
    int bomb_step_ = 0;
    int step_ = 0;
    int came_from_ = 0;
    int ticks_ = 0;
    bool playing_ = true;
};

} // namespace demo
