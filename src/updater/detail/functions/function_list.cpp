#include <updater/detail/functions/function_list.hpp>

#include <updater/detail/support/on_exit.hpp>

namespace updater::detail {

FunctionList::~FunctionList() {
    assert(gaps_ == places_);
    for (const auto& [priority, lane] : lanes_) {
        for (Block* block : {lane.swept.first, lane.rest.first}) {
            while (block != nullptr) {
                Block::free(std::exchange(block, block->next));
            }
        }
    }
}

void FunctionList::destroy(Place place) {
    if (closure_at(place) == cursor_.running) {
        cursor_.removed_itself = place.pack->type;
    } else {
        ++pins_;
        place.pack->type->destroy(closure_at(place));
        --pins_;
    }
}

void FunctionList::begin_frame() {
    assert(!in_frame_);
    sweep();
    ++pins_;
    in_frame_ = true;
}

void FunctionList::call_all(const Frame& frame, Profiling& profiling) {
    cursor_.frame = &frame;
    cursor_.handles = &handles_;
    Zone zone;
    const OnExit even_if_one_throws{[this] { cursor_.finish_call(); }};
    if (!profiling.wants_zones()) {
        return for_each_pack([this](Pack& pack) { return pack.call(pack, cursor_); });
    }
    for_each_pack([&](Pack& pack) {
        if (pack.active != 0) {
            zone.move_to(profiling, pack.origin);
        }
        return pack.call(pack, cursor_);
    });
}

void FunctionList::end_frame() {
    while (Pack* const pack = first_waking_) {
        pack->active |= std::exchange(pack->waking, 0);
        first_waking_ = pack->next_waking != pack ? pack->next_waking : nullptr;
        pack->next_waking = nullptr;
    }
    in_frame_ = false;
    --pins_;
}

void FunctionList::choose_lane(Priority priority) {
    if (is_mostly_gaps()) {
        sweep();
    }
    tail_ = &lanes_[priority.value].rest;
    tail_priority_ = priority.value;
}

void FunctionList::begin_pack(Chain& chain, const ClosureType& type, Origin origin) {
    const std::size_t needed = sizeof(Pack) + type.size + sizeof(SlotNumber);
    if (chain.last == nullptr || chain.last->room() < needed) {
        Block& fresh = Block::make(chain.bytes);
        (chain.last != nullptr ? chain.last->next : chain.first) = &fresh;
        chain.last = &fresh;
        chain.bytes += fresh.back;
    }
    Block& block = *chain.last;
    const auto to_first_slot = static_cast<std::uint16_t>(block.room() / sizeof(SlotNumber) - 1);
    chain.last_pack = new (block.at(block.front)) Pack{type.call, &type, origin, to_first_slot};
    block.front += std::uint32_t{sizeof(Pack)};
}

} // namespace updater::detail
