#pragma once

#include <updater/handle.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace updater::detail {

struct ClosureType;
struct Slot;
class Task;

/// Finds what a handle names, in O(1).
///
/// A handle is a row and a serial number. Rows are reused and serials never are: at one a
/// nanosecond, 64 bits last five centuries. So a stale handle cannot come to name something else.
class HandleTable {
public:
    struct Row {
        std::uint64_t serial = 0;          // 0 while free
        const ClosureType* type = nullptr; // null for a task
        union {
            Slot* slot;
            Task* task;
            std::uint32_t next_free;
        };
    };

    HandleTable();

    /// Takes a row for the caller to fill in, and returns its number.
    std::uint32_t claim() {
        if (first_free_ == none) {
            grow();
        }
        const std::uint32_t number = first_free_;
        first_free_ = rows_[number].next_free;
        rows_[number].serial = ++last_serial_;
        ++size_;
        return number;
    }

    void release(Row& row, Handle handle) {
        row.serial = 0;
        row.next_free = first_free_;
        first_free_ = handle.row_;
        --size_;
    }

    /// Null for a stale, default or foreign handle. Valid until the next `claim` or `trim`.
    Row* find(Handle handle) {
        if (handle.owner_ != owner_ || handle.row_ >= rows_.size()) {
            return nullptr;
        }
        Row& row = rows_[handle.row_];
        return row.serial == handle.serial_ ? &row : nullptr;
    }

    Row& operator[](std::uint32_t number) { return rows_[number]; }
    Handle handle(std::uint32_t number) const { return {rows_[number].serial, number, owner_}; }
    std::size_t size() const { return size_; }

    /// Every live handle, oldest first.
    std::vector<Handle> all() const;
    /// Gives memory back once most rows are free.
    void trim();

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    void grow();
    void chain_free_rows(std::size_t from);

    std::vector<Row> rows_;
    std::uint32_t first_free_ = none;
    std::uint32_t owner_;
    std::size_t size_ = 0;
    std::size_t trim_below_ = 0;
    std::uint64_t last_serial_ = 0;
};

} // namespace updater::detail
