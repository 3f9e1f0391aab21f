#pragma once

// The part of a pack that knows the type of its closures.

#include <updater/detail/functions/pack.hpp>
#include <updater/detail/support/callable.hpp>

#include <bit>
#include <memory>
#include <new>
#include <type_traits>
#include <utility>

namespace updater::detail {

template <class Fn>
inline constexpr bool fits_in_pack =
    std::is_nothrow_move_constructible_v<Fn> && sizeof(Fn) <= 64 && alignof(Fn) <= alignof(Pack);

/// Returns what a pack stores for `function`. That is a copy, or a pointer to one that is too
/// large, is over-aligned, or may throw when moved.
template <class Function, class Fn = std::decay_t<Function>>
auto to_storable(Function&& function) {
    require_not_empty<Fn>(function);
    if constexpr (fits_in_pack<Fn>) {
        return Fn(std::forward<Function>(function));
    } else {
        return std::make_unique<Fn>(std::forward<Function>(function));
    }
}

/// `Caller::call` passes the cursor's argument to one `Fn`.
template <class Fn, class Caller>
struct Closure {
    using Stored = std::conditional_t<fits_in_pack<Fn>, Fn, std::unique_ptr<Fn>>;

    static constexpr bool trivial = std::is_trivially_copyable_v<Stored>;
    static constexpr std::size_t size =
        (sizeof(Stored) + alignof(Pack) - 1) / alignof(Pack) * alignof(Pack);

    static Stored& at(void* place) { return *std::launder(static_cast<Stored*>(place)); }

    /// A move constructor is a user's code too, so the closure counts as running while it is made.
    static void construct(Place place, Stored& stored) {
        void* const closure = place.pack->closure(place.index, size);
        Cursor cursor{*place.pack->list};
        cursor.begin_call(closure);
        new (closure) Stored(std::move(stored));
    }

    static void call_one(Pack& pack, std::size_t index, Cursor& cursor) {
        void* const closure = pack.closure(index, size);
        if constexpr (!trivial) {
            cursor.begin_call(closure);
        }
        if constexpr (fits_in_pack<Fn>) {
            Caller::call(at(closure), cursor, pack, index);
        } else {
            Caller::call(*at(closure), cursor, pack, index);
        }
        if constexpr (!trivial) {
            cursor.end_call();
        }
    }

    // Any call may change `active`, so both loops read it again after each. Where the compiler can
    // see that the body does not, it drops those reads.
    static void call_pack(Pack& pack, Cursor& cursor) {
        const std::uint32_t before = pack.active;
        std::size_t done = 0;
        if ((before & (before + 1)) == 0) { // A mask such as 0111 has no gaps, so counting will do.
            const auto count = static_cast<std::size_t>(std::countr_one(before));
            while (done < count && pack.active == before) {
                call_one(pack, done++, cursor);
            }
        }
        // This loop jumps from bit to bit, so that a gap costs no mispredicted branch.
        for (auto left = std::uint64_t{pack.active} >> done << done; left != 0;) {
            call_one(pack, static_cast<std::size_t>(std::countr_zero(left)), cursor);
            const std::uint64_t passed = left ^ (left - 1); // 10100 gives 00111.
            left = pack.active & ~passed;
        }
    }

    static void relocate(void* from, void* to) {
        new (to) Stored(std::move(at(from)));
        destroy(from);
    }

    static void destroy(void* closure) { at(closure).~Stored(); }

    static constexpr ClosureType type{&call_pack, size, &relocate, trivial ? nullptr : &destroy};
};

} // namespace updater::detail
