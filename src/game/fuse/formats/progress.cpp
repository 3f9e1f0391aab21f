#include "game/fuse/formats/progress.hpp"

#include "files/record_reader.hpp"

#include <algorithm>
#include <limits>

namespace game::fuse {
namespace {

using text::RecordReader;

constexpr text::FileFormat format{"fuse-progress", 1, std::uint64_t{1} << 21};
constexpr int most_stars = 3;

void merge(Bests& bests, const Bests& others) {
    for (const auto& [name, best] : others) {
        improve(bests, name, best);
    }
}

std::string lines_of(std::string_view key, const Bests& bests) {
    std::string lines;
    for (const auto& [name, best] : bests) {
        lines +=
            text::record_line({key, name, std::to_string(best.stars), std::to_string(best.score)});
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
    best = {std::clamp(result.stars, best.stars, most_stars), std::max(result.score, best.score)};
    return best != before;
}

void merge(Progress& progress, const Progress& other) {
    merge(progress.gardens, other.gardens);
    merge(progress.dailies, other.dailies);
}

std::string to_text(const Progress& progress) {
    return text::record_file(format, lines_of("garden", progress.gardens) +
                                         lines_of("daily", progress.dailies));
}

Progress read_progress(std::istream& input) {
    RecordReader reader{input, format};
    Progress progress;
    while (const auto record = reader.next()) {
        if (record->key != "garden" && record->key != "daily") {
            reader.fail(text::quote(record->key) + " is neither 'garden' nor 'daily'");
        }
        const auto [name, figures] = RecordReader::split(record->value);
        const auto [stars, score] = RecordReader::split(figures);
        improve(record->key == "garden" ? progress.gardens : progress.dailies, std::string{name},
                {reader.number_between(stars, 0, most_stars),
                 reader.number_between(score, 0, std::numeric_limits<int>::max())});
    }
    return progress;
}

} // namespace game::fuse
