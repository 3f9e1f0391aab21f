#include "game/solver/hands.hpp"

#include "game/fuse/bot.hpp"

#include "game/fuse/player.hpp"

#include <utility>

namespace solver {

using namespace game::fuse;
using game::Point;

namespace {

double ms_per_frame(bool slow) {
    return 1000.0 / fps / (slow ? slow_scale : 1);
}

} // namespace

Hands::Hands(Round& round, const Routes& routes, const Plan& plan, Pace pace)
    : round_{round}, world_{round.world()}, routes_{routes}, plan_{plan}, pace_{pace} {}

void Hands::play() {
    ms_since_change_ += ms_per_frame(world_.player.slowing);
    if (ms_since_change_ >= pace_.ms_between_changes) {
        down_.change_to(decide(), round_.input(), updater::TimePoint::min());
        if (round_.input().size() > 0) {
            ms_since_change_ = 0;
        }
    }
}

Buttons Hands::decide() {
    for (; !finished(); ++next_, ready_.reset()) {
        const Step& step = plan_[next_];
        if (!ready_ && target_cell(world_) != step.cell) {
            return head_for(step.cell, step.slow);
        }
        if (!ready_) {
            ready_ =
                world_.frames_played + step.wait_frames + (step.press ? pace_.frames_to_aim : 0);
        }
        if (world_.frames_played < *ready_ || (step.press && down_[*step.press])) {
            return {};
        }
        if (step.press) {
            Buttons buttons;
            buttons.set(*step.press);
            ++next_;
            ready_.reset();
            return buttons;
        }
    }
    return take_cover();
}

/// Looks as far ahead as the keys will be held, and changes direction only for a real gain.
Buttons Hands::head_for(Point cell, bool slow) {
    const Rules& rules = world_.rules;
    slow = slow && world_.has_slow() && world_.player.meter > 0;
    const int speed = slow ? rules.slow_motion_speed : rules.player_speed;
    const int frames = static_cast<int>(pace_.ms_between_changes / ms_per_frame(slow)) + 1;
    const int length = routes_.length(world_.player.at(), cell);
    const auto gain = [&](Point way) {
        Point at = world_.player.at();
        for (int frame = 0; frame < frames; ++frame) {
            at = walk(world_.terrain, at, way, speed, rules.garden.player_half_width);
        }
        return length - routes_.length(at, cell);
    };
    if (gain(way_) < speed * frames * 9 / 10) {
        int most = -Routes::no_way;
        for (const Point way : eight_ways) {
            if (const int gained = gain(way); gained > most) {
                most = gained;
                way_ = way;
            }
        }
    }
    Buttons buttons = walking(way_);
    buttons.set(Button::slow, slow);
    return buttons;
}

Buttons Hands::take_cover() {
    const auto safe = [this](Point position, int margin) {
        return std::ranges::none_of(world_.bombs, [&](const Bomb& bomb) {
            return within(position, bomb.kicked_to.value_or(bomb.at()), bomb.reach + margin);
        });
    };
    const Point here = world_.player.at();
    if (safe(here, cell_size / 4)) {
        return {};
    }
    const auto cost = [&](Point cell) {
        return safe(middle_of(cell), cell_size) ? routes_.length(here, cell) : Routes::no_way;
    };
    return head_for(std::ranges::min(routes_.cells(), {}, cost), false);
}

} // namespace solver
