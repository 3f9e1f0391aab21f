#include <updater/detail/function_list.hpp>

#include <updater/detail/on_exit.hpp>

#include <algorithm>

namespace updater::detail {
namespace {

/// A frame compacts first once one slot in this many is dead.
constexpr std::size_t slots_per_dead = 16;

} // namespace

void FunctionList::remove(Slot& slot, const ClosureType& type) {
    remove_plain(slot);
    if (&slot == cursor_.running) {
        removed_itself_ = &type;
    } else {
        destroy(slot, type);
    }
}

void FunctionList::begin_frame() {
    if (pins_ == 0 && dead_ * slots_per_dead > slots_) {
        compact();
    }
    for (auto& [priority, lane] : lanes_) {
        lane.in_this_frame = lane.size();
    }
    ++pins_;
}

void FunctionList::run(const Frame& frame) {
    cursor_.frame = &frame;
    cursor_.handles = &handles_;
    const OnExit even_if_one_throws{[this] { finish_call(); }};
    for (auto& [priority, lane] : lanes_) {
        for (std::size_t done = 0; done < lane.in_this_frame; done += block_size) {
            run(*lane.blocks[done / block_size], std::min(block_size, lane.in_this_frame - done));
        }
    }
}

void FunctionList::run(Block& block, std::size_t count) {
    Slot* slot = block.slots.data();
    const Slot* const end = slot + count;
    cursor_.first = slot;
    cursor_.end = end;
    cursor_.rows = block.rows.data();
    while (slot != end) {
        if (slot->run == nullptr) {
            ++slot;
            continue;
        }
        slot = slot->run(slot, cursor_);
        if (removed_itself_ != nullptr) [[unlikely]] {
            finish_call();
        }
    }
}

void FunctionList::finish_call() {
    Slot* const slot = std::exchange(cursor_.running, nullptr);
    if (const ClosureType* type = std::exchange(removed_itself_, nullptr)) {
        destroy(*slot, *type);
    }
}

void FunctionList::destroy(Slot& slot, const ClosureType& type) {
    ++pins_;
    type.destroy(slot);
    --pins_;
}

void FunctionList::make_room(Priority priority) {
    // Functions may come and go while no frame runs to clear up after them.
    if (pins_ == 0 && dead_ * 2 > slots_) {
        compact();
    }
    Lane& lane = lanes_.try_emplace(priority.value, Lane{priority.value}).first->second;
    if (lane.room == 0) {
        if (spare_blocks_.empty()) {
            spare_blocks_.push_back(std::make_unique_for_overwrite<Block>());
        }
        lane.blocks.push_back(std::move(spare_blocks_.back()));
        spare_blocks_.pop_back();
        lane.room = block_size;
    }
    tail_ = &lane;
}

void FunctionList::compact() {
    ++pins_;
    for (auto& [priority, lane] : lanes_) {
        compact(lane);
    }
    --pins_;
    tail_ = nullptr;
    std::erase_if(lanes_, [](const auto& entry) { return entry.second.blocks.empty(); });

    // Enough spares that steady churn never allocates.
    const std::size_t worth_keeping = lanes_.size() + 1 + slots_ / block_size / 4;
    spare_blocks_.resize(std::min(spare_blocks_.size(), worth_keeping));
}

void FunctionList::compact(Lane& lane) {
    std::size_t kept = 0;
    for (std::size_t index = 0; index < lane.size(); ++index) {
        Block& source = *lane.blocks[index / block_size];
        Slot& from = source.slots[index % block_size];
        if (from.run == nullptr) {
            continue;
        }
        Block& target = *lane.blocks[kept / block_size];
        Slot& to = target.slots[kept % block_size];
        const std::uint32_t row = source.rows[index % block_size];
        target.rows[kept++ % block_size] = row;
        handles_[row].slot = &to;
        if (const ClosureType& type = *handles_[row].type; type.relocate == nullptr) {
            to = from;
        } else if (&to != &from) {
            relocate(from, to, type);
        }
    }
    dead_ -= lane.size() - kept;
    slots_ -= lane.size() - kept;

    while (lane.blocks.size() * block_size >= kept + block_size) {
        spare_blocks_.push_back(std::move(lane.blocks.back()));
        lane.blocks.pop_back();
    }
    lane.room = lane.blocks.size() * block_size - kept;
}

/// A move constructor is a user's code too, so the closure counts as running while it moves.
void FunctionList::relocate(Slot& from, Slot& to, const ClosureType& type) {
    to.run = from.run;
    cursor_.running = &to;
    type.relocate(from, to);
    finish_call();
}

} // namespace updater::detail
