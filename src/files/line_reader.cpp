#include "files/line_reader.hpp"

#include <utf8/cpp17.h>

#include <algorithm>
#include <utility>

namespace files {
namespace {

constexpr int end_of_file = -1;
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr std::string_view no_break_space = "\xC2\xA0";

} // namespace

void fail_at(Position position, const std::string& cause) {
    throw FormatError{"line " + std::to_string(position.line) + ", column " +
                      std::to_string(position.column) + ": " + cause};
}

LineReader::LineReader(std::istream& input, std::uint64_t max_bytes, std::size_t max_line_bytes)
    : input_{input}, max_bytes_{max_bytes}, max_line_bytes_{max_line_bytes} {
    const int first = next_byte();
    const int second = next_byte();
    if ((first == 0xFF && second == 0xFE) || (first > 0 && second == 0)) {
        encoding_ = Encoding::utf16_little;
    } else if ((first == 0xFE && second == 0xFF) || (first == 0 && second > 0)) {
        encoding_ = Encoding::utf16_big;
    }
    for (const int byte : {second, first}) {
        if (byte != end_of_file) {
            unread_ += static_cast<char>(byte);
        }
    }
}

std::optional<std::string_view> LineReader::next() {
    while (next_verbatim()) {
        const std::string_view line = trim(std::string_view{line_}.substr(0, line_.find('#')));
        if (!line.empty()) {
            return line;
        }
    }
    return std::nullopt;
}

Position LineReader::position_of(std::string_view part) const {
    const std::size_t offset = part.data() == nullptr
                                   ? line_.size()
                                   : static_cast<std::size_t>(part.data() - line_.data());
    return {line_number_, characters_of(line_.substr(0, offset)).size() + 1};
}

void LineReader::fail_at(std::string_view part, const std::string& cause) const {
    files::fail_at(position_of(part), cause);
}

void LineReader::fail(const std::string& cause) const {
    throw FormatError{"line " + std::to_string(line_number_) + ": " + cause};
}

int LineReader::next_byte() {
    if (!unread_.empty()) {
        const auto byte = static_cast<unsigned char>(unread_.back());
        unread_.pop_back();
        return byte;
    }
    const int byte = input_.rdbuf()->sbumpc();
    if (byte != end_of_file && ++bytes_read_ > max_bytes_) {
        throw FormatError{"it is larger than the limit of " + std::to_string(max_bytes_ / 1024) +
                          " KB"};
    }
    return byte;
}

int LineReader::next_unit() {
    const int first = next_byte();
    if (encoding_ == Encoding::bytes || first == end_of_file) {
        return first;
    }
    const int second = next_byte();
    if (second == end_of_file) {
        fail("the file ends in the middle of a UTF-16 character");
    }
    return encoding_ == Encoding::utf16_little ? second << 8 | first : first << 8 | second;
}

void LineReader::decode() try {
    if (encoding_ == Encoding::bytes) {
        line_.resize(units_.size());
        std::ranges::transform(units_, line_.begin(),
                               [](char16_t byte) { return static_cast<char>(byte); });
    } else {
        line_ = utf8::utf16to8(units_);
    }
    // Files that were joined have byte order marks inside too.
    line_ = replaced(replaced(std::move(line_), byte_order_mark, ""), no_break_space, " ");
} catch (const utf8::invalid_utf16&) {
    fail("the line holds half of a UTF-16 character");
}

std::optional<std::string_view> LineReader::next_verbatim() {
    units_.clear();
    ++line_number_;
    int unit = next_unit();
    if (std::exchange(after_return_, false) && unit == '\n') {
        unit = next_unit();
    }
    for (; unit != end_of_file && unit != '\n' && unit != '\r'; unit = next_unit()) {
        if (unit == 0) {
            fail("this is not a text file");
        }
        if (units_.size() >= max_line_bytes_) {
            fail("the line is longer than " + std::to_string(max_line_bytes_ / 1024) + " KB");
        }
        units_ += static_cast<char16_t>(unit);
    }
    decode();
    after_return_ = unit == '\r';
    unterminated_ = unit == end_of_file;
    if (unterminated_ && line_.empty()) {
        return std::nullopt;
    }
    return line_;
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view blanks = " \t\x1A"; // The last ends a file of DOS.
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != text.npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

} // namespace files
