#pragma once

#include "files/line_reader.hpp"

#include <cstddef>
#include <cstdint>
#include <deque>
#include <istream>
#include <string>

namespace files {

struct Row {
    std::string text;
    std::uint64_t line = 0;
    /// Whether the file ends within this row.
    bool unterminated = false;
};

/// Reads the rows of a table in constant memory, and shows the first ones in advance so that the
/// header can be found. It skips rows with no content, and comments that begin with `#` or `//`.
class RowReader {
public:
    static constexpr std::size_t head_size = 64;
    static constexpr std::size_t max_row_bytes = std::size_t{1} << 16;

    explicit RowReader(std::istream& input);

    /// The first rows, until `next` takes them.
    const std::deque<Row>& head() const { return head_; }

    /// Moves on to the next row, and returns false at the end of the file.
    bool next();
    const Row& row() const { return row_; }

    /// Throws a `FormatError` about the current row.
    [[noreturn]] void fail(const std::string& cause) const;

private:
    bool read(Row& row);

    LineReader lines_;
    bool ended_ = false;
    std::deque<Row> head_;
    Row row_;
};

} // namespace files
