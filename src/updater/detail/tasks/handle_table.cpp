#include <updater/detail/tasks/handle_table.hpp>

#include <updater/detail/support/identity.hpp>

namespace updater::detail {
namespace {

/// A page that falls empty is kept while the spares are few, so that steady churn never allocates.
std::size_t spares_allowed(std::size_t pages_in_memory) {
    return pages_in_memory / 8 + 2;
}

} // namespace

HandleTable::HandleTable() : owner_{new_identity()} {}

RowNumber HandleTable::next_in_use(RowNumber number) const {
    for (; number / page_size < pages_.size(); ++number) {
        if (has_row(number) && (*this)[number].serial() != 0) {
            return number;
        }
    }
    return none;
}

std::vector<RowNumber> HandleTable::rows_in_use() const {
    std::vector<RowNumber> rows;
    for (RowNumber row = next_in_use(0); row != none; row = next_in_use(row + 1)) {
        rows.push_back(row);
    }
    return rows;
}

RowNumber HandleTable::make_ring() {
    const RowNumber ring = claim(true);
    (*this)[ring].tag_ = 0;
    neighbours(ring) = {ring, ring};
    --size_;
    return ring;
}

void HandleTable::destroy_ring(RowNumber ring) {
    ++size_;
    erase(ring);
}

void HandleTable::join_ring(RowNumber ring, RowNumber number) {
    const RowNumber newest = neighbours(ring).previous;
    neighbours(number) = {newest, ring};
    neighbours(newest).next = neighbours(ring).previous = number;
    (*this)[number].tag_ |= Row::in_ring;
}

void HandleTable::trim() {
    if (spare_pages_ <= 2 * spares_allowed(pages_in_memory_)) {
        return;
    }
    for (Page& page : pages_) {
        if (page.rows && page.used == 0) {
            free_rows(page);
        }
    }
    while (!pages_.empty() && !pages_.back().rows) {
        pages_.pop_back();
    }
    pages_.shrink_to_fit();

    // The lowest pages are filled first, so that the end of the table tends to fall empty.
    open_page_ = none;
    for (auto index = static_cast<std::uint32_t>(pages_.size()); index-- > 0;) {
        if (pages_[index].used < page_size) {
            pages_[index].next_open = open_page_;
            open_page_ = index;
        }
    }
}

void HandleTable::prepare_page(bool for_ring) {
    if (open_page_ == none) {
        pages_.emplace_back();
        open_page_ = static_cast<std::uint32_t>(pages_.size() - 1);
    }
    Page& page = pages_[open_page_];
    if (!page.rows) {
        page.rows = std::make_unique<std::array<Row, page_size>>();
        page.first_free = 0;
        for (std::uint32_t index = 0; index < page_size; ++index) {
            (*page.rows)[index].next_free_ = index + 1;
        }
        ++pages_in_memory_;
        ++spare_pages_;
    }
    if (for_ring && !page.rings) {
        page.rings = std::make_unique<std::array<Neighbours, page_size>>();
    }
}

void HandleTable::retire(Page& page) {
    if (++spare_pages_ > spares_allowed(pages_in_memory_)) {
        free_rows(page);
    }
}

void HandleTable::free_rows(Page& page) {
    page.rows.reset();
    page.rings.reset();
    --pages_in_memory_;
    --spare_pages_;
}

void HandleTable::leave_ring(RowNumber number) {
    const Neighbours around = neighbours(number);
    neighbours(around.previous).next = around.next;
    neighbours(around.next).previous = around.previous;
}

} // namespace updater::detail
