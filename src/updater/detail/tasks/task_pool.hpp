#pragma once

#include <updater/detail/support/link.hpp>

#include <array>
#include <cstddef>

namespace updater::detail {

/// Memory for tasks, cut from slabs of equal slots. A slab is freed as soon as it is empty.
///
/// A slot may outlive the pool, since a task's captures may own the updater that owns the pool.
class TaskPool {
public:
    TaskPool() = default;
    TaskPool(const TaskPool&) = delete;
    TaskPool& operator=(const TaskPool&) = delete;
    ~TaskPool();

    /// The alignment is at most 16.
    void* allocate(std::size_t bytes, std::size_t align);
    static void free(void* memory) noexcept;
    void validate() const;

private:
    struct Slot;
    struct Shelf;

    struct Slab {
        Link<Slab> link;
        Shelf* shelf; // It is null once the pool has gone, and for a slab of one slot.
        Slot* first_free = nullptr;
        std::size_t used = 0;
    };

    /// The slabs of one size of slot.
    struct Shelf {
        Slab* open = nullptr;
        Slab* full = nullptr;
    };

    static Slab& make_slab(std::size_t slot_bytes, std::size_t slots, Shelf* shelf);

    /// Each shelf's slots are 8 bytes longer than the last's. A larger task has a slab to itself.
    std::array<Shelf, 40> shelves_{};
};

} // namespace updater::detail
