#pragma once

#include <updater/detail/functions/block.hpp>
#include <updater/detail/functions/pack.hpp>
#include <updater/detail/tasks/handle_table.hpp>
#include <updater/detail/tasks/profiling.hpp>
#include <updater/priority.hpp>

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>

namespace updater::detail {

/// The per-frame functions, in order, safe to change while they run.
///
/// - Each priority has a lane of packs, in blocks that never move. So `add` only appends, even in
///   mid-frame, and the newcomer's bit is set once the frame is over.
/// - `remove` only clears a bit. A sweep closes the gaps, a small stretch before each frame.
/// - A function that removes itself is destroyed after it has returned.
class FunctionList {
public:
    explicit FunctionList(HandleTable& handles) : handles_{handles} {}
    FunctionList(const FunctionList&) = delete;
    FunctionList& operator=(const FunctionList&) = delete;
    /// Every function must have been removed.
    ~FunctionList();

    /// Moves `fn` into the list. If that throws, the list and `fn` are as they were.
    template <class Fn>
    Handle add(Fn& fn, Priority priority, Origin origin) {
        static_assert(fits_in_pack<Fn>);
        if (tail_ == nullptr || tail_priority_ != priority.value || is_mostly_gaps()) {
            choose_lane(priority);
        }
        make_room(*tail_, Closure<Fn>::type, origin);
        const SlotNumber slot = handles_.claim();
        const Place place = append(*tail_, Closure<Fn>::size, slot);
        activate(place);
        const Handle handle = handles_.handle(slot);
        ++pins_;
        new (place.pack->closure(place.index, Closure<Fn>::size)) Fn(std::move(fn));
        --pins_;
        return handle;
    }

    /// This is all that a closure of plain bytes needs. Any other must then be given to `destroy`.
    void remove(Place place) {
        assert((place.pack->alive & bit(place)) != 0);
        hold(place);
        place.pack->alive &= ~bit(place);
        ++gaps_;
    }
    void destroy(Place place);

    static void hold(Place place) {
        place.pack->active &= ~bit(place);
        place.pack->waking &= ~bit(place);
    }

    static bool is_held(Place place) {
        return ((place.pack->active | place.pack->waking) & bit(place)) == 0;
    }

    /// Lets the function run, from the next frame to begin.
    void activate(Place place) {
        Pack& pack = *place.pack;
        if (!in_frame_) {
            pack.active |= bit(place);
            return;
        }
        pack.waking |= bit(place);
        if (pack.next_waking == nullptr) {
            pack.next_waking = first_waking_ != nullptr ? first_waking_ : &pack;
            first_waking_ = &pack;
        }
    }

    void begin_frame();
    void call_all(const Frame& frame, Profiling& profiling);
    void end_frame();
    void validate() const;

private:
    static_assert(Block::largest / sizeof(SlotNumber) - 1 <= UINT16_MAX,
                  "Pack::to_first_slot must reach across a block");

    /// Blocks of packs, in the order in which they are called.
    struct Chain {
        Block* first = nullptr;
        Block* last = nullptr;
        Pack* last_pack = nullptr;
        std::size_t bytes = 0;
    };

    /// A sweep moves the living from the front of `rest` to the end of `swept`.
    struct Lane {
        Chain swept;
        Chain rest;
    };

    using Lanes = std::map<int, Lane>;

    static std::uint32_t bit(Place place) { return std::uint32_t{1} << place.index; }

    /// Functions may come and go while no frame runs to clear up after them.
    bool is_mostly_gaps() const { return gaps_ > places_ / 2 + Pack::capacity; }

    void make_room(Chain& chain, const ClosureType& type, Origin origin) {
        const Pack* const last = chain.last_pack;
        if (last == nullptr || last->type != &type || !is_same(last->origin, origin) ||
            last->count == Pack::capacity || chain.last->room() < type.size + sizeof(SlotNumber)) {
            begin_pack(chain, type, origin);
        }
    }

    Place append(Chain& chain, std::size_t size, SlotNumber slot) {
        assert(chain.last->room() >= size + sizeof(SlotNumber));
        const Place place{chain.last_pack, chain.last_pack->count++};
        chain.last->front += static_cast<std::uint32_t>(size);
        chain.last->back -= std::uint32_t{sizeof(SlotNumber)};
        ++places_;
        place.pack->slot(place.index) = slot;
        place.pack->alive |= bit(place);
        handles_[slot].set(place);
        return place;
    }

    void choose_lane(Priority priority);
    void begin_pack(Chain& chain, const ClosureType& type, Origin origin);

    /// `visit` returns the first byte after the pack.
    template <class Visit>
    void for_each_pack(Visit visit) const {
        for (const auto& [priority, lane] : lanes_) {
            for (const Chain* const chain : {&lane.swept, &lane.rest}) {
                for (Block* block = chain->first; block != nullptr; block = block->next) {
                    // What is added beyond this end waits for the next frame.
                    const std::byte* const end = block->at(block->front);
                    for (std::byte* next = block->at(block->first_pack); next < end;) {
                        next = visit(Pack::at(next));
                    }
                }
            }
        }
    }

    // These are in sweep.cpp.
    bool is_worth_sweeping() const;
    void sweep();
    std::size_t sweep_one_step();
    void relocate(Place from, Chain& chain);

    HandleTable& handles_;
    Lanes lanes_;
    Chain* tail_ = nullptr; // the end of the lane that was last added to
    int tail_priority_ = 0;
    Pack* first_waking_ = nullptr;
    std::size_t places_ = 0; // of the living and the gaps together
    std::size_t gaps_ = 0;
    Lanes::iterator sweeping_ = lanes_.end(); // It is at the end while no sweep is under way.
    std::size_t places_after_sweep_ = 0;
    int pins_ = 0; // It is above 0 while a user's code runs in a closure, which must stay put.
    bool in_frame_ = false;
    Cursor cursor_;
};

} // namespace updater::detail
