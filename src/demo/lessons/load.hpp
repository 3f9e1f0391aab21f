#pragma once

#include "game/random.hpp"

#include <updater/time.hpp>

#include <cstdint>
#include <string_view>

namespace demo {

/// Makes refreshes late on purpose, as a busy machine would.
class Load {
public:
    enum class Kind : std::uint8_t { none, slow, spikes, jitter };

    void cycle();
    void set(Kind kind) { kind_ = kind; }
    void stall() { stalling_ = true; }
    Kind kind() const { return kind_; }
    std::string_view name() const;

    /// When the next refresh may begin.
    updater::TimePoint next(updater::TimePoint now);

private:
    Kind kind_ = Kind::none;
    bool stalling_ = false;
    updater::TimePoint deadline_;
    game::Random random_{1};
};

} // namespace demo
