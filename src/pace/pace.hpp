#pragma once

#include "pace/options.hpp"

namespace pace {

/// Runs the library's loop over a trace or a frame-time log. It prints a row of CSV for each frame
/// and then a summary to standard error, and draws the plot if one is asked for.
void run_pace(const PaceOptions& options);

} // namespace pace
