#pragma once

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
std::array<Figure, 15> figures_of(const Stage& stage, const updater::Updater& loop,
                                  std::optional<std::int64_t> past_frame = {});

/// The full panel: every figure of the loop, beside a chart of the frames that each refresh ran.
void draw_details(Canvas& canvas, std::span<const Figure> figures, const Meter& meter, Box box);

} // namespace demo
