#include "pace/log_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace demo {
namespace {

const std::string without_thousands = "save it with no separator between thousands";

updater::Sync sync_of(std::string_view sync_interval) {
    const std::optional<text::Decimal> interval = text::parse_decimal(sync_interval);
    if (!interval || interval->value < 0) {
        return updater::Sync::unknown;
    }
    return interval->value > 0 ? updater::Sync::on : updater::Sync::off;
}

std::size_t last_needed_column(const Layout& layout) {
    return std::max({layout.time, layout.until_shown.value_or(0), layout.swap_chain.value_or(0)});
}

/// A sum of intervals is rounded, so that it prints as the short decimal that it is.
double to_whole_ns(double ms) {
    constexpr double finest_to_the_ns =
        1e9; // Beyond this, the rounding would add noise of its own.
    return std::abs(ms) < finest_to_the_ns ? std::round(ms * 1e6) / 1e6 : ms;
}

} // namespace

LogReader::LogReader(std::istream& input, const LogOptions& options)
    : rows_{input}, layout_{find_layout(rows_.head(), options)}, swap_chains_{options} {
    for (std::size_t row = 0; row < layout_.heading_rows; ++row) {
        rows_.next();
    }
    if (layout_.separator) {
        header_width_ = text::split_cells(layout_.header, *layout_.separator).size();
    } else if (layout_.heading_rows > 1) {
        notes_.push_back(fmt::format("lines 1 to {} were taken for headings", rows_.row().line));
    }
}

std::optional<LoggedFrame> LogReader::next() {
    while (rows_.next()) {
        if (text::trim(rows_.row().text) == text::trim(layout_.header)) {
            continue; // Logs that were joined repeat their header.
        }
        if (layout_.separator) {
            if (const std::optional<LoggedFrame> frame = frame_of_table_row()) {
                return frame;
            }
        } else if (!only_cell(rows_.row().text).empty()) {
            return LoggedFrame{time_of_plain_row()};
        }
    }
    swap_chains_.require_one();
    return std::nullopt;
}

std::optional<LoggedFrame> LogReader::frame_of_table_row() {
    const text::Cells cells = text::split_cells(rows_.row().text, *layout_.separator);
    const std::size_t width_above = std::exchange(last_width_, cells.size());
    if (rows_.row().unterminated &&
        cells.size() < std::min(width_above, last_needed_column(layout_) + 1)) {
        notes_.push_back(fmt::format("line {} is cut short, and was left out", rows_.row().line));
        return std::nullopt;
    }
    // OCAT ends its first row with free text about the machine, so that row may be wider.
    if (header_width_ > 0 && cells.size() > header_width_ && width_above > header_width_) {
        fail(fmt::format("it has {} cells, but the header has {}", cells.size(), header_width_));
    }
    const auto cell = [&](Layout::Column column) {
        return column && *column < cells.size() ? cells[*column] : std::string_view{};
    };
    if (layout_.time >= cells.size()) {
        fail(fmt::format("it has no time in column {}", layout_.time + 1));
    }
    if (!swap_chains_.accept(
            {cell(layout_.program), cell(layout_.process_id), cell(layout_.swap_chain)})) {
        return std::nullopt;
    }
    const auto figure = [&](Layout::Column column) {
        return text::is_missing(cell(column)) ? 0 : number(cell(column)).value;
    };
    LoggedFrame frame{.time = to_whole_ns(time_from(cells[layout_.time])),
                      .sync = sync_of(cell(layout_.sync_interval))};
    if (const double wait = figure(layout_.until_shown); wait > 0 && cell(layout_.dropped) != "1") {
        frame.shown = frame.time + wait;
    }
    if (const double fps = figure(layout_.fps); fps > 0) {
        frame.fps = fps;
    }
    return frame;
}

double LogReader::time_of_plain_row() {
    const std::string_view cell = only_cell(rows_.row().text);
    const bool comma_separates = only_cell(layout_.header).find(',') != std::string_view::npos ||
                                 cell.find('.') != std::string_view::npos;
    if (std::ranges::count(cell, ',') > (comma_separates ? 0 : 1) ||
        cell.find_first_of("0123456789", cell.find_first_of(" \t;|")) != std::string_view::npos) {
        fail(text::quote(cell) + " has several columns, or separates its thousands; choose a " +
             "column with --column, or " + without_thousands);
    }
    return time_from(cell);
}

double LogReader::time_from(std::string_view cell) {
    const bool is_timestamp = layout_.kind == TimeKind::timestamp;
    if (!is_timestamp && !clock_ && text::is_missing(cell)) {
        return clock_.emplace(0); // The first frame has no frame before it.
    }
    const bool all_were_whole = decimal_mark_ == 0;
    const text::Decimal decimal = number(cell, layout_.unit.value_or(TimeUnit::ms));
    const double value = decimal.value;
    const double before = clock_.value_or(0);
    if (is_timestamp) {
        if (all_were_whole && decimal.could_be_thousands && value < before &&
            value * 1000 >= before) {
            fail(text::quote(cell) + " seems to separate its thousands; " + without_thousands);
        }
        return clock_.emplace(value);
    }
    if (value < 0) {
        fail(text::quote(cell) + " is negative, and so cannot be an interval");
    }
    clock_ = to_whole_ns(before + value);
    return layout_.kind == TimeKind::since_last_frame ? *clock_ : before;
}

text::Decimal LogReader::number(std::string_view cell, TimeUnit unit) {
    const std::optional<text::Decimal> decimal = text::parse_decimal(cell, static_cast<int>(unit));
    if (!decimal) {
        const std::string word = text::simplified(cell);
        const bool has_marks = std::ranges::count(cell, ',') + std::ranges::count(cell, '.') > 1;
        fail(text::quote(cell) +
             (word == "nan" || word.starts_with("inf") ? " is not a finite number"
                                                       : " is not a number") +
             (has_marks ? "; " + without_thousands : ""));
    }
    if (std::abs(decimal->value) > max_ms) {
        fail(text::quote(cell) +
             " is out of range: the limit is 4e12 ms; see --unit for other units");
    }
    if (decimal_mark_ == 0) {
        decimal_mark_ = decimal->mark;
    } else if (decimal->mark != 0 && decimal->mark != decimal_mark_) {
        fail(text::quote(cell) + " has another decimal mark than the numbers before it");
    }
    return *decimal;
}

} // namespace demo
