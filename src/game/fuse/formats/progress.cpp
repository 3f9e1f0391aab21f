#include "game/fuse/formats/progress.hpp"

#include "files/record_reader.hpp"
#include "game/fuse/date.hpp"
#include "game/fuse/garden.hpp"

#include <algorithm>
#include <limits>

namespace game::fuse {
namespace {

using files::RecordReader;

constexpr files::FileFormat progress_format{"fuse-progress", 1, std::uint64_t{1} << 21};

std::string lines_of(std::string_view key, const Bests& bests) {
    std::string lines;
    for (const auto& [name, best] : bests) {
        lines +=
            files::record_line({key, name, std::to_string(best.stars), std::to_string(best.score)});
    }
    return lines;
}

} // namespace

Best best_of(const Bests& bests, std::string_view name) {
    const auto found = bests.find(name);
    return found == bests.end() ? Best{} : found->second;
}

bool improve(Bests& bests, const std::string& name, Best result) {
    Best& best = bests[name];
    const Best before = best;
    best = {std::clamp(result.stars, best.stars, max_stars), std::max(result.score, best.score)};
    return best != before;
}

std::string to_text(const Progress& progress) {
    std::string text = files::record_file(progress_format, lines_of("garden", progress.gardens) +
                                                               lines_of("daily", progress.dailies));
    if (text.size() > progress_format.max_bytes) {
        throw files::FormatError{"the progress would be too large to read again"};
    }
    return text;
}

void read_progress(std::istream& input, Progress& progress) {
    RecordReader reader{input, progress_format};
    while (const auto record = reader.next()) {
        if (record->key != "garden" && record->key != "daily") {
            reader.fail(files::quote(record->key) + " is neither 'garden' nor 'daily'");
        }
        const auto [name, figures] = RecordReader::split(record->value);
        if (record->key == "daily" && !parse_date(name)) {
            reader.fail(files::quote(name) + " is not a date, such as 2026-12-31");
        }
        const auto [stars, score] = RecordReader::split(figures);
        improve(record->key == "garden" ? progress.gardens : progress.dailies, std::string{name},
                {reader.number_between(stars, 0, max_stars),
                 reader.number_between(score, 0, std::numeric_limits<int>::max())});
    }
}

} // namespace game::fuse
