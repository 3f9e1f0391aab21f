#pragma once

#include "demo/app/flags.hpp"

namespace demo {

/// Runs the demo to its end, in a window or headless, and prints its closing line.
void run(const Flags& flags);

} // namespace demo
