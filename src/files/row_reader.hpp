#pragma once

#include "files/line_reader.hpp"

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>

namespace files {

struct Row {
    std::string text;
    std::uint64_t line = 0;
};

using Rows = std::deque<Row>;

/// The separator for a single column, whose rows may end in empty cells. A comma is a decimal mark
/// there, unless a heading or a number with a point has one.
char lone_separator(const Rows& head);
/// Whether the rows have commas, and count up by one before them, as `1,16`, `2,17`, `3,16` do.
bool counts_before_commas(const Rows& head);

/// Reads the rows of a table in constant memory, and shows the next ones in advance so that the
/// header can be found. It skips rows with no content, and comments that begin with `#` or `//`.
class RowReader {
public:
    static constexpr std::size_t rows_ahead = 1000;
    static constexpr std::size_t max_row_bytes = std::size_t{1} << 16;

    /// The rows in `first` come before those in `lines`.
    RowReader(LineReader& lines, Rows first);

    /// The rows that come next. It is empty only at the last row.
    const Rows& ahead() const { return ahead_; }

    /// Moves on to the next row, and returns false at the end of the file.
    bool next();
    const Row& row() const { return row_; }

    /// Throws a `FormatError` about the current row.
    [[noreturn]] void fail(const std::string& cause) const;

private:
    void read_ahead();

    LineReader& lines_;
    Rows ahead_;
    Row row_{.text = {}, .line = 1};
};

} // namespace files
