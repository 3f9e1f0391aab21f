#pragma once

// The part of a garden's file that follows the word `map`.

#include "files/line_reader.hpp"
#include "game/fuse/garden.hpp"

#include <string>

namespace game::fuse {

/// Reads rows up to the word `end` into the garden's tiles and start. A map that is smaller than
/// the grid is put in its middle, with hedge all round.
void read_map(files::LineReader& lines, Garden& garden);

std::string map_text(const Garden& garden);

/// Changes only the letters A to Z, whatever the locale.
std::string lower_case(std::string_view text);

} // namespace game::fuse
