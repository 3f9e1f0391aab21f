#pragma once

#include "demo/app/flags.hpp"

namespace demo {

/// These throw a `UsageError` if a file that the run would write is also one that it reads, one
/// that it writes for another flag, or one of Fuse's saved files. They see through links and
/// different spellings of a path.
void refuse_overwrites(const Options& options);
void refuse_overwrites(const PaceOptions& options);

} // namespace demo
