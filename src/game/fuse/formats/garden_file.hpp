#pragma once

// The `.garden` format, which docs/gardens.md describes.

#include "game/fuse/garden.hpp"

#include <istream>
#include <string>
#include <string_view>

namespace game::fuse {

/// `name` is the file's name without its ending; what a garden's name may not hold becomes `-`.
/// Throws a `FormatError` that gives the line and column of the first mistake.
Garden read_garden(std::istream& input, std::string_view name);

/// A file that reads back as the same garden.
std::string to_text(const Garden& garden);

} // namespace game::fuse
