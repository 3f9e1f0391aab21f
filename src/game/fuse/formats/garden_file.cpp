#include "game/fuse/formats/garden_file.hpp"

#include "files/record_reader.hpp"
#include "game/fuse/formats/garden_tiles.hpp"

#include <algorithm>
#include <set>
#include <span>

namespace game::fuse {
namespace {

using files::quote;
using Kind = Condition::Kind;
using Names = std::span<const std::string_view>;

constexpr files::FileFormat garden_format{"fuse-garden", 1, std::uint64_t{1} << 16};
constexpr std::size_t longest_name = 40;
constexpr std::size_t longest_title = 30;
constexpr std::size_t longest_sentence = 110;
constexpr std::size_t most_goals = 3;
constexpr std::size_t most_hints = 12;
constexpr int most_seconds = 600;
constexpr int most_bombs = 9;
constexpr int largest_amount = 999'999;

enum class Key : std::uint8_t { title, about, look, seconds, bombs, tools, goal, star, hint, map };

// Each of these lists is in the order of its enum.
constexpr std::array<std::string_view, 10> key_names{"title", "about", "look", "seconds", "bombs",
                                                     "tools", "goal",  "star", "hint",    "map"};
constexpr std::array<std::string_view, 3> look_names{"day", "dusk", "night"};
constexpr std::array<std::string_view, 10> condition_names{
    "clear",   "pests", "pickups", "chain",   "score",
    "daisies", "bombs", "chains",  "seconds", "unhurt"};
constexpr std::array<std::string_view, 7> cue_names{"start",  "mark", "drop",  "blast",
                                                    "pickup", "slow", "bubble"};
constexpr std::array<std::string_view, 2> tool_names{"slow", "bubble"};
constexpr std::array<std::string_view, 4> control_names{"{walk}", "{bomb}", "{slow}", "{bubble}"};

bool has_amount(Kind kind) {
    return kind >= Kind::chain && kind <= Kind::seconds;
}

template <class Enum>
std::string name_of(Enum value, Names names) {
    return std::string{names[static_cast<std::size_t>(value)]};
}

std::string condition_text(Condition condition) {
    return name_of(condition.kind, condition_names) +
           (has_amount(condition.kind) ? ' ' + std::to_string(condition.amount) : "");
}

std::string safe_name(std::string_view name) {
    std::string safe = lower_case(name.empty() ? "garden" : name.substr(0, longest_name));
    const auto unsafe = [](char letter) {
        return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9') && letter != '_';
    };
    std::ranges::replace_if(safe, unsafe, '-');
    return safe;
}

/// Says why the map makes a condition pointless or impossible. It is empty if all is well.
std::string fault_of(const Garden& garden, Condition condition) {
    int popping = 0;
    int daisies = 0;
    int pests = 0;
    int pickups = 0;
    for_each_cell([&](Point cell) {
        const Tile& tile = garden.tiles[cell];
        popping += pops(tile.plant) ? 1 : 0;
        daisies += tile.plant == Plant::daisy ? 1 : 0;
        pests += tile.creature && tile.creature != Creature::frog ? 1 : 0;
        pickups += tile.pickup != Pickup::none ? 1 : 0;
    });
    switch (condition.kind) {
    case Kind::clear:
        return popping == 0 ? "the map has no plant that pops" : "";
    case Kind::pests:
        return pests == 0 ? "the map has no snail or beetle" : "";
    case Kind::pickups:
        return pickups == 0 ? "the map has no pickup" : "";
    case Kind::daisies:
        return daisies < condition.amount ? "the map has too few daisies" : "";
    default:
        return "";
    }
}

/// Reads one file. It takes words off the front of the current line.
class GardenReader {
public:
    explicit GardenReader(std::istream& input) : lines_{input, garden_format.max_bytes} {}

    Garden read() {
        read_header();
        while (read_setting() != Key::map) {
        }
        if (std::ranges::all_of(garden_.goal, &Condition::is_limit)) {
            fail_at_line(
                "a 'goal' of clear, pests, pickups, chain or score must come before 'map'");
        }
        if (stars_ < garden_.stars.size()) {
            fail_at_line("two 'star' lines must come before 'map'");
        }
        read_map(lines_, garden_);
        if (const auto more = lines_.next()) {
            lines_.fail_at(*more, "there is more after 'end'");
        }
        for (const auto& [condition, position] : conditions_) {
            if (const std::string fault = fault_of(garden_, condition); !fault.empty()) {
                files::fail_at(position, fault);
            }
        }
        return garden_;
    }

private:
    [[noreturn]] void fail_at_line(const std::string& cause) const {
        files::fail_at({std::max<std::uint64_t>(lines_.line_number(), 1), 1}, cause);
    }

    void next_line(const std::string& cause_if_none) {
        const std::optional<std::string_view> line = lines_.next();
        if (!line) {
            fail_at_line(cause_if_none);
        }
        rest_ = *line;
    }

    void end_line() const {
        if (!rest_.empty()) {
            lines_.fail_at(rest_, quote(rest_) + " does not belong on this line");
        }
    }

    std::string_view word() {
        const auto [first, rest] = files::RecordReader::split(rest_);
        rest_ = rest;
        return first;
    }

    std::size_t index_of(std::string_view given, Names names) const {
        const auto found = std::ranges::find(names, lower_case(given));
        if (found == names.end()) {
            std::string known;
            for (const std::string_view name : names) {
                known += (known.empty() ? "" : ", ") + std::string{name};
            }
            lines_.fail_at(given, given.empty() ? "one of these is missing: " + known
                                                : quote(given) + " is not one of: " + known);
        }
        return static_cast<std::size_t>(found - names.begin());
    }

