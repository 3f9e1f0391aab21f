#pragma once

// How one per-frame function is stored and called. This is where the speed comes from.
//
// A slot holds a small closure in place, beside a pointer to the code for its type. That code does
// not return after one call: it goes on through the following slots for as long as they hold the
// same type. So a row of like functions costs one indirect call, and their body is inlined.

#include <updater/detail/callable.hpp>
#include <updater/detail/handle_table.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <type_traits>
#include <utility>

namespace updater::detail {

struct Cursor;

struct Slot {
    /// Calls this slot's function and its like successors. Returns the first slot not dealt with.
    using Run = Slot* (*)(Slot* slot, Cursor& cursor);

    Run run; // null once removed
    alignas(void*) std::array<std::byte, 24> closure;
};

/// Where a frame has got to.
struct Cursor {
    const Frame* frame = nullptr;
    const HandleTable* handles = nullptr;
    const Slot* first = nullptr;         // of the block being run
    const Slot* end = nullptr;           // of the block being run
    const std::uint32_t* rows = nullptr; // the handle table's row for each slot from `first`
    Slot* running = nullptr;
};

/// What the list must know of a closure once its type is erased.
struct ClosureType {
    Slot::Run run;
    // Both are null for a closure that is plain bytes.
    void (*relocate)(Slot& from, Slot& to);
    void (*destroy)(Slot& slot);
};

template <class Fn>
inline constexpr bool fits_in_slot =
    std::is_nothrow_move_constructible_v<Fn> && sizeof(Fn) <= sizeof(Slot::closure) &&
    alignof(Fn) <= alignof(Slot);

/// Stands in for a closure that is too large, over-aligned, or may throw when moved.
template <class Fn>
auto boxed(std::unique_ptr<Fn> box) {
    if constexpr (TakesFrame<Fn>) {
        return [box = std::move(box)](const Frame& frame) { static_cast<void>((*box)(frame)); };
    } else {
        return [box = std::move(box)] { static_cast<void>((*box)()); };
    }
}

template <class Fn>
struct Closure {
    static constexpr bool plain = std::is_trivially_copyable_v<Fn>;

    static Fn& in(Slot& slot) { return *std::launder(reinterpret_cast<Fn*>(&slot.closure)); }

    static void put(Slot& slot, Fn&& fn) { new (&slot.closure) Fn(std::move(fn)); }

    static Slot* run(Slot* slot, Cursor& cursor) {
        const Slot* const end = cursor.end;
        do {
            cursor.running = slot;
            call(in(*slot), *cursor.frame,
                 [&] { return cursor.handles->handle(cursor.rows[slot - cursor.first]); });
            if (slot->run == nullptr) [[unlikely]] {
                return slot + 1; // it removed itself, and the list must now destroy it
            }
            ++slot;
        } while (slot != end && slot->run == &run);
        return slot;
    }

    static void relocate(Slot& from, Slot& to) {
        put(to, std::move(in(from)));
        destroy(from);
    }

    static void destroy(Slot& slot) { in(slot).~Fn(); }

    static constexpr ClosureType type{&run, plain ? nullptr : &relocate,
                                      plain ? nullptr : &destroy};
};

} // namespace updater::detail
