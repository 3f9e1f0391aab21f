#include "files/line_reader.hpp"

#include <algorithm>
#include <utility>

namespace text {
namespace {

constexpr int end_of_file = -1;
constexpr int no_break_space = 0xA0;
constexpr int byte_order_mark = 0xFEFF;
constexpr std::string_view utf8_byte_order_mark = "\xEF\xBB\xBF";

bool is_printable(char letter) {
    return letter >= ' ' && letter <= '~';
}

bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80;
}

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
    std::string_view before = std::string_view{line_}.substr(0, offset);
    if (before.starts_with(utf8_byte_order_mark)) {
        before.remove_prefix(utf8_byte_order_mark.size());
    }
    const auto continuations = std::ranges::count_if(before, continues_character);
    return {line_number_, before.size() - static_cast<std::size_t>(continuations) + 1};
}

void LineReader::fail_at(std::string_view part, const std::string& cause) const {
    text::fail_at(position_of(part), cause);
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

/// Turns UTF-16 into UTF-8. Each half of a surrogate pair, as of an emoji, becomes a `?`.
void LineReader::append(int unit) {
    const auto byte = [](int bits) { return static_cast<char>(bits); };
    if (encoding_ == Encoding::bytes || unit < 0x80) {
        line_ += byte(unit);
    } else if (unit == no_break_space) {
        line_ += ' ';
    } else if (unit < 0x800) {
        line_ += {byte(0xC0 | unit >> 6), byte(0x80 | (unit & 0x3F))};
    } else if (unit >= 0xD800 && unit < 0xE000) {
        line_ += '?';
    } else if (unit != byte_order_mark) {
        line_ +=
            {byte(0xE0 | unit >> 12), byte(0x80 | (unit >> 6 & 0x3F)), byte(0x80 | (unit & 0x3F))};
    }
}

std::optional<std::string_view> LineReader::next_verbatim() {
    line_.clear();
    ++line_number_;
    int unit = next_unit();
    if (std::exchange(after_return_, false) && unit == '\n') {
        unit = next_unit();
    }
    for (; unit != end_of_file && unit != '\n' && unit != '\r'; unit = next_unit()) {
        if (unit == 0) {
            fail("this is not a text file");
        }
        if (line_.size() >= max_line_bytes_) {
            fail("the line is longer than " + std::to_string(max_line_bytes_ / 1024) + " KB");
        }
        append(unit);
    }
    after_return_ = unit == '\r';
    unterminated_ = unit == end_of_file;
    if (unterminated_ && line_.empty()) {
        return std::nullopt;
    }
    return line_;
}

std::string_view trim(std::string_view text) {
    const auto is_visible = [](char letter) { return letter != ' ' && is_printable(letter); };
    if (!text.empty() && is_visible(text.front()) && is_visible(text.back())) {
        return text;
    }
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view blank : {" ", "\t", "\x1A", "\xC2\xA0", "\xEF\xBB\xBF"}) {
            text.remove_prefix(text.starts_with(blank) ? blank.size() : 0);
            text.remove_suffix(text.ends_with(blank) ? blank.size() : 0);
        }
    }
    return text;
}

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 40;
    std::string quoted = "'";
    for (const char letter : text.substr(0, longest)) {
        quoted += is_printable(letter) ? letter : letter == '\t' ? ' ' : '?';
    }
    return quoted + (text.size() > longest ? "...'" : "'");
}

} // namespace text
