#include "files/line_reader.hpp"

#include <rapidjson/encodedstream.h>
#include <rapidjson/stringbuffer.h>

#include <algorithm>
#include <array>

namespace files {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr std::string_view no_break_space = "\xC2\xA0";

} // namespace

/// A stream as RapidJSON reads one, with zeros after its end. RapidJSON's own wrapper puts the
/// first bytes back, which a pipe may not allow.
struct LineReader::Bytes {
    using Ch = char;

    const char* Peek4() { // NOLINT(readability-identifier-naming)
        ahead = {first.data(), static_cast<std::size_t>(input.sgetn(first.data(), 4))};
        return first.data();
    }

    char Take() { // NOLINT(readability-identifier-naming)
        const int byte = taken < ahead.size() ? ahead[taken] & 0xFF : input.sbumpc();
        ended = byte == EOF;
        if (!ended && ++taken > limit) {
            throw FormatError{"it is larger than the limit of " + std::to_string(limit / 1024) +
                              " KB"};
        }
        return ended ? '\0' : static_cast<char>(byte);
    }

    std::streambuf& input;
    std::uint64_t limit;
    std::array<char, 4> first{' ', ' ', ' ', ' '};
    std::string_view ahead{};
    std::uint64_t taken = 0;
    bool ended = false;
};

struct LineReader::Decoder {
    Decoder(std::istream& input, std::uint64_t max_bytes) : bytes{*input.rdbuf(), max_bytes} {}

    /// Returns whether a line ending came next.
    bool take_line_ending() {
        const bool had_return = take('\r');
        return take('\n') || had_return;
    }

    bool take(unsigned character) { return text.Peek() == character && text.Take() != 0; }

    /// UTF-8 is not checked, so that a comment in another code page does no harm.
    bool take_character() {
        if (text.GetType() != rapidjson::kUTF8) {
            return rapidjson::Transcoder<rapidjson::AutoUTF<unsigned>,
                                         rapidjson::UTF8<>>::Transcode(text, line);
        }
        line.Put(static_cast<char>(text.Take()));
        return true;
    }

    Bytes bytes;
    rapidjson::AutoUTFInputStream<unsigned, Bytes> text{bytes};
    rapidjson::StringBuffer line;
};

void fail_at(Position position, const std::string& cause) {
    throw FormatError{"line " + std::to_string(position.line) + ", column " +
                      std::to_string(position.column) + ": " + cause};
}

LineReader::LineReader(std::istream& input, std::uint64_t max_bytes)
    : decoder_{std::make_unique<Decoder>(input, max_bytes)} {}

LineReader::~LineReader() = default;

std::optional<std::string_view> LineReader::next() {
    while (next_verbatim(4096)) {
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

bool LineReader::continues_with(char character) {
    while (true) {
        if (decoder_->take_line_ending()) {
            ++line_number_;
        } else if (!decoder_->take(' ') && !decoder_->take('\t')) {
            return decoder_->text.Peek() == static_cast<unsigned>(character);
        }
    }
}

std::optional<std::string_view> LineReader::next_verbatim(std::size_t max_line_bytes) {
    rapidjson::StringBuffer& line = decoder_->line;
    line.Clear();
    ++line_number_;
    while (!decoder_->take_line_ending()) {
        if (decoder_->bytes.ended) {
            unterminated_ = true;
            break;
        }
        if (decoder_->text.Peek() == 0 || !decoder_->take_character()) {
            fail("this is not a text file, or it is damaged");
        }
        if (line.GetSize() > max_line_bytes) {
            fail("the line is longer than " + std::to_string(max_line_bytes / 1024) + " KB");
        }
    }
    // Files that were joined have byte order marks inside too.
    line_ = replaced(replaced(line.GetString(), byte_order_mark, ""), no_break_space, " ");
    return unterminated_ && line_.empty() ? std::nullopt : std::optional<std::string_view>{line_};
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
