#pragma once

#include "files/row_reader.hpp"

namespace pace {

/// Turns a capture in CapFrameX's JSON into the rows that PresentMon would have written, with one
/// run after another. It returns none, and reads nothing, unless `lines` begin as JSON does.
files::Rows rows_of_json(files::LineReader& lines);

} // namespace pace
