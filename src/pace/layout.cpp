#include "pace/layout.hpp"

#include "files/decimal.hpp"
#include "pace/units.hpp"

#include <algorithm>
#include <array>

namespace pace {
namespace {

using files::Cells;
using files::find_column;
using files::Row;
using files::Rows;
using files::split_cells;
using Column = std::optional<std::size_t>;

/// A column of times that a known tool writes.
struct KnownColumn {
    std::string_view name;
    TimeKind kind;
    TimeUnit unit;
    std::string_view until_shown;
    /// If the name is a common one, this column must be there too.
    std::string_view beside;

    Column in(const Cells& names) const {
        return beside.empty() || find_column(names, beside) ? find_column(names, name) : Column{};
    }
};

/// The first that a log has is used. Intervals come before timestamps, which only check them.
constexpr std::array<KnownColumn, 8> known_columns{{
    // PresentMon, CapFrameX, OCAT and FrameView time each call of present.
    {"MsBetweenPresents", TimeKind::since_last_frame, TimeUnit::ms, "msuntildisplayed", ""},
    // PresentMon's "v2 metrics" time the start of each frame.
    {"FrameTime", TimeKind::until_next_frame, TimeUnit::ms, "displaylatency", "CPUBusy"},
    {"TimeInSeconds", TimeKind::timestamp, TimeUnit::s, "msuntildisplayed", ""},
    {"TimeInMs", TimeKind::timestamp, TimeUnit::ms, "msuntildisplayed", ""},
    {"CPUStartTime", TimeKind::timestamp, TimeUnit::ms, "displaylatency", ""},
    {"CPUStartQPCTime", TimeKind::timestamp, TimeUnit::ms, "displaylatency", ""},
    // FRAPS
    {"Time (ms)", TimeKind::timestamp, TimeUnit::ms, "", "Frame"},
    // MangoHud
    {"elapsed", TimeKind::timestamp, TimeUnit::ns, "", "frametime"},
}};

/// The layout of a table whose header is row `index`, and whose times are in column `time`.
Layout layout_under(const Rows& head, std::size_t index, char separator, std::size_t time) {
    Layout layout{.heading_rows = index + 1,
                  .separator = separator,
                  .names = split_cells(head[index].text, separator),
                  .time = time};
    const Cells& names = layout.names;
    layout.unit = unit_in(time < names.size() ? names[time] : "").value_or(TimeUnit::ms);
    for (const KnownColumn& known : known_columns) {
        if (known.in(names) == time) {
            layout.kind = known.kind;
            layout.unit = known.unit;
            layout.until_shown = known.until_shown;
        }
    }
    for (std::size_t column = names.size(); column-- > 0;) {
        const std::string name = files::simplified(names[column]);
        layout.columns[name] = column;
        if (column != time &&
            name.starts_with(layout.kind == TimeKind::until_next_frame ? "cpustart" : "timein")) {
            layout.stamp = name;
        }
    }
    layout.columns.erase("");
    // Some tables have a row of units under the names.
    const Cells below = split_cells(index + 1 < head.size() ? head[index + 1].text : "", separator);
    if (time < below.size() && !files::looks_numeric(below[time]) && unit_in(below[time])) {
        layout.unit = *unit_in(below[time]);
        ++layout.heading_rows;
    }
    return layout;
}

/// Finds the first row in which `find_time(names)` finds a column.
template <class FindTime>
std::optional<Layout> layout_by_header(const Rows& head, FindTime find_time) {
    const char lone = lone_separator(head);
    for (std::size_t index = 0; index < head.size(); ++index) {
        const std::string& row = head[index].text;
        for (const char separator : {lone, files::separator_of(row).value_or(lone)}) {
            if (const Column time = find_time(split_cells(row, separator))) {
                return layout_under(head, index, separator, *time);
            }
        }
    }
    return std::nullopt;
}

/// Takes for headings all that is above the first row of `width` cells with a number in the column.
Layout layout_by_position(const Rows& head, char separator, std::size_t time, std::size_t width) {
    const auto first = std::ranges::find_if(head, [&](const Row& row) {
        const Cells cells = split_cells(row.text, separator);
        return cells.size() >= width && files::looks_numeric(cells[time]);
    });
    if (first == head.begin()) {
        return {.separator = separator, .time = time};
    }
    // If there is no number at all, the second row is the one to complain of.
    const auto header = first == head.end() ? 0 : first - head.begin() - 1;
    return layout_under(head, static_cast<std::size_t>(header), separator, time);
}

Layout chosen_layout(const Rows& head, const std::string& column) {
    if (const std::size_t number = files::parse_whole<std::size_t>(column).value_or(0);
        number > 0) {
        // The very last row may be a footer.
        const std::string& row = head[head.size() - (head.size() > 2 ? 2 : 1)].text;
        // In rows of numbers a comma may be a decimal mark, so a semicolon or a tab counts first.
        const std::size_t sure = row.find_first_of(";\t");
        const char separator =
            sure < row.size() ? row[sure] : files::separator_of(row).value_or(';');
        if (const std::size_t width = split_cells(row, separator).size(); number <= width) {
            return layout_by_position(head, separator, number - 1,
                                      number == 1 && width > 1 ? 2 : number);
        }
    } else if (auto layout = layout_by_header(
                   head, [&](const Cells& names) { return find_column(names, column); })) {
        return std::move(*layout);
    }
    const Row widest = std::ranges::max(head, {}, [](const Row& row) {
        return split_cells(row.text, files::separator_of(row.text).value_or(',')).size();
    });
    throw files::FormatError{"it has no column " + files::quote(column) +
                             "; its columns are: " + files::printable(widest.text, 1000)};
}

Layout recognised_layout(const Rows& head) {
    const auto find_time = [](const Cells& names) {
        const auto known = std::ranges::find_if(
            known_columns, [&](const KnownColumn& column) { return column.in(names).has_value(); });
        return known == known_columns.end() ? Column{} : known->in(names);
    };
    std::optional<Layout> layout = layout_by_header(head, find_time);
    if (!layout) {
        layout = layout_by_position(head, lone_separator(head), 0, 1);
        layout->is_plain = true;
    }
    return *layout;
}

} // namespace

Layout find_layout(const Rows& head, const LogOptions& options) {
    if (head.empty()) {
        return {};
    }
    if (!options.column && !options.unit && counts_before_commas(head)) {
        throw files::FormatError{files::quote(head[1].text) +
                                 " may be two columns or one decimal; add --column 2 for the first "
                                 "reading, or --unit ms for the second"};
    }
    Layout layout = options.column ? chosen_layout(head, *options.column) : recognised_layout(head);
    layout.unit = options.unit.value_or(layout.unit);
    if (options.intervals && layout.kind == TimeKind::timestamp) {
        layout.kind = TimeKind::since_last_frame;
    }
    return layout;
}

} // namespace pace
