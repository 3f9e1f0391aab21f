#include <updater/detail/functions/function_list.hpp>

namespace updater::detail {

FunctionList::~FunctionList() {
    assert(gaps_ == places_);
    for (const auto& [priority, layer] : layers_) {
        for (Block* block : {layer.swept.first, layer.rest.first}) {
            while (block != nullptr) {
                Block::free(std::exchange(block, block->next));
            }
        }
    }
}

Scheduled FunctionList::describe(Handle handle, Place place) const {
    const bool held = ((place.pack->active | place.pack->waking) & Pack::bit(place.index)) == 0;
    return {handle, Scheduled::Kind::function, place.pack->origin, held};
}

void FunctionList::set_held(Place place, bool held) {
    if (held) {
        place.pack->hold(place.index);
    } else {
        activate(place);
    }
}

void FunctionList::begin_frame() {
    assert(!in_frame_);
    sweep();
    in_frame_ = true;
}

void FunctionList::call_all(const Frame& frame, Profiling& profiling) {
    Zone zone;
    Cursor cursor{*this};
    cursor.argument = &frame;
    cursor.handles = &handles_;
    for_each_pack([&](Pack& pack) {
        if (pack.active != 0) {
            zone.move_to(profiling, pack.origin);
        }
        if (pack.active != 0) {
            pack.call(pack, cursor);
        }
    });
}

void FunctionList::end_frame() {
    while (Pack* const pack = first_waking_) {
        pack->active |= std::exchange(pack->waking, 0);
        first_waking_ = pack->next_waking != pack ? pack->next_waking : nullptr;
        pack->next_waking = nullptr;
    }
    in_frame_ = false;
}

void FunctionList::choose_layer(Priority priority) {
    if (is_mostly_gaps()) {
        sweep();
    }
    tail_ = &layers_[priority.value].rest;
    tail_priority_ = priority.value;
}

void FunctionList::begin_pack(Chain& chain, const ClosureType& type, Origin origin) {
    if (chain.last == nullptr || chain.last->room() < Pack::bytes_for(type, 1)) {
        Block& fresh = Block::make(chain.bytes);
        if (chain.last == nullptr) {
            chain.first = &fresh;
        } else {
            chain.last->next = &fresh;
        }
        chain.last = &fresh;
        chain.bytes += fresh.back;
    }
    Block& block = *chain.last;
    chain.last_pack = new (block.at(block.front)) Pack{*this, type, origin, block.room()};
    block.front += std::uint32_t{sizeof(Pack)};
}

} // namespace updater::detail
