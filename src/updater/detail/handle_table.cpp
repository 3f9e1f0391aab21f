#include <updater/detail/handle_table.hpp>

#include <updater/detail/identity.hpp>

namespace updater::detail {
namespace {

constexpr std::size_t rows_per_growth = 64;
/// A table this small is not worth trimming.
constexpr std::size_t small_table = 1024;

} // namespace

HandleTable::HandleTable() : owner_{new_identity()} {}

std::vector<Handle> HandleTable::all() const {
    std::vector<Handle> live;
    live.reserve(size_);
    for (std::uint32_t number = 0; number < rows_.size(); ++number) {
        if (rows_[number].serial() != 0) {
            live.push_back(handle(number));
        }
    }
    return live;
}

void HandleTable::trim() {
    if (size_ >= trim_below_) {
        return;
    }
    while (!rows_.empty() && rows_.back().serial() == 0) {
        rows_.pop_back();
    }
    rows_.shrink_to_fit();
    first_free_ = none;
    chain_free_rows(0);
    trim_below_ = rows_.size() > small_table ? (size_ + 3) / 4 : 0;
}

void HandleTable::grow() {
    const std::size_t old_size = rows_.size();
    rows_.resize(old_size + rows_per_growth);
    chain_free_rows(old_size);
    trim_below_ = rows_.size() > small_table ? rows_.size() / 4 : 0;
}

/// Lowest first, so that the end of the table tends to fall free.
void HandleTable::chain_free_rows(std::size_t from) {
    for (std::size_t number = rows_.size(); number-- > from;) {
        if (rows_[number].serial() == 0) {
            rows_[number].next_free_ = first_free_;
            first_free_ = static_cast<std::uint32_t>(number);
        }
    }
}

} // namespace updater::detail
