#pragma once

#include "files/row_reader.hpp"
#include "pace/options.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace pace {

/// What the numbers in a log's time column mean.
enum class TimeKind : std::uint8_t { timestamp, since_last_frame, until_next_frame };

/// Where a log keeps what `pace` needs.
struct Layout {
    /// An index from 0, if the log has such a column.
    using Column = std::optional<std::size_t>;

    /// The number of rows above the first frame.
    std::size_t heading_rows = 0;
    /// The row that names the columns, if there is one.
    std::string header{};
    /// A plain trace, which has one time a line, has no separator.
    std::optional<char> separator{};

    std::size_t time = 0;
    TimeKind kind = TimeKind::timestamp;
    /// If nothing states the unit, it is milliseconds.
    std::optional<TimeUnit> unit{};

    /// The milliseconds from the frame's time until it reached the screen.
    Column until_shown{};
    /// The milliseconds from the frame's time until present returned.
    Column in_present{};
    Column frame_type{};
    Column dropped{};
    Column sync_interval{};
    Column program{};
    Column process_id{};
    Column swap_chain{};
    /// The timestamps beside a column of intervals, and their unit in ms, or 0 if none is named.
    Column stamp{};
    double stamp_ms = 0;
};

/// Works out the layout from the first rows of a log. Throws a `files::FormatError` if the log
/// lacks a column that the options ask for, or is ambiguous.
Layout find_layout(const files::Rows& head, const LogOptions& options);

/// The content of a plain trace's row, without a comment, quotes, or empty cells after it.
std::string_view only_cell(std::string_view row);

} // namespace pace
