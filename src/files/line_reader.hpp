#pragma once

#include "files/printable.hpp"

#include <cstddef>
#include <cstdint>
#include <istream>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace files {

/// A file that cannot be understood. The message names the cause, and the line if there is one.
class FormatError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A place in a file. Both count from 1, and the column counts characters.
struct Position {
    std::uint64_t line = 0;
    std::size_t column = 0;
};

/// Throws a `FormatError` that reads "line L, column C: cause".
[[noreturn]] void fail_at(Position position, const std::string& cause);

/// Reads text as people save it, in constant memory: UTF-8 or UTF-16, with or without a byte order
/// mark, and with any line ending. It skips blank lines and `#` comments, and trims spaces. A
/// no-break space is read as a plain one.
class LineReader {
public:
    /// A longer file is refused.
    explicit LineReader(std::istream& input, std::uint64_t max_bytes = UINT64_MAX);
    ~LineReader();

    /// Returns nothing at the end of the file. The text is UTF-8, and is valid until the next call.
    std::optional<std::string_view> next();
    /// Like `next`, but it skips and trims nothing. A longer line is refused.
    std::optional<std::string_view> next_verbatim(std::size_t max_line_bytes);
    /// Skips blanks and blank lines, and returns whether this character comes next.
    bool continues_with(char character);

    /// Where `part` begins. It must be a piece of the line last read, and may be empty.
    Position position_of(std::string_view part) const;
    /// The number of the line last read, counting from 1.
    std::uint64_t line_number() const { return line_number_; }
    /// Whether the file has ended, with no line ending after the line last read.
    bool unterminated() const { return unterminated_; }
    /// Throws a `FormatError` about the line last read.
    [[noreturn]] void fail(const std::string& cause) const;
    /// Throws a `FormatError` about a piece of the line last read.
    [[noreturn]] void fail_at(std::string_view part, const std::string& cause) const;

private:
    struct Bytes;
    struct Decoder;

    std::unique_ptr<Decoder> decoder_;
    std::string line_;
    std::uint64_t line_number_ = 0;
    bool unterminated_ = false;
};

/// Takes spaces and tabs off both ends.
std::string_view trim(std::string_view text);

std::string replaced(std::string text, std::string_view from, std::string_view to);

} // namespace files
