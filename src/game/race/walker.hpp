#pragma once

#include <updater/updater.hpp>

#include <cstdint>

namespace game {

using updater::Updater;

/// The runner whom Updater moves. The lesson shows this code, so its lines are short.
struct Walker {
    explicit Walker(Updater& loop) : scope{loop} {
        scope.add(&Walker::step, this); // method, object
    }
    void step() {
        x += 10; // The loop calls this once a frame.
    }

    std::int64_t x = 0;
    updater::MemberScope scope;
};

} // namespace game
