#pragma once

// How functions and listeners are stored and called. This is where the speed comes from.
//
// Neighbours of one type that were added by one line of source, their *origin*, form a *pack*: a
// header, and up to 32 closures side by side.
//
//     | call, type, masks | closure | closure | closure | ... | call, type, masks | closure | ...
//
// The type is erased once for the pack and not for each closure. So a pack costs one indirect call,
// the body is inlined into its loop, and a frame reads little but the captures themselves. A bit
// in a mask says whether each closure is to be called. A closure that was removed leaves a *gap*.

#include <updater/detail/support/origin.hpp>
#include <updater/detail/tasks/handle_table.hpp>
#include <updater/scheduled.hpp>

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace updater::detail {

class Cursor;

/// What a list must know of a closure once its type is erased.
struct ClosureType {
    /// Calls the pack's active closures.
    void (*call)(Pack& pack, Cursor& cursor);
    std::uint8_t size;
    void (*relocate)(void* from, void* to);
    void (*destroy)(void* closure); // null for a closure that is trivially copyable
};

/// A list of packs: an updater's functions, or a signal's listeners.
class PackList {
public:
    virtual Scheduled describe(Handle handle, Place place) const = 0;
    virtual void set_held(Place place, bool held) = 0;
    /// Removes and destroys a closure whose slot has been erased.
    virtual void remove(Place place) = 0;

protected:
    ~PackList() = default;

    /// Returns whether a user's code is running in a closure, so that no pack may move or be freed.
    bool is_busy() const { return innermost_ != nullptr; }
    /// Destroys a closure now or, if the closure is running, when that call is over.
    void destroy(Place place);

private:
    friend class Cursor;

    Cursor* innermost_ = nullptr;
};

/// Stands on the stack while a list calls, moves or destroys its closures. Cursors nest, since a
/// listener may emit again.
class Cursor {
public:
#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ >= 12
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdangling-pointer" // g++ overlooks the destructor.
#endif
    explicit Cursor(PackList& list) : list_{list}, outer_{list.innermost_} {
        list.innermost_ = this;
    }
#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ >= 12
#pragma GCC diagnostic pop
#endif
    Cursor(const Cursor&) = delete;
    Cursor& operator=(const Cursor&) = delete;
    ~Cursor() {
        end_call();
        list_.innermost_ = outer_;
    }

    void begin_call(void* closure) { running_ = closure; }
    void end_call() {
        void* const closure = std::exchange(running_, nullptr);
        if (removed_type_ != nullptr) [[unlikely]] {
            std::exchange(removed_type_, nullptr)->destroy(closure);
        }
    }

    const void* argument = nullptr; // the frame, or the value that was emitted
    const HandleTable* handles = nullptr;

private:
    friend class PackList;

    PackList& list_;
    Cursor* outer_;
    void* running_ = nullptr;
    const ClosureType* removed_type_ = nullptr; // the type of `running_`, once that is removed
};

struct alignas(8) Pack {
    static constexpr unsigned capacity = 32;

    /// `bytes` is the memory for the header, the closures and their slot numbers.
    Pack(PackList& owner, const ClosureType& closures, Origin from, std::size_t bytes)
        : call{closures.call}, type{&closures}, origin{from}, list{&owner},
          to_first_slot{static_cast<std::uint16_t>(bytes / sizeof(SlotNumber) - 1)},
          closure_size{closures.size} {}

    static std::size_t bytes_for(const ClosureType& closures, unsigned how_many) {
        return sizeof(Pack) + how_many * (closures.size + sizeof(SlotNumber));
    }
    static std::uint32_t bit(unsigned index) { return std::uint32_t{1} << index; }

    /// Returns the bytes of the header and the closures. In a block, the next pack follows them.
    std::size_t length() const { return sizeof(Pack) + std::size_t{count} * closure_size; }
    std::byte* closure(std::size_t index, std::size_t size) {
        return reinterpret_cast<std::byte*>(this) + sizeof(Pack) + index * size;
    }
    std::byte* closure(std::size_t index) { return closure(index, closure_size); }
    /// A closure's slot in the handle table. These numbers lie at the far end of the pack's memory,
    /// where a frame need not read them.
    SlotNumber& slot(std::size_t index) {
        return *(reinterpret_cast<SlotNumber*>(this) + to_first_slot - index);
    }

    bool is_alike(const ClosureType& other, Origin from) const {
        return alive != 0 && type == &other && is_same(origin, from);
    }
    /// Takes the next place. The caller must construct a closure there, and activate it.
    Place append(HandleTable& handles, SlotNumber number) {
        const Place place{this, count++};
        alive |= bit(place.index);
        slot(place.index) = number;
        handles[number].set(place);
        return place;
    }
    void hold(unsigned index) {
        active &= ~bit(index);
        waking &= ~bit(index);
    }
    void make_gap(unsigned index) {
        assert((alive & bit(index)) != 0);
        hold(index);
        alive &= ~bit(index);
    }

    // These three may point into a shared library that has been unloaded, once `alive` is 0.
    void (*call)(Pack& pack, Cursor& cursor); // a copy from `type`, which saves a frame one load
    const ClosureType* type;
    Origin origin;

    PackList* list;
    std::uint16_t to_first_slot; // counted in slot numbers
    std::uint8_t closure_size;
    std::uint8_t count = 0; // of closures and gaps
    // Each of these has one bit for each closure.
    std::uint32_t alive = 0;  // not removed
    std::uint32_t active = 0; // alive, not held, and not waking
    std::uint32_t waking = 0; // added or released in this frame, and so active from the next
    /// Links the packs that have had a `waking` bit set in this frame. The last points to itself.
    Pack* next_waking = nullptr;
};

inline void PackList::destroy(Place place) {
    const ClosureType* const type = place.pack->type;
    if (type->destroy == nullptr) {
        return;
    }
    void* const closure = place.pack->closure(place.index);
    // The outermost cursor that is running the closure destroys it, in `end_call`. If there is
    // none, `own` does so as this function returns.
    Cursor own{*this};
    own.begin_call(closure);
    Cursor* outermost = &own;
    for (Cursor* cursor = own.outer_; cursor != nullptr; cursor = cursor->outer_) {
        if (cursor->running_ == closure) {
            outermost = cursor;
        }
    }
    outermost->removed_type_ = type;
}

} // namespace updater::detail
