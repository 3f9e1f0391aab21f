#pragma once

#include <cstddef>

namespace support {

/// What the program has taken through `operator new`. Link allocations.cpp to count it.
struct Allocations {
    std::size_t count = 0;
    std::size_t live_bytes = 0;
};

/// Counted for the calling thread.
Allocations allocations();

} // namespace support
