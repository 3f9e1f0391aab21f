#include "pace/log_reader.hpp"

#include "files/decimal.hpp"
#include "pace/capframex.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace pace {
namespace {

const std::string without_thousands = "save it with no separator between thousands";
const std::string header_limit =
    fmt::format("; any header must lie in the first {} rows", files::RowReader::rows_ahead);

updater::Sync sync_of(std::string_view sync_interval) {
    const double interval = files::parse_decimal(sync_interval).value_or(-1);
    return interval > 0    ? updater::Sync::on
           : interval == 0 ? updater::Sync::off
                           : updater::Sync::unknown;
}

/// Times are rounded, so that each prints as the short decimal that it is.
double to_whole_ns(double ms) {
    constexpr double longest = 1e9; // Beyond this, the rounding would add noise of its own.
    return std::abs(ms) < longest ? std::round(ms * 1e6) / 1e6 : ms;
}

} // namespace

LogReader::LogReader(std::istream& input, const LogOptions& options)
    : lines_{input}, rows_{lines_, rows_of_json(lines_)},
      layout_{find_layout(rows_.ahead(), options)}, column_is_chosen_{options.column},
      swap_chains_{options} {
    for (std::size_t row = 0; row < layout_.heading_rows; ++row) {
        rows_.next();
    }
    if (layout_.separator) {
        header_width_ = files::split_cells(layout_.header, *layout_.separator).size();
    }
    if (header_width_ < 2 && layout_.heading_rows > (layout_.separator ? 0U : 1U)) {
        notes_.push_back(fmt::format("lines 1 to {} were taken for headings", rows_.row().line));
    }
}

std::optional<LoggedFrame> LogReader::next() {
    while (rows_.next()) {
        if (files::trim(rows_.row().text) == files::trim(layout_.header)) {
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
    samples_.finish();
    swap_chains_.require_one();
    if (generated_ > 0) {
        notes_.push_back(fmt::format("generated frames were left out: {}", generated_));
    }
    if (intervals_.gaps() > 0) {
        notes_.push_back(
            fmt::format("rows are missing in {} places, where the timestamps gave the time",
                        intervals_.gaps()));
    }
    return std::nullopt;
}

std::optional<LoggedFrame> LogReader::frame_of_table_row() {
    const files::Cells cells = files::split_cells(rows_.row().text, *layout_.separator);
    if (is_footer(cells)) {
        notes_.push_back(
            fmt::format("line {} is no whole frame, and was left out", rows_.row().line));
        return std::nullopt;
    }
    const std::size_t width_above = std::exchange(above_, cells).size();
    samples_.add(cells);
    // OCAT ends its first row with free text about the machine, so that row may be wider.
    if (header_width_ > 1 && cells.size() > header_width_ && width_above > header_width_) {
        fail(fmt::format("it has {} cells, but the header has {}", cells.size(), header_width_));
    }
    const auto cell = [&](Layout::Column column) {
        return column && *column < cells.size() ? cells[*column] : "";
    };
    if (layout_.time >= cells.size()) {
        fail(fmt::format("it has no time in column {}", layout_.time + 1));
    }
    if (!swap_chains_.accept(
            {cell(layout_.program), cell(layout_.process_id), cell(layout_.swap_chain)})) {
        return std::nullopt;
    }
    const auto figure = [&](Layout::Column column) {
        return files::is_missing(cell(column)) ? 0 : number(cell(column));
    };
    // A present has several rows if the driver made more pictures from it. It counts only once.
    const std::string present =
        layout_.frame_type ? fmt::format("{} {}", cell(layout_.stamp), cells[layout_.time]) : "";
    if (!layout_.frame_type || std::exchange(last_present_, present) != present) {
        last_time_ = time_from(cells[layout_.time], column_is_chosen_ ? "" : cell(layout_.stamp));
    }
    if (!files::is_missing(cell(layout_.frame_type)) &&
        files::simplified(cell(layout_.frame_type)) != "application") {
        ++generated_;
        return std::nullopt;
    }
    LoggedFrame frame{.time = to_whole_ns(last_time_ + figure(layout_.in_present)),
                      .sync = sync_of(cell(layout_.sync_interval))};
    if (const double wait = figure(layout_.until_shown); wait > 0 && cell(layout_.dropped) != "1") {
        frame.shown = last_time_ + wait;
    }
    return frame;
}

/// A last row may be cut short, or hold a summary such as `Average,16` or `[Platform],1`.
bool LogReader::is_footer(const files::Cells& cells) const {
    if (!rows_.ahead().empty() || above_.empty() || cells.empty()) {
        return false;
    }
    const std::size_t needed =
        std::max({layout_.time, layout_.until_shown.value_or(0), layout_.in_present.value_or(0),
                  layout_.swap_chain.value_or(0)});
    return cells.size() < std::min(above_.size(), needed + 1) ||
           (cells[0].starts_with('[') && !above_[0].starts_with('[')) ||
           (files::looks_numeric(above_[0]) && !files::looks_numeric(cells[0]));
}

double LogReader::time_of_plain_row() {
    const std::string_view cell = only_cell(rows_.row().text);
    const bool comma_separates = only_cell(layout_.header).find(',') != std::string_view::npos ||
                                 cell.find('.') != std::string_view::npos;
    if (std::ranges::count(cell, ',') > (comma_separates ? 0 : 1) ||
        cell.find_first_of("0123456789", cell.find_first_of(" \t;|")) != std::string_view::npos) {
        fail(fmt::format("{} has several columns, or separates its thousands; choose a column with "
                         "--column, or {}{}",
                         files::quote(cell), without_thousands, header_limit));
    }
    return time_from(cell);
}

double LogReader::time_from(std::string_view cell, std::string_view stamp) {
    const bool is_timestamp = layout_.kind == TimeKind::timestamp;
    const bool all_were_whole = decimal_mark_ == 0;
    // The first frame has no frame before it, and so may lack an interval.
    const double value = !is_timestamp && !last_value_ && files::is_missing(cell)
                             ? 0
                             : number(cell, layout_.unit.value_or(TimeUnit::ms));
    const double before = std::exchange(last_value_, value).value_or(0);
    if (is_timestamp) {
        if (all_were_whole && decimal_mark_ != 0 && value < before && value * 1000 >= before) {
            fail(files::quote(cell) + " seems to separate its thousands; " + without_thousands);
        }
        return value;
    }
    if (value < 0) {
        fail(files::quote(cell) + " is negative, and so cannot be an interval");
    }
    const auto time =
        intervals_.advance(layout_.kind == TimeKind::since_last_frame ? value : before, stamp);
    if (!time) {
        fail("the intervals and the timestamps disagree; name the one to trust with --column");
    }
    return to_whole_ns(*time);
}

double LogReader::number(std::string_view cell, TimeUnit unit) {
    const std::size_t mark = cell.find_first_of(".,");
    const double written = files::parse_decimal(cell).value_or(NAN);
    if (std::isnan(written)) {
        fail(files::quote(cell) + " is not a number" +
             (mark != cell.find_last_of(".,") ? "; " + without_thousands : "") +
             (layout_.separator ? "" : header_limit));
    }
    const double ms = to_whole_ns(written * std::pow(10, static_cast<int>(unit)));
    if (std::abs(ms) > max_ms) {
        fail(files::quote(cell) +
             " is out of range: the limit is 4e12 ms; see --unit for other units");
    }
    if (mark < cell.size() &&
        std::exchange(decimal_mark_, cell[mark]) == (cell[mark] == '.' ? ',' : '.')) {
        fail(files::quote(cell) + " has another decimal mark than the numbers before it");
    }
    return ms;
}

} // namespace pace
