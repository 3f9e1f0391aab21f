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
      times_{rows_, options.unit.has_value()}, swap_chains_{options} {
    for (std::size_t row = 0; row < layout_.heading_rows; ++row) {
        rows_.next();
    }
    if (layout_.names.size() < 2 && layout_.heading_rows > (layout_.is_plain ? 1U : 0U)) {
        notes_.push_back(fmt::format("lines 1 to {} were taken for headings", rows_.row().line));
    }
}

std::optional<LoggedFrame> LogReader::next() {
    while (rows_.next()) {
        const std::string_view text = rows_.row().text;
        const bool has_comment =
            layout_.is_plain && text.find('#') > text.find_first_of("0123456789");
        const files::Cells cells = files::split_cells(
            text.substr(0, has_comment ? text.find('#') : text.size()), layout_.separator);
        if (cells.empty() || cells == layout_.names) {
            continue; // Logs that were joined repeat their header.
        }
        if (rows_.ahead().empty() && !layout_.is_plain && files::is_footer(cells, above_)) {
            notes_.push_back(
                fmt::format("line {} is no whole frame, and was left out", rows_.row().line));
        } else if (const std::optional<LoggedFrame> frame = frame_of(cells)) {
            times_.add(frame->time);
            return frame;
        }
    }
    samples_.finish();
    swap_chains_.require_one();
    times_.finish();
    return std::nullopt;
}

std::vector<std::string> LogReader::notes() const {
    std::vector<std::string> notes = notes_;
    for (const auto& [count, note] :
         {std::pair{generated_, "generated frames were left out: {}"},
          {intervals_.gaps(), "gaps of missing rows: {}; each counts as one slow picture below"},
          {times_.steps_back(), "places where the time goes back: {}"}}) {
        if (count > 0) {
            notes.push_back(fmt::format(fmt::runtime(note), count));
        }
    }
    return notes;
}

std::optional<LoggedFrame> LogReader::frame_of(const files::Cells& cells) {
    samples_.add(cells);
    if (layout_.is_plain && (cells.size() > 1 || !files::parse_decimal(cells[0]))) {
        rows_.fail(fmt::format("{} is not a number. If it has several columns, choose one with "
                               "--column; a header must lie in the first {} rows. Otherwise {}",
                               files::quote(rows_.row().text), files::RowReader::rows_ahead,
                               without_thousands));
    }
    // OCAT ends its first row with free text about the machine, so that row may be wider.
    const std::size_t width = std::min(cells.size(), std::exchange(above_, cells).size());
    if (layout_.names.size() > 1 && width > layout_.names.size()) {
        rows_.fail(fmt::format("it has {} cells, but the header has {}", cells.size(),
                               layout_.names.size()));
    }
    if (layout_.time >= cells.size()) {
        rows_.fail(fmt::format("it has no time in column {}", layout_.time + 1));
    }
    const auto cell = [&](std::string_view name) {
        const auto column = layout_.columns.find(name);
        return column != layout_.columns.end() && column->second < cells.size()
                   ? cells[column->second]
                   : "";
    };
    const auto figure = [&](std::string_view name) {
        return files::is_missing(cell(name)) ? 0 : number(cell(name));
    };
    if (!swap_chains_.accept({cell("application"), cell("processid"), cell("swapchainaddress")})) {
        return std::nullopt;
    }
    // A present has several rows if the driver made more pictures from it. It counts only once.
    const std::string present = cell(layout_.stamp) + ' ' + cells[layout_.time];
    const std::string type = cell("frametype");
    if (type.empty() || std::exchange(last_present_, present) != present) {
        last_time_ = time_from(cells[layout_.time], column_is_chosen_ ? "" : cell(layout_.stamp));
    }
    if (!files::is_missing(type) && files::simplified(type) != "application") {
        ++generated_;
        return std::nullopt;
    }
    // A time that counts from the call of present is moved on to its return.
    const double in_present =
        layout_.until_shown == "msuntildisplayed" ? figure("msinpresentapi") : 0;
    LoggedFrame frame{.time = to_whole_ns(last_time_ + in_present),
                      .sync = sync_of(cell("syncinterval"))};
    if (const double wait = figure(layout_.until_shown); wait > 0 && cell("dropped") != "1") {
        frame.shown = last_time_ + wait;
    }
    return frame;
}

double LogReader::time_from(std::string_view cell, std::string_view stamp) {
    const bool is_timestamp = layout_.kind == TimeKind::timestamp;
    const bool all_were_whole = decimal_mark_ == 0;
    // The first frame has no frame before it, and so may lack an interval.
    const double value =
        !is_timestamp && !last_value_ && files::is_missing(cell) ? 0 : number(cell, layout_.unit);
    const double before = std::exchange(last_value_, value).value_or(0);
    if (is_timestamp) {
        if (all_were_whole && decimal_mark_ != 0 && value < before && value * 1000 >= before) {
            rows_.fail(files::quote(cell) + " seems to separate its thousands; " +
                       without_thousands);
        }
        return value;
    }
    if (value < 0) {
        rows_.fail(files::quote(cell) + " is negative, and so cannot be an interval");
    }
    const auto time =
        intervals_.advance(layout_.kind == TimeKind::since_last_frame ? value : before, stamp);
    if (!time) {
        rows_.fail(fmt::format("{} and {} disagree; put the rows in order of time, or name the one "
                               "to trust with --column",
                               files::quote(layout_.names[layout_.time]),
                               files::quote(layout_.names[layout_.columns.at(layout_.stamp)])));
    }
    return to_whole_ns(*time);
}

double LogReader::number(std::string_view cell, TimeUnit unit) {
    const std::size_t mark = cell.find_first_of(".,");
    const double written = files::parse_decimal(cell).value_or(NAN);
    if (std::isnan(written)) {
        rows_.fail(files::quote(cell) + " is not a number" +
                   (mark != cell.find_last_of(".,") ? "; " + without_thousands : ""));
    }
    const double ms = to_whole_ns(written * std::pow(10, static_cast<int>(unit)));
    if (std::abs(ms) > max_ms) {
        rows_.fail(files::quote(cell) +
                   " is out of range: the limit is 4e12 ms; see --unit for other units");
    }
    if (mark < cell.size() &&
        std::exchange(decimal_mark_, cell[mark]) == (cell[mark] == '.' ? ',' : '.')) {
        rows_.fail(files::quote(cell) + " has another decimal mark than the numbers before it");
    }
    return ms;
}

} // namespace pace
