#include "pace/layout.hpp"

#include "files/cells.hpp"
#include "files/decimal.hpp"
#include "files/printable.hpp"
#include "pace/units.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace pace {
namespace {

using files::find_column;
using Head = files::Rows;

/// A column of times that a known tool writes.
struct KnownColumn {
    std::string_view name;
    TimeKind kind;
    TimeUnit unit;
    /// The column that counts from this time until the frame was shown.
    std::string_view until_shown;
    /// If the name is a common one, this column must be there too.
    std::string_view beside;
};

/// The first that a log has is used. Intervals come before timestamps, which only check them.
constexpr std::array<KnownColumn, 8> known_columns{{
    // PresentMon, CapFrameX, OCAT and FrameView time each call of present.
    {"MsBetweenPresents", TimeKind::since_last_frame, TimeUnit::ms, "MsUntilDisplayed", ""},
    // PresentMon's "v2 metrics" time the start of each frame.
    {"FrameTime", TimeKind::until_next_frame, TimeUnit::ms, "DisplayLatency", "CPUBusy"},
    {"TimeInSeconds", TimeKind::timestamp, TimeUnit::s, "MsUntilDisplayed", ""},
    {"TimeInMs", TimeKind::timestamp, TimeUnit::ms, "MsUntilDisplayed", ""},
    {"CPUStartTime", TimeKind::timestamp, TimeUnit::ms, "DisplayLatency", ""},
    {"CPUStartQPCTime", TimeKind::timestamp, TimeUnit::ms, "DisplayLatency", ""},
    // FRAPS
    {"Time (ms)", TimeKind::timestamp, TimeUnit::ms, "", "Frame"},
    // MangoHud
    {"elapsed", TimeKind::timestamp, TimeUnit::ns, "", "frametime"},
}};

files::Cells cells_of(std::string_view row, std::optional<char> separator) {
    return separator ? files::split_cells(row, *separator)
                     : files::Cells{std::string{only_cell(row)}};
}

Layout::Column known_time(const files::Cells& names, const KnownColumn& known) {
    return known.beside.empty() || find_column(names, known.beside) ? find_column(names, known.name)
                                                                    : std::nullopt;
}

/// The layout of a table whose header is row `index`, and whose times are in column `time`.
Layout layout_under(const Head& head, std::size_t index, std::optional<char> separator,
                    std::size_t time) {
    const files::Cells names = cells_of(head[index].text, separator);
    Layout layout{.heading_rows = index + 1,
                  .header = head[index].text,
                  .separator = separator,
                  .time = time,
                  .unit = time < names.size() ? unit_in(names[time]) : std::nullopt,
                  .frame_type = find_column(names, "FrameType"),
                  .dropped = find_column(names, "Dropped"),
                  .sync_interval = find_column(names, "SyncInterval"),
                  .program = find_column(names, "Application"),
                  .process_id = find_column(names, "ProcessID"),
                  .swap_chain = find_column(names, "SwapChainAddress")};
    for (const KnownColumn& known : known_columns) {
        if (known_time(names, known) == time) {
            layout.kind = known.kind;
            layout.unit = known.unit;
            layout.until_shown = find_column(names, known.until_shown);
            if (known.until_shown == "MsUntilDisplayed") {
                layout.in_present = find_column(names, "MsInPresentAPI");
            }
        }
    }
    const auto stamp = std::ranges::find_if(names, [&](std::string_view name) {
        return files::simplified(name).starts_with(
            layout.kind == TimeKind::until_next_frame ? "cpustart" : "timein");
    });
    if (stamp != names.end()) {
        layout.stamp = find_column(names, *stamp);
        layout.stamp_ms = stamp->ends_with("QPC") ? 0 : unit_in(*stamp) == TimeUnit::s ? 1000 : 1;
    }
    if (index + 1 < head.size()) {
        // Some tables have a row of units under the names.
        const files::Cells below = cells_of(head[index + 1].text, separator);
        if (time < below.size() && !files::looks_numeric(below[time]) && unit_in(below[time])) {
            layout.unit = unit_in(below[time]);
            ++layout.heading_rows;
        }
    }
    return layout;
}

/// Finds the first row in which `find_time(names)` finds a column.
template <class FindTime>
std::optional<Layout> layout_by_header(const Head& head, FindTime find_time) {
    for (std::size_t index = 0; index < head.size(); ++index) {
        const std::string& row = head[index].text;
        for (const std::optional<char> separator :
             {std::optional<char>{}, files::separator_of(row)}) {
            if (const Layout::Column time = find_time(cells_of(row, separator))) {
                return layout_under(head, index, separator, *time);
            }
        }
    }
    return std::nullopt;
}

/// Takes all that is above the first row of the table with a number in the column for headings.
Layout layout_by_position(const Head& head, std::optional<char> separator, std::size_t time) {
    const auto first = std::ranges::find_if(head, [&](const files::Row& row) {
        const files::Cells cells = cells_of(row.text, separator);
        return time < cells.size() && files::looks_numeric(cells[time]) &&
               (!separator || row.text.find(*separator) != std::string::npos);
    });
    if (first == head.begin()) {
        return {.separator = separator, .time = time};
    }
    // If there is no number at all, the second row is the one to complain of.
    const auto header = first == head.end() ? 0 : first - head.begin() - 1;
    return layout_under(head, static_cast<std::size_t>(header), separator, time);
}

[[noreturn]] void fail_for_column(const Head& head, const std::string& column) {
    files::Cells widest;
    for (const files::Row& row : head) {
        files::Cells cells = cells_of(row.text, files::separator_of(row.text));
        if (cells.size() > widest.size()) {
            widest = std::move(cells);
        }
    }
    std::string names;
    for (const std::string_view name : widest) {
        names.append(names.empty() ? "" : ", ").append(name);
    }
    throw files::FormatError{"it has no column " + files::quote(column) +
                             "; its columns are: " + files::printable(names, 1000)};
}

Layout chosen_layout(const Head& head, const std::string& column) {
    if (const std::size_t number = files::parse_whole<std::size_t>(column).value_or(0);
        number > 0) {
        // In rows of numbers a comma may be a decimal mark, so a semicolon or a tab counts first.
        const std::string& last =
            head[head.size() - (head.size() > 2 ? 2 : 1)].text; // The very last may be a footer.
        const std::size_t sure = last.find_first_of(";\t");
        const auto separator = sure < last.size() ? last[sure] : files::separator_of(last);
        if (number <= cells_of(last, separator).size()) {
            return layout_by_position(head, separator, number - 1);
        }
    } else if (auto layout = layout_by_header(
                   head, [&](const files::Cells& names) { return find_column(names, column); })) {
        return std::move(*layout);
    }
    fail_for_column(head, column);
}

/// Whether the rows have commas, and count up by one before them, as `1,16`, `2,17`, `3,16` do.
bool counts_before_commas(const Head& head) {
    const auto count = [](const files::Row& row) {
        return files::parse_decimal(row.text.substr(0, row.text.find(','))).value_or(NAN);
    };
    const auto breaks_off = [&](const files::Row& row, const files::Row& next) {
        return count(next) != count(row) + 1 || next.text.find(',') == std::string::npos;
    };
    return head.size() > 2 && std::ranges::adjacent_find(head, breaks_off) == head.end();
}

Layout recognised_layout(const Head& head) {
    const auto find_time = [](const files::Cells& names) -> Layout::Column {
        for (const KnownColumn& known : known_columns) {
            if (const Layout::Column time = known_time(names, known)) {
                return time;
            }
        }
        return std::nullopt;
    };
    return layout_by_header(head, find_time).value_or(layout_by_position(head, std::nullopt, 0));
}

} // namespace

