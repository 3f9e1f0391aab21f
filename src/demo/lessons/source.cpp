#include "demo/lessons/source.hpp"

#include "demo/paint/assets.hpp"
#include "files/line_reader.hpp"

#include <algorithm>
#include <stdexcept>

namespace demo {

std::vector<std::string_view> lines_of_source(std::string_view file) {
    const std::span<const unsigned char> bytes = asset(file);
    std::string_view rest{reinterpret_cast<const char*>(bytes.data()), bytes.size()};
    std::vector<std::string_view> lines;
    for (std::size_t end = 0; (end = rest.find('\n')) != rest.npos; rest.remove_prefix(end + 1)) {
        lines.push_back(rest.substr(0, end));
    }
    return lines;
}

std::vector<std::string_view> cut_out(std::span<const Passage> passages) {
    std::vector<std::string_view> cut;
    for (const Passage& passage : passages) {
        const std::vector<std::string_view> lines = lines_of_source(passage.file);
        auto line = std::ranges::find_if(lines, [&](std::string_view text) {
            return files::trim(text).starts_with(passage.start);
        });
        if (line == lines.end()) {
            throw std::logic_error{"the source has no line " + std::string{passage.start}};
        }
        const std::size_t indent = line->find_first_not_of(' ');
        std::ptrdiff_t depth = 0;
        do {
            depth += std::ranges::count(*line, '{') - std::ranges::count(*line, '}');
            if (!files::trim(*line).empty()) {
                cut.push_back(line->substr(indent));
            }
        } while (depth > 0 && ++line != lines.end());
    }
    return cut;
}

void draw_code(Canvas& canvas, std::span<const Passage> passages, std::string_view lit, Box box,
               float size) {
    using namespace palette;
    const std::vector<std::string_view> lines = cut_out(passages);
    const float pitch = std::min(box.h / real(lines.size()), size * 1.4F);
    for (Box row{box.x, box.y, box.w, pitch}; const std::string_view line : lines) {
        const bool is_lit = !lit.empty() && line.find(lit) != line.npos;
        if (is_lit) {
            canvas.panel(row, 5, steel);
        }
        const std::size_t indent = line.find_first_not_of(' ');
        const std::string_view code = line.substr(0, line.find("//")).substr(indent);
        Vec at{row.x + 8 + real(indent) * size / 3, row.centre().y};
        at.x += canvas.text(code, at, size, is_lit ? sun : cream);
        canvas.text(line.substr(indent + code.size()), at, size, leaf);
        row.y += pitch;
    }
}

} // namespace demo
