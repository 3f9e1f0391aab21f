#include "support/allocations.hpp"

#include <cstdlib>
#include <new>

#ifdef _WIN32
#include <malloc.h>
#define USABLE_SIZE _msize
#elif defined(__APPLE__)
#include <malloc/malloc.h>
#define USABLE_SIZE malloc_size
#else
#include <malloc.h>
#define USABLE_SIZE malloc_usable_size
#endif

namespace {
thread_local support::Allocations totals;
}

support::Allocations support::allocations() {
    return totals;
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    void* const block = std::malloc(size > 0 ? size : 1);
    if (block != nullptr) {
        ++totals.count;
        totals.live_bytes += USABLE_SIZE(block);
    }
    return block;
}

void* operator new(std::size_t size) {
    if (void* const block = operator new(size, std::nothrow)) {
        return block;
    }
    throw std::bad_alloc{};
}

void operator delete(void* block) noexcept {
    if (block != nullptr) {
        totals.live_bytes -= USABLE_SIZE(block);
        std::free(block);
    }
}

void operator delete(void* block, std::size_t /*size*/) noexcept {
    operator delete(block);
}