Layout find_layout(const Head& head, const LogOptions& options) {
    if (head.empty()) {
        return {};
    }
    if (!options.column && !options.unit && counts_before_commas(head)) {
        throw files::FormatError{files::quote(head[1].text) +
                                 " may be two columns or one decimal; add --column 2 for the first "
                                 "reading, or --unit ms for the second"};
    }
    Layout layout = options.column ? chosen_layout(head, *options.column) : recognised_layout(head);
    layout.unit = options.unit ? options.unit : layout.unit;
    if (options.intervals && layout.kind == TimeKind::timestamp) {
        layout.kind = TimeKind::since_last_frame;
    }
    if (options.program && !layout.program && !layout.process_id) {
        throw files::FormatError{"it names no programs, so --program has nothing to choose from"};
    }
    if (options.swap_chain && !layout.swap_chain) {
        throw files::FormatError{
            "it names no swap chains, so --swap-chain has nothing to choose from"};
    }
    return layout;
}

std::string_view only_cell(std::string_view row) {
    row = files::trim(row);
    if (!files::is_spreadsheet_error(row.substr(row.starts_with('"') ? 1 : 0))) {
        row = files::trim(row.substr(0, row.find('#')));
    }
    row = row.substr(0, row.find_last_not_of(",; \t") + 1);
    const bool quoted = row.size() >= 2 && row.starts_with('"') && row.ends_with('"');
    return files::trim(quoted ? row.substr(1, row.size() - 2) : row);
}

} // namespace pace
