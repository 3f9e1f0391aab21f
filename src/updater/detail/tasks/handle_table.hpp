#pragma once

#include <updater/detail/support/identity.hpp>
#include <updater/handle.hpp>

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace updater::detail {

struct Pack;
class Task;

/// Says which closure of which pack a function or a listener is.
struct Place {
    Pack* pack;
    unsigned index;
};

using SlotNumber = std::uint32_t;

/// A slot map, which finds what a handle names in constant time.
///
/// A handle is a slot's number and a serial number. Slots are reused, but serials never are: at ten
/// million a second, they last nine centuries. So a stale handle cannot come to name anything else.
class HandleTable {
public:
    /// Names a closure in a pack, or a task. A slot is packed into 16 bytes, since a removal spends
    /// most of its time waiting to read one.
    class Slot {
    public:
        void set(Place place) {
            tag_ = serial() | place.index;
            pack_ = place.pack;
        }
        void set(Task& task) {
            tag_ |= task_index;
            task_ = &task;
        }

        /// Returns null if the slot names a closure in a pack.
        Task* task() const { return index() == task_index ? task_ : nullptr; }
        Place place() const { return {pack_, index()}; }
        /// The serial is higher for whatever was created later, and 0 while the slot is free.
        std::uint64_t serial() const { return tag_ - index(); }

    private:
        friend class HandleTable;

        static constexpr unsigned serial_step = 64;
        static constexpr unsigned task_index = serial_step - 1; // No pack is so long.

        unsigned index() const { return static_cast<unsigned>(tag_ % serial_step); }

        std::uint64_t tag_ = 0; // the serial, which is a multiple of 64, plus the index in the pack
        union {
            Pack* pack_;
            Task* task_;
            SlotNumber next_free_ = none;
        };
    };

    /// Takes a slot for the caller to fill in. This is the only call here that can fail.
    SlotNumber claim() {
        if (first_free_ == none) {
            slots_.emplace_back();
            first_free_ = end() - 1;
        }
        const SlotNumber number = first_free_;
        first_free_ = slots_[number].next_free_;
        last_serial_ += Slot::serial_step;
        slots_[number].tag_ = last_serial_;
        ++size_;
        return number;
    }

    void erase(SlotNumber number) {
        assert(slots_[number].serial() != 0);
        slots_[number].tag_ = 0;
        slots_[number].next_free_ = first_free_;
        first_free_ = number;
        --size_;
    }

    /// Returns null for a handle that is stale, default, or of another updater.
    const Slot* find(Handle handle) const {
        if (handle.owner_ != owner_ || handle.slot_ >= slots_.size()) {
            return nullptr;
        }
        const Slot& slot = slots_[handle.slot_];
        return slot.serial() == handle.serial_ ? &slot : nullptr;
    }

    Slot& operator[](SlotNumber number) { return slots_[number]; }
    /// Returns a default handle if the slot is free.
    Handle handle(SlotNumber number) const {
        const std::uint64_t serial = slots_[number].serial();
        return serial != 0 ? Handle{serial, number, owner_} : Handle{};
    }
    std::vector<Handle> all() const {
        std::vector<Handle> handles;
        for (SlotNumber number = 0; number < end(); ++number) {
            if (slots_[number].serial() != 0) {
                handles.push_back(handle(number));
            }
        }
        return handles;
    }
    static SlotNumber slot_of(Handle handle) { return handle.slot_; }
    static std::uint64_t serial_of(Handle handle) { return handle.serial_; }

    std::uint64_t last_serial() const { return last_serial_; }
    /// Counts the slots that are in use.
    std::size_t size() const { return size_; }
    /// Returns the number that follows the last slot's.
    SlotNumber end() const { return static_cast<SlotNumber>(slots_.size()); }

private:
    static constexpr SlotNumber none = UINT32_MAX;

    std::vector<Slot> slots_;
    SlotNumber first_free_ = none;
    std::uint32_t owner_ = new_identity();
    std::size_t size_ = 0;
    std::uint64_t last_serial_ = 0;
};

} // namespace updater::detail
