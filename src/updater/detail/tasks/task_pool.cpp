#include <updater/detail/tasks/task_pool.hpp>

#include <cassert>
#include <new>
#include <utility>

namespace updater::detail {
namespace {

constexpr std::size_t slab_bytes = 8192;
constexpr std::size_t alignment = 16;

/// Under AddressSanitizer each task has a slab to itself, so that a use after free is seen.
#if defined(__SANITIZE_ADDRESS__)
constexpr bool share_slabs = false;
#elif defined(__has_feature)
constexpr bool share_slabs = !__has_feature(address_sanitizer);
#else
constexpr bool share_slabs = true;
#endif

} // namespace

/// The word just before a task's memory.
struct TaskPool::Slot {
    union {
        Slab* slab;
        Slot* next_free;
    };
};

TaskPool::~TaskPool() {
    for (Shelf& shelf : shelves_) {
        while (Slab* const slab = shelf.open != nullptr ? shelf.open : shelf.full) {
            unlink<&Slab::link>(*slab);
            slab->shelf = nullptr;
            if (slab->used == 0) {
                ::operator delete(slab);
            }
        }
    }
}

void* TaskPool::allocate(std::size_t bytes, std::size_t align) {
    assert(align <= alignment);
    const std::size_t slot_bytes = (sizeof(Slot) + bytes + align - 1) / align * align;
    const std::size_t index = slot_bytes / 8 - 1;
    Shelf* const shelf = share_slabs && index < shelves_.size() ? &shelves_[index] : nullptr;
    if (shelf != nullptr && shelf->open == nullptr) {
        link_at<&Slab::link>(shelf->open, make_slab(slot_bytes, slab_bytes / slot_bytes, shelf));
    }
    Slab& slab = shelf != nullptr ? *shelf->open : make_slab(slot_bytes, 1, nullptr);

    Slot* const slot = std::exchange(slab.first_free, slab.first_free->next_free);
    slot->slab = &slab;
    ++slab.used;
    if (slab.first_free == nullptr && shelf != nullptr) {
        unlink<&Slab::link>(slab);
        link_at<&Slab::link>(shelf->full, slab);
    }
    return slot + 1;
}

void TaskPool::free(void* memory) noexcept {
    Slot* const slot = static_cast<Slot*>(memory) - 1;
    Slab& slab = *slot->slab;
    Shelf* const shelf = slab.shelf;
    assert(slab.used > 0);
    if (slab.first_free == nullptr && shelf != nullptr) {
        unlink<&Slab::link>(slab);
        link_at<&Slab::link>(shelf->open, slab);
    }
    slot->next_free = std::exchange(slab.first_free, slot);

    // A shelf keeps its last open slab, so that one timer after another does not allocate.
    const bool is_last = shelf != nullptr && shelf->open == &slab && slab.link.next == nullptr;
    if (--slab.used == 0 && !is_last) {
        unlink<&Slab::link>(slab);
        ::operator delete(&slab);
    }
}

TaskPool::Slab& TaskPool::make_slab(std::size_t slot_bytes, std::size_t slots, Shelf* shelf) {
    // The first slot is placed so that the memory after its word suits any task. The rest are
    // aligned as their size is.
    constexpr std::size_t header_bytes =
        (sizeof(Slab) + sizeof(Slot) + alignment - 1) / alignment * alignment - sizeof(Slot);
    auto* const memory = static_cast<std::byte*>(::operator new(header_bytes + slots * slot_bytes));
    Slab& slab = *new (memory) Slab{.link = {}, .shelf = shelf};
    while (slots-- > 0) {
        Slot* const slot = new (memory + header_bytes + slots * slot_bytes) Slot;
        slot->next_free = std::exchange(slab.first_free, slot);
    }
    return slab;
}

} // namespace updater::detail
