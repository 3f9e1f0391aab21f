#pragma once

#include "files/decimal.hpp"
#include "files/line_reader.hpp"

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace files {

struct FileFormat {
    std::string_view name;
    /// The newest version. All from 1 up to it are accepted.
    int version;
    std::uint64_t max_bytes;
};

/// Reads the shape that all saved files share: the format's name and version, lines of a key and a
/// value, and `end`, by which a truncated file is known. Whatever is wrong is a `FormatError`.
class RecordReader {
public:
    struct Record {
        std::string_view key;
        std::string_view value;
    };

    /// Splits a line after its first word.
    static Record split(std::string_view line);

    RecordReader(std::istream& input, const FileFormat& format);

    /// Returns nothing at `end`. The record is valid until the next call.
    std::optional<Record> next();

    /// Reads the number on the next line, which must have this key.
    template <class Number>
    Number field(std::string_view key, int base = 10) {
        const std::optional<Record> record = next();
        if (!record || record->key != key) {
            fail(quote(key) + " is missing");
        }
        return number<Number>(record->value, base);
    }

    template <class Number>
    Number number(std::string_view text, int base = 10) const {
        const std::optional<Number> value = parse_whole<Number>(text, base);
        if (!value) {
            fail(quote(text) + " is not a whole number, or is out of range");
        }
        return *value;
    }

    int number_between(std::string_view text, int low, int high) const;

    [[noreturn]] void fail(const std::string& cause) const { lines_.fail(cause); }

private:
    LineReader lines_;
};

/// Joins the words into one line of such a file.
std::string record_line(std::initializer_list<std::string_view> words);
/// Puts the format's first line before `lines`, and `end` after them.
std::string record_file(const FileFormat& format, const std::string& lines);

} // namespace files
