#pragma once

#include "demo/lessons/keys.hpp"
#include "demo/lessons/details.hpp"

#include <span>

namespace demo {

/// The page that F1 opens, which explains every key, every figure and a few words.
void draw_help(Canvas& canvas, const KeyTable& keys, std::span<const Figure> figures, Box box);

} // namespace demo
