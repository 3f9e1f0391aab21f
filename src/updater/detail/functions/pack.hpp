#pragma once

// How per-frame functions are stored and called. This is where the speed comes from.
//
// Neighbours of one type and origin form a pack: a header, and then up to 32 closures side by side.
//
//     | call, type, masks | closure | closure | closure | ... | call, type, masks | closure | ...
//
// The type is erased once for the pack and not for each closure. So a pack costs one indirect call,
// the body is inlined into its loop, and a frame reads little but the captures themselves. A bit
// in a mask says whether each one is to be called.

#include <updater/detail/support/callable.hpp>
#include <updater/detail/support/origin.hpp>
#include <updater/detail/tasks/handle_table.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <type_traits>
#include <utility>

namespace updater::detail {

struct ClosureType;

/// What a pack needs to know of the frame, and where that has got to.
struct Cursor {
    /// Ends a call of a closure that has a destructor, and runs that if the closure was removed.
    void finish_call();

    const Frame* frame = nullptr;
    const HandleTable* handles = nullptr;
    void* running = nullptr;
    const ClosureType* removed_itself = nullptr; // the type of `running`, if it did
};

struct Pack {
    /// Calls the pack's active closures, and returns the first byte after the pack.
    using Call = std::byte* (*)(Pack& pack, Cursor& cursor);

    static constexpr unsigned capacity = 32;

    static Pack& at(std::byte* bytes) { return *std::launder(reinterpret_cast<Pack*>(bytes)); }

    std::byte* bytes() { return reinterpret_cast<std::byte*>(this); }
    std::byte* closure(std::size_t index, std::size_t size) {
        return bytes() + sizeof(Pack) + index * size;
    }
    /// A closure's slot in the handle table. These numbers lie at the block's other end, where a
    /// frame need not read them.
    SlotNumber& slot(std::size_t index) {
        return *(reinterpret_cast<SlotNumber*>(bytes()) + to_first_slot - index);
    }

    Call call;
    const ClosureType* type;
    Origin origin;
    std::uint16_t to_first_slot; // in slots
    std::uint16_t count = 0;
    // Each of these has one bit for each closure.
    std::uint32_t alive = 0;  // not removed
    std::uint32_t active = 0; // alive, not held, and not new in this frame
    std::uint32_t waking = 0; // active from the next frame
    /// Links the packs that have had a `waking` bit set in this frame. The last points to itself.
    Pack* next_waking = nullptr;
};

/// What the list must know of a closure once its type is erased.
struct ClosureType {
    Pack::Call call;
    std::size_t size;
    void (*relocate)(void* from, void* to);
    void (*destroy)(void* closure); // null for a closure that is plain bytes
};

inline void* closure_at(Place place) {
    return place.pack->closure(place.index, place.pack->type->size);
}

inline void Cursor::finish_call() {
    void* const closure = std::exchange(running, nullptr);
    if (removed_itself != nullptr) [[unlikely]] {
        std::exchange(removed_itself, nullptr)->destroy(closure);
    }
}

template <class Fn>
inline constexpr bool fits_in_pack =
    std::is_nothrow_move_constructible_v<Fn> && sizeof(Fn) <= 64 && alignof(Fn) <= alignof(Pack);

/// Stands in for a closure that is too large, over-aligned, or may throw when moved.
template <class Fn>
auto boxed(std::unique_ptr<Fn> box) {
    if constexpr (TakesFrame<Fn>) {
        return [box = std::move(box)](const Frame& frame) { call_and_discard(*box, frame); };
    } else {
        return [box = std::move(box)] { call_and_discard(*box); };
    }
}

template <class Fn>
struct Closure {
    static constexpr bool plain = std::is_trivially_copyable_v<Fn>;
    static constexpr std::size_t size =
        (sizeof(Fn) + alignof(Pack) - 1) / alignof(Pack) * alignof(Pack);

    static Fn& at(void* place) { return *std::launder(static_cast<Fn*>(place)); }

    static void call_one(Pack& pack, std::size_t index, Cursor& cursor) {
        void* const closure = pack.closure(index, size);
        if constexpr (!plain) {
            cursor.running = closure;
        }
        call_in_frame(at(closure), *cursor.frame,
                      [&] { return cursor.handles->handle(pack.slot(index)); });
        if constexpr (!plain) {
            cursor.finish_call();
        }
    }

    // Any call may clear bits of `active`, so both loops look at it again after each. Where the
    // compiler can see that the body does not, it drops that.
    static std::byte* call_pack(Pack& pack, Cursor& cursor) {
        const std::uint32_t before = pack.active;
        std::size_t done = 0;
        if ((before & (before + 1)) == 0) { // no gaps, so it can simply count
            const auto count = static_cast<std::size_t>(std::countr_one(before));
            while (done < count && pack.active == before) {
                call_one(pack, done++, cursor);
            }
        }
        // This loop jumps from bit to bit, so that a gap costs no mispredicted branch.
        for (auto left = std::uint64_t{pack.active} >> done << done; left != 0;
             left &= (left - 1) & pack.active) {
            call_one(pack, static_cast<std::size_t>(std::countr_zero(left)), cursor);
        }
        return pack.closure(pack.count, size);
    }

    static void relocate(void* from, void* to) {
        new (to) Fn(std::move(at(from)));
        destroy(from);
    }

    static void destroy(void* closure) { at(closure).~Fn(); }

    static constexpr ClosureType type{&call_pack, size, &relocate, plain ? nullptr : &destroy};
};

} // namespace updater::detail