    template <class Enum>
    Enum choice(Names names) {
        return static_cast<Enum>(index_of(word(), names));
    }

    int number(int most) {
        const std::string_view given = word();
        const int value = files::parse_whole<int>(given).value_or(0);
        if (value < 1 || value > most) {
            lines_.fail_at(given,
                           "a whole number from 1 to " + std::to_string(most) + " must stand here");
        }
        return value;
    }

    std::string sentence(std::size_t longest) {
        if (rest_.empty() || files::characters_of(rest_).size() > longest) {
            lines_.fail_at(rest_, "a text of 1 to " + std::to_string(longest) +
                                      " characters must stand here");
        }
        std::string text{rest_};
        std::ranges::replace(text, '\t', ' ');
        const auto control =
            std::ranges::find_if(text, [](unsigned char letter) { return letter < ' '; });
        if (control != text.end()) {
            lines_.fail_at(rest_.substr(static_cast<std::size_t>(control - text.begin())),
                           "a text may not hold a control character");
        }
        rest_.remove_prefix(rest_.size());
        return text;
    }

    void read_header() {
        const std::string cause = "a garden begins with the line 'fuse-garden 1'";
        next_line(cause);
        if (const std::string_view name = word(); lower_case(name) != garden_format.name) {
            lines_.fail_at(name, cause);
        }
        if (const std::string_view version = rest_;
            number(largest_amount) != garden_format.version) {
            lines_.fail_at(version, "this version of the format is newer than the game can read");
        }
        end_line();
    }

    Condition read_condition(bool has_room, const char* cause_if_not) {
        if (!has_room) {
            fail_at_line(cause_if_not);
        }
        const files::Position position = lines_.position_of(rest_);
        const auto kind = choice<Kind>(condition_names);
        const Condition condition{kind, has_amount(kind) ? number(largest_amount) : 0};
        conditions_.emplace_back(condition, position);
        return condition;
    }

    void read_hint() {
        if (garden_.hints.size() == most_hints) {
            fail_at_line("a garden has at most " + std::to_string(most_hints) + " hints");
        }
        const auto cue = choice<Hint::Cue>(cue_names);
        const std::string_view typed = rest_;
        std::string text = sentence(longest_sentence);
        for (std::size_t at = 0; (at = typed.find('{', at)) < typed.size(); ++at) {
            const std::size_t close = std::min(typed.find('}', at), typed.size());
            const std::string_view name = typed.substr(at, close + 1 - at);
            text.replace(at, name.size(), control_names[index_of(name, control_names)]);
        }
        garden_.hints.push_back({cue, text});
    }

    Key read_setting() {
        next_line("the file has no 'map'");
        const auto key = choice<Key>(key_names);
        if (key < Key::goal && !seen_.insert(key).second) {
            fail_at_line(quote(name_of(key, key_names)) + " is given twice");
        }
        switch (key) {
        case Key::title:
            garden_.title = sentence(longest_title);
            break;
        case Key::about:
            garden_.about = sentence(longest_sentence);
            break;
        case Key::look:
            garden_.look = choice<Look>(look_names);
            break;
        case Key::seconds:
            garden_.seconds = number(most_seconds);
            break;
        case Key::bombs:
            garden_.bombs = number(most_bombs);
            break;
        case Key::tools:
            while (!rest_.empty()) {
                (index_of(word(), tool_names) == 0 ? garden_.has_slow : garden_.has_bubble) = true;
            }
            break;
        case Key::goal:
            garden_.goal.push_back(
                read_condition(garden_.goal.size() < most_goals, "a garden has at most 3 goals"));
            break;
        case Key::star:
            garden_.stars[stars_] =
                read_condition(stars_ < garden_.stars.size(), "a garden has only two 'star' lines");
            ++stars_;
            break;
        case Key::hint:
            read_hint();
            break;
        case Key::map:
            break;
        }
        end_line();
        return key;
    }

    files::LineReader lines_;
    std::string_view rest_;
    Garden garden_;
    std::size_t stars_ = 0;
    std::set<Key> seen_;
    std::vector<std::pair<Condition, files::Position>> conditions_;
};

} // namespace

Garden read_garden(std::istream& input, std::string_view name) {
    Garden garden = GardenReader{input}.read();
    garden.name = safe_name(name);
    if (garden.title.empty()) {
        garden.title = garden.name.substr(0, longest_title);
    }
    return garden;
}

std::string to_text(const Garden& garden) {
    std::string lines;
    const auto add = [&](Key key, const std::string& value) {
        if (!value.empty()) {
            lines += name_of(key, key_names) + ' ' + value + '\n';
        }
    };
    add(Key::title, garden.title);
    add(Key::about, garden.about);
    add(Key::look, name_of(garden.look, look_names));
    add(Key::seconds, std::to_string(garden.seconds));
    add(Key::bombs, std::to_string(garden.bombs));
    add(Key::tools, std::string{garden.has_slow ? "slow" : ""} +
                        (garden.has_slow && garden.has_bubble ? " " : "") +
                        (garden.has_bubble ? "bubble" : ""));
    for (const Condition condition : garden.goal) {
        add(Key::goal, condition_text(condition));
    }
    for (const Condition condition : garden.stars) {
        add(Key::star, condition_text(condition));
    }
    for (const Hint& hint : garden.hints) {
        add(Key::hint, name_of(hint.cue, cue_names) + ' ' + hint.text);
    }
    return files::record_file(garden_format, lines + "map\n" + map_text(garden));
}

} // namespace game::fuse
