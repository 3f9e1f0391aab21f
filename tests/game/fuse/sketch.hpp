#pragma once

#include "game/fuse/chains.hpp"
#include "game/fuse/formats/garden_file.hpp"
#include "game/fuse/round.hpp"

#include <sstream>
#include <stdexcept>
#include <string>

namespace support {

inline game::fuse::Garden garden_from(const std::string& text) {
    std::istringstream file{text};
    return game::fuse::read_garden(file, "sketch");
}

/// A round in a small garden that a test draws. Its cells are counted from the player's start.
struct Sketch {
    /// The rows of the map end in `\n`. The usual goal is out of reach, so the round goes on.
    explicit Sketch(const std::string& rows,
                    const std::string& settings = "goal chain 999\nstar unhurt\nstar bombs 1\n")
        : round{loop, garden_from("fuse-garden 1\n" + settings + "map\n" + rows + "end\n")} {
        loop.pause();
    }

    void run(int frames) {
        while (frames-- > 0) {
            loop.step();
        }
    }

    void set(game::fuse::Button button, bool down) {
        if (!round.input().push(updater::TimePoint::min(), {button, down})) {
            throw std::logic_error{"the input queue is full"};
        }
    }

    void hold(game::fuse::Button button, int frames = 1) {
        set(button, true);
        run(frames);
        set(button, false);
    }

    void drop(game::Point cell) { drop_bomb(world, world.garden->start + cell); }

    void burn_out() {
        while (burning(world) && !round.over()) {
            loop.step();
        }
    }

    bool stands(game::Point cell) const { return world.plot_at[world.garden->start + cell]->grown; }

    game::Point cell_of(const game::fuse::Actor& actor) const {
        return game::fuse::cell_at(actor.at()) - world.garden->start;
    }

    updater::FrameSource display;
    updater::Updater loop{display};
    game::fuse::Round round;
    game::fuse::World& world = round.world();
};

} // namespace support
