#include "files/record_reader.hpp"

#include <algorithm>

namespace files {

RecordReader::Record RecordReader::split(std::string_view line) {
    const std::size_t gap = std::min(line.find_first_of(" \t"), line.size());
    const std::size_t value = std::min(line.find_first_not_of(" \t", gap), line.size());
    return {line.substr(0, gap), line.substr(value)};
}

RecordReader::RecordReader(std::istream& input, const FileFormat& format)
    : lines_{input, format.max_bytes} {
    const std::optional<std::string_view> line = lines_.next();
    if (!line) {
        throw FormatError{"the file is empty"};
    }
    const Record header = split(*line);
    if (header.key != format.name) {
        fail("it does not begin with " + quote(format.name));
    }
    const int version = number<int>(header.value);
    if (version < 1 || version > format.version) {
        fail("its format is version " + std::to_string(version) + ", which is " +
             (version > format.version ? "newer than this game can read" : "unknown"));
    }
}

std::optional<RecordReader::Record> RecordReader::next() {
    const std::optional<std::string_view> line = lines_.next();
    if (!line || (lines_.unterminated() && *line != "end")) {
        fail("the file is truncated: 'end' is missing");
    }
    if (*line != "end") {
        return split(*line);
    }
    if (lines_.next()) {
        fail("there is more after 'end'");
    }
    return std::nullopt;
}

int RecordReader::number_between(std::string_view text, int low, int high) const {
    const int value = number<int>(text);
    if (value < low || value > high) {
        fail(quote(text) + " is not from " + std::to_string(low) + " to " + std::to_string(high));
    }
    return value;
}

std::string record_line(std::initializer_list<std::string_view> words) {
    std::string line;
    for (const std::string_view word : words) {
        line.append(line.empty() ? "" : " ").append(word);
    }
    return line + '\n';
}

std::string record_file(const FileFormat& format, const std::string& lines) {
    return record_line({format.name, std::to_string(format.version)}) + lines + "end\n";
}

} // namespace files
