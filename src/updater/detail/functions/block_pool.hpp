#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace updater::detail {

/// The header of a piece of memory that never moves. Packs fill it from the front, and their row
/// numbers from the back. The offsets count from the header's own address.
struct Block {
    explicit Block(std::uint32_t bytes) : size{bytes}, back{bytes} {}

    std::byte* at(std::uint32_t offset) { return reinterpret_cast<std::byte*>(this) + offset; }
    std::size_t room() const { return back - front; }

    Block* next = nullptr;
    std::uint32_t size;
    std::uint32_t first_pack = sizeof(Block); // The packs before this one have been swept away.
    std::uint32_t front = sizeof(Block);
    std::uint32_t back;
};

/// Hands out blocks, and keeps spares so that steady churn never allocates.
///
/// A list begins with small blocks, so that a few functions take little memory. A long one goes on
/// with large blocks: the processor reads ahead only within a block, and a list that has outgrown
/// the cache runs three times faster for it.
class BlockPool {
public:
    static constexpr std::uint32_t smallest = 256;
    /// Each size is four times the last.
    static constexpr std::size_t sizes = 6;
    static constexpr std::uint32_t largest = smallest << 2 * (sizes - 1);

    BlockPool() = default;
    BlockPool(const BlockPool&) = delete;
    BlockPool& operator=(const BlockPool&) = delete;
    /// Every block must have been given back.
    ~BlockPool() { trim(); }

    /// Returns an empty block that no more than doubles a list of `bytes_so_far`.
    Block& take(std::size_t bytes_so_far);
    void give_back(Block& block);
    /// Frees the spares that churn would not come to need.
    void trim();
    std::size_t used_bytes() const { return used_bytes_; }

private:
    std::array<Block*, sizes> spares_{};
    std::size_t spare_bytes_ = 0;
    std::size_t used_bytes_ = 0;
};

} // namespace updater::detail
