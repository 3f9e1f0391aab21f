#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <new>

namespace updater::detail {

/// The header of one allocation that holds several packs. The packs fill a block from the front,
/// and their slot numbers fill it from the back. The offsets count from the header's own address.
struct alignas(8) Block {
    static constexpr std::size_t smallest = 256;
    static constexpr std::size_t largest = std::size_t{256} * 1024;

    /// Makes an empty block, which at most doubles a list that has `bytes_so_far`.
    ///
    /// So a few functions take little memory, while a long list gets large blocks. The processor
    /// reads ahead only within a block, which makes a list three times faster outside the cache.
    static Block& make(std::size_t bytes_so_far) {
        const std::size_t bytes = std::clamp(std::bit_floor(bytes_so_far), smallest, largest);
        return *new (::operator new(bytes)) Block{.back = static_cast<std::uint32_t>(bytes)};
    }
    static void free(Block* block) { ::operator delete(block); }

    std::byte* at(std::uint32_t offset) { return reinterpret_cast<std::byte*>(this) + offset; }
    std::size_t room() const { return back - front; }

    Block* next = nullptr;
    std::uint32_t first_pack = sizeof(Block); // The packs before this one have been swept away.
    std::uint32_t front = sizeof(Block);
    std::uint32_t back;
};

} // namespace updater::detail
