#pragma once

#include <updater/handle.hpp>

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace updater::detail {

struct Pack;
class Task;

/// Where a function's closure is.
struct Place {
    Pack* pack;
    unsigned index;
};

using RowNumber = std::uint32_t;

/// Finds what a handle names, in constant time.
///
/// A handle is a row and a serial number. Rows are reused, but serials never are: at ten million a
/// second, they last four centuries. So a stale handle cannot come to name something else.
///
/// The rows of one scope are linked in a ring, oldest first, which a row leaves as it is erased.
/// Rows come in pages, so that the table never copies them and can give back what it does not use.
class HandleTable {
public:
    static constexpr RowNumber none = UINT32_MAX;

    /// It fits in 16 bytes, since a removal spends most of its time waiting to read one.
    class Row {
    public:
        void set(Place place) {
            tag_ = (tag_ & ~index_mask) | place.index;
            pack_ = place.pack;
        }
        void set(Task& task) {
            tag_ |= task_index;
            task_ = &task;
        }

        /// Returns null if the row names a function.
        Task* task() const { return (tag_ & index_mask) == task_index ? task_ : nullptr; }
        Place place() const { return {pack_, static_cast<unsigned>(tag_ & index_mask)}; }
        /// It is higher for whatever was created later, and 0 for a row that no handle names.
        std::uint64_t serial() const { return tag_ & ~(serial_step - 1); }

    private:
        friend class HandleTable;

        static constexpr std::uint64_t index_mask = 63;
        static constexpr std::uint64_t task_index = 63;
        static constexpr std::uint64_t in_ring = 64;
        static constexpr std::uint64_t serial_step = 128;

        std::uint64_t tag_ = 0; // the serial, then `in_ring`, then the index in the pack
        union {
            Pack* pack_;
            Task* task_;
            std::uint32_t next_free_;
        };
    };

    HandleTable();

    /// Takes a row for the caller to fill in. It is the only call here that can fail.
    RowNumber claim(bool for_ring) {
        if (open_page_ == none || !pages_[open_page_].is_ready(for_ring)) [[unlikely]] {
            prepare_page(for_ring);
        }
        Page& page = pages_[open_page_];
        const RowNumber number = open_page_ * page_size + page.first_free;
        Row& row = (*page.rows)[page.first_free];
        assert(row.tag_ == 0);
        page.first_free = row.next_free_;
        row.tag_ = last_serial_ += Row::serial_step;
        ++size_;
        if (++page.used == page_size) {
            open_page_ = page.next_open;
        } else if (page.used == 1) {
            --spare_pages_;
        }
        return number;
    }

    void erase(RowNumber number) {
        Page& page = pages_[number / page_size];
        Row& row = (*page.rows)[number % page_size];
        assert(page.used > 0 && size_ > 0);
        if ((row.tag_ & Row::in_ring) != 0) {
            leave_ring(number);
        }
        row.tag_ = 0;
        row.next_free_ = page.first_free;
        page.first_free = number % page_size;
        --size_;
        if (page.used-- == page_size) {
            page.next_open = open_page_;
            open_page_ = number / page_size;
        } else if (page.used == 0) {
            retire(page);
        }
    }

    /// Returns null for a stale, default or foreign handle.
    Row* find(Handle handle) {
        if (handle.owner_ != owner_ || !has_row(handle.row_)) {
            return nullptr;
        }
        Row& row = (*this)[handle.row_];
        return row.serial() == handle.serial_ ? &row : nullptr;
    }

    Row& operator[](RowNumber number) const {
        assert(has_row(number));
        return (*pages_[number / page_size].rows)[number % page_size];
    }
    Handle handle(RowNumber number) const { return {(*this)[number].serial(), number, owner_}; }
    static RowNumber row_of(Handle handle) { return handle.row_; }
    std::uint64_t last_serial() const { return last_serial_; }
    std::size_t size() const { return size_; }
    /// Returns the first row from `number` on that a handle names, or `none`.
    RowNumber next_in_use(RowNumber number) const;
    std::vector<RowNumber> rows_in_use() const;

    /// Makes an empty ring. It is known by a row of its own, which no handle names.
    RowNumber make_ring();
    void destroy_ring(RowNumber ring);
    /// The row must have been claimed for a ring.
    void join_ring(RowNumber ring, RowNumber number);
    /// After the newest member comes the ring's own row, and after that the oldest member.
    RowNumber next_in_ring(RowNumber number) const { return neighbours(number).next; }

    /// Frees the spare pages, once there are too many for what is left.
    void trim();
    void validate() const;

private:
    static constexpr std::uint32_t page_size = 256;

    struct Neighbours {
        RowNumber previous;
        RowNumber next;
    };

    struct Page {
        bool is_ready(bool for_ring) const { return rows && (rings || !for_ring); }

        std::unique_ptr<std::array<Row, page_size>> rows;
        std::unique_ptr<std::array<Neighbours, page_size>> rings; // only where a scope needs them
        std::uint32_t first_free = 0;
        std::uint32_t used = 0;
        std::uint32_t next_open = none;
    };

    bool has_row(RowNumber number) const {
        return number / page_size < pages_.size() && pages_[number / page_size].rows;
    }
    Neighbours& neighbours(RowNumber number) const {
        return (*pages_[number / page_size].rings)[number % page_size];
    }
    void prepare_page(bool for_ring);
    void retire(Page& page);
    void free_rows(Page& page);
    void leave_ring(RowNumber number);

    std::vector<Page> pages_;
    std::uint32_t open_page_ = none; // the first of the pages that are not full
    std::uint32_t owner_;
    std::size_t size_ = 0;
    std::size_t pages_in_memory_ = 0;
    std::size_t spare_pages_ = 0; // those in memory of which no row is used
    std::uint64_t last_serial_ = 0;
};

} // namespace updater::detail
