#pragma once

// The two pages that list the loop's figures: the panel that D shows, and the help.

#include "demo/lessons/keys.hpp"
#include "demo/lessons/switches.hpp"
#include "demo/stage/scene.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace demo {

struct Figure {
    std::string_view name;
    std::string_view meaning;
    std::string value;
};

/// `past_frame` is the frame on show, if that is an earlier one than the loop's.
std::array<Figure, 15> figures_of(const Meter& meter, const Switches& switches,
                                  const updater::Updater& loop,
                                  std::optional<std::int64_t> past_frame = {});

/// The full panel: every figure of the loop, beside a chart of the frames that each refresh ran.
void draw_details(Canvas& canvas, std::span<const Figure> figures, const Meter& meter, Box box);

/// The page that F1 opens, which explains every key and every figure.
void draw_help(Canvas& canvas, const KeyTable& keys, std::span<const Figure> figures, Box box);

} // namespace demo
