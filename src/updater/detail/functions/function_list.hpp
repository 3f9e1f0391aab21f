#pragma once

#include <updater/detail/functions/block.hpp>
#include <updater/detail/functions/closure.hpp>
#include <updater/detail/tasks/profiling.hpp>
#include <updater/priority.hpp>

#include <cstddef>
#include <cstdint>
#include <map>

namespace updater::detail {

/// The per-frame functions, in order, safe to change while they run.
///
/// - Each priority has a *layer* of packs, in blocks that never move. So `add` only appends, even
///   in mid-frame, and the new function's bit is set once the frame is over.
/// - `remove` only clears a bit. A *sweep* closes the gaps, a small stretch before each frame.
/// - A function that removes itself is destroyed after it has returned.
class FunctionList final : public PackList {
public:
    explicit FunctionList(HandleTable& handles) : handles_{handles} {}
    FunctionList(const FunctionList&) = delete;
    FunctionList& operator=(const FunctionList&) = delete;
    /// Every function must have been removed.
    ~FunctionList();

    /// Moves `stored`, which `to_storable` has made of an `Fn`, into the list. If this throws, the
    /// list and `stored` are as they were.
    template <class Fn, class Stored>
    Handle add(Stored& stored, Priority priority, Origin origin) {
        using Kind = Closure<Fn, Caller>;
        if (tail_ == nullptr || tail_priority_ != priority.value || is_mostly_gaps()) {
            choose_layer(priority);
        }
        make_room(*tail_, Kind::type, origin);
        const SlotNumber slot = handles_.claim();
        const Place place = append(*tail_, Kind::size, slot);
        activate(place);
        const Handle handle = handles_.handle(slot);
        Kind::construct(place, stored);
        return handle;
    }

    Scheduled describe(Handle handle, Place place) const override;
    void set_held(Place place, bool held) override;
    void remove(Place place) override {
        make_gap(place);
        destroy(place);
    }
    /// This is all that removing a trivially copyable closure needs.
    void make_gap(Place place) {
        place.pack->make_gap(place.index);
        ++gaps_;
    }

    void begin_frame();
    void call_all(const Frame& frame, Profiling& profiling);
    void end_frame();

private:
    friend struct Invariants;

    static_assert(Block::largest / sizeof(SlotNumber) - 1 <= UINT16_MAX,
                  "Pack::to_first_slot must reach across a block");

    struct Caller {
        template <class Fn>
        static void call(Fn& fn, const Cursor& cursor, Pack& pack, std::size_t index) {
            call_in_frame(fn, *static_cast<const Frame*>(cursor.argument),
                          [&] { return cursor.handles->handle(pack.slot(index)); });
        }
    };

    /// Blocks of packs, in the order in which they are called.
    struct Chain {
        Block* first = nullptr;
        Block* last = nullptr;
        Pack* last_pack = nullptr;
        std::size_t bytes = 0;
    };

    /// A sweep moves the live functions from the front of `rest` to the end of `swept`.
    struct Layer {
        Chain swept;
        Chain rest;
    };

    using Layers = std::map<int, Layer>;

    /// Functions may come and go while no frame runs to sweep up after them.
    bool is_mostly_gaps() const { return gaps_ > places_ / 2 + Pack::capacity; }

    void make_room(Chain& chain, const ClosureType& type, Origin origin) {
        const Pack* const last = chain.last_pack;
        if (last == nullptr || !last->is_alike(type, origin) || last->count == Pack::capacity ||
            chain.last->room() < type.size + sizeof(SlotNumber)) {
            begin_pack(chain, type, origin);
        }
    }

    Place append(Chain& chain, std::size_t size, SlotNumber slot) {
        chain.last->front += static_cast<std::uint32_t>(size);
        chain.last->back -= std::uint32_t{sizeof(SlotNumber)};
        ++places_;
        return chain.last_pack->append(handles_, slot);
    }

    /// Lets the function run, from the next frame to begin.
    void activate(Place place) {
        Pack& pack = *place.pack;
        if (!in_frame_) {
            pack.active |= Pack::bit(place.index);
            return;
        }
        pack.waking |= Pack::bit(place.index);
        if (pack.next_waking == nullptr) {
            pack.next_waking = first_waking_ != nullptr ? first_waking_ : &pack;
            first_waking_ = &pack;
        }
    }

    void choose_layer(Priority priority);
    void begin_pack(Chain& chain, const ClosureType& type, Origin origin);

    static Pack& pack_at(std::byte* bytes) { return *std::launder(reinterpret_cast<Pack*>(bytes)); }

    template <class Visit>
    void for_each_pack(Visit visit) const {
        for (const auto& [priority, layer] : layers_) {
            for (const Chain* const chain : {&layer.swept, &layer.rest}) {
                for (Block* block = chain->first; block != nullptr; block = block->next) {
                    // What is added beyond this end waits for the next frame.
                    const std::byte* const end = block->at(block->front);
                    for (std::byte* next = block->at(block->first_pack); next < end;) {
                        Pack& pack = pack_at(next);
                        next += pack.length();
                        visit(pack);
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
    Layers layers_;
    Chain* tail_ = nullptr; // the end of the layer that was last added to
    int tail_priority_ = 0;
    bool in_frame_ = false;
    Pack* first_waking_ = nullptr;
    std::size_t places_ = 0; // of live functions and gaps together
    std::size_t gaps_ = 0;
    Layers::iterator sweeping_ = layers_.end(); // It is at the end while no sweep is under way.
    std::size_t places_after_sweep_ = 0;
};

} // namespace updater::detail
