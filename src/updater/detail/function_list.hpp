#pragma once

#include <updater/detail/handle_table.hpp>
#include <updater/detail/slot.hpp>
#include <updater/priority.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <utility>
#include <vector>

namespace updater::detail {

/// The per-frame functions, in order, safe to change while they run.
///
/// - Each priority has a lane of slots, in blocks that never move. So `add` only appends, even in
///   mid-frame, and a frame stops where each lane ended when the frame began.
/// - `remove` only marks a slot dead. Between frames, one pass closes the gaps.
/// - A function that removes itself is destroyed after it has returned.
class FunctionList {
public:
    explicit FunctionList(HandleTable& handles) : handles_{handles} {}

    template <class Fn>
    Handle add(Fn fn, Priority priority) {
        static_assert(fits_in_slot<Fn>);
        if (tail_ == nullptr || tail_->priority != priority.value || tail_->room == 0) {
            make_room(priority);
        }
        const std::uint32_t row = handles_.claim();
        Slot& slot = append(row);
        handles_[row].type = &Closure<Fn>::type;
        handles_[row].slot = &slot;
        const Handle handle = handles_.handle(row);
        slot.run = &Closure<Fn>::run;
        ++pins_;
        Closure<Fn>::put(slot, std::move(fn));
        --pins_;
        return handle;
    }

    /// For a closure of plain bytes: nothing needs destroying.
    void remove_plain(Slot& slot) {
        slot.run = nullptr;
        ++dead_;
    }
    void remove(Slot& slot, const ClosureType& type);

    static void hold(Slot& slot) { slot.run = &pass_over; }
    static void release(Slot& slot, const ClosureType& type) { slot.run = type.run; }

    /// Fixes which functions the coming frame runs.
    void begin_frame();
    void run(const Frame& frame);
    void end_frame() { --pins_; }

private:
    static constexpr std::size_t block_size = 128;

    struct Block {
        std::array<Slot, block_size> slots;
        std::array<std::uint32_t, block_size> rows; // apart, so that a frame need not read them
    };

    struct Lane {
        int priority = 0;
        std::size_t room = 0; // unused slots in the last block
        std::size_t in_this_frame = 0;
        std::vector<std::unique_ptr<Block>> blocks{};

        std::size_t size() const { return blocks.size() * block_size - room; }
    };

    static Slot* pass_over(Slot* slot, Cursor& /*cursor*/) { return slot + 1; }

    Slot& append(std::uint32_t row) {
        Block& block = *tail_->blocks.back();
        const std::size_t index = block_size - tail_->room--;
        block.rows[index] = row;
        ++slots_;
        return block.slots[index];
    }

    void make_room(Priority priority);
    void run(Block& block, std::size_t count);
    void finish_call();
    void destroy(Slot& slot, const ClosureType& type);
    void compact();
    void compact(Lane& lane);
    void relocate(Slot& from, Slot& to, const ClosureType& type);

    HandleTable& handles_;
    std::map<int, Lane> lanes_;
    Lane* tail_ = nullptr; // the lane last added to
    std::vector<std::unique_ptr<Block>> spare_blocks_;
    std::size_t slots_ = 0;
    std::size_t dead_ = 0;
    int pins_ = 0; // above 0 while a user's code runs in a slot, which must then stay where it is
    Cursor cursor_;
    const ClosureType* removed_itself_ = nullptr; // the type in `cursor_.running`, if it did
};

} // namespace updater::detail
