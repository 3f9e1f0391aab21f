#pragma once

#include "files/cells.hpp"
#include "files/row_reader.hpp"
#include "pace/options.hpp"

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>

namespace pace {

/// What the numbers in a log's time column mean.
enum class TimeKind : std::uint8_t { timestamp, since_last_frame, until_next_frame };

/// Where a log keeps what `pace` needs.
struct Layout {
    /// The number of rows above the first frame.
    std::size_t heading_rows = 0;
    char separator = ',';
    /// A plain trace has one time a line, and nothing else.
    bool is_plain = false;
    /// The header, if there is one, and the index of each column by its simplified name.
    files::Cells names{};
    std::map<std::string, std::size_t, std::less<>> columns{};

    std::size_t time = 0;
    TimeKind kind = TimeKind::timestamp;
    TimeUnit unit = TimeUnit::ms;
    /// The column of milliseconds from the frame's time until it reached the screen.
    std::string_view until_shown{};
    /// The column of timestamps beside one of intervals.
    std::string stamp{};
};

/// Works out the layout from the first rows of a log. Throws a `files::FormatError` if the log
/// lacks a column that the options ask for, or is ambiguous.
Layout find_layout(const files::Rows& head, const LogOptions& options);

} // namespace pace
