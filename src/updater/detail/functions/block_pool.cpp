#include <updater/detail/functions/block_pool.hpp>

#include <cassert>
#include <new>
#include <utility>

namespace updater::detail {
namespace {

/// A list under churn grows by half before it is swept, and its last block may double it again.
constexpr std::size_t spare_bytes_per_used = 3;

std::uint32_t bytes_on(std::size_t shelf) {
    return BlockPool::smallest << 2 * shelf;
}

std::size_t shelf_for(std::size_t bytes) {
    std::size_t shelf = 0;
    while (shelf + 1 < BlockPool::sizes && bytes_on(shelf + 1) <= bytes) {
        ++shelf;
    }
    return shelf;
}

} // namespace

Block& BlockPool::take(std::size_t bytes_so_far) {
    const std::size_t shelf = shelf_for(bytes_so_far);
    const std::uint32_t bytes = bytes_on(shelf);
    void* memory = spares_[shelf];
    if (memory != nullptr) {
        spares_[shelf] = spares_[shelf]->next;
        spare_bytes_ -= bytes;
    } else {
        memory = ::operator new(bytes);
    }
    used_bytes_ += bytes;
    return *new (memory) Block{bytes};
}

void BlockPool::give_back(Block& block) {
    assert(block.size <= used_bytes_);
    block.next = std::exchange(spares_[shelf_for(block.size)], &block);
    used_bytes_ -= block.size;
    spare_bytes_ += block.size;
}

void BlockPool::trim() {
    for (std::size_t shelf = sizes; shelf-- > 0;) {
        Block*& spare = spares_[shelf];
        while (spare != nullptr && spare_bytes_ > spare_bytes_per_used * used_bytes_) {
            spare_bytes_ -= spare->size;
            ::operator delete(std::exchange(spare, spare->next));
        }
    }
}

} // namespace updater::detail
