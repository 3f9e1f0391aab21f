#include "game/fuse/formats/replay_file.hpp"

#include "files/record_reader.hpp"
#include "game/fuse/formats/garden_file.hpp"
#include "game/fuse/round.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

namespace game::fuse {
namespace {

constexpr files::FileFormat replay_format{"fuse-replay", 2, std::uint64_t{1} << 20};

/// The garden's own file, which a replay quotes line by line.
struct GardenFile {
    std::string name;
    std::stringstream text;
};

updater::Recorded<Command> read_command(const files::RecordReader& reader,
                                        const files::RecordReader::Record& record) {
    const auto frame = reader.number<std::uint32_t>(record.key);
    const bool pressed = record.value.starts_with('+');
    const auto name = pressed || record.value.starts_with('-') ? record.value.substr(1) : "";
    const auto button = std::ranges::find(button_names, name) - button_names.begin();
    if (button == std::ssize(button_names)) {
        reader.fail(files::quote(record.value) +
                    " is not a press or a release, such as +left or -bomb");
    }
    return {frame, {static_cast<Button>(button), pressed}};
}

Replay read_heading(files::RecordReader& reader) {
    const int rules = reader.field<int>("rules");
    if (find_rules(rules) == nullptr) {
        reader.fail("it was played by version " + std::to_string(rules) +
                    " of the rules, which this game does not have");
    }
    Replay replay{reader.field<std::uint32_t>("seed"), reader.field<int>("score"),
                  reader.field<std::uint64_t>("hash", 16)};
    replay.rules = rules;
    return replay;
}

/// Takes in the lines that format 1 lacks, and returns whether this record was one of them.
bool read_extra(const files::RecordReader& reader, const files::RecordReader::Record& record,
                Replay& replay, GardenFile& garden) {
    if (record.key == "date") {
        replay.date = parse_date(record.value);
        if (!replay.date) {
            reader.fail(files::quote(record.value) + " is not a date, such as 2026-12-31");
        }
    } else if (record.key == "stars") {
        replay.stars = reader.number_between(record.value, 0, max_stars);
    } else if (record.key == "garden") {
        garden.name = record.value;
    } else if (record.key == "|") {
        garden.text << record.value << '\n';
    } else {
        return false;
    }
    return true;
}

std::optional<Garden> garden_in(GardenFile& file, int rules) {
    if (file.name.empty() != (rules == rules_1.version)) {
        throw files::FormatError{"rules 1 are played without a garden, and later rules in one"};
    }
    try {
        return file.name.empty() ? std::nullopt : std::optional{read_garden(file.text, file.name)};
    } catch (const files::FormatError& error) {
        throw files::FormatError{std::string{"its garden is damaged: "} + error.what()};
    }
}

std::string result_text(const Replay& replay) {
    return "score " + std::to_string(replay.score) +
           (replay.garden ? ", stars " + std::to_string(replay.stars) : "") + " and hash " +
           hash_text(replay.hash);
}

} // namespace

std::string to_text(const Replay& replay) {
    std::ostringstream text;
    text << replay_format.name << ' ' << replay_format.version << "\nrules " << replay.rules
         << "\nseed " << replay.seed << "\nscore " << replay.score << "\nhash "
         << hash_text(replay.hash) << '\n';
    if (replay.date) {
        text << "date " << date_text(*replay.date) << '\n';
    }
    if (replay.garden) {
        text << "stars " << replay.stars << "\ngarden " << replay.garden->name << '\n';
        std::istringstream garden{to_text(*replay.garden)};
        for (std::string line; std::getline(garden, line);) {
            text << "| " << line << '\n';
        }
    }
    for (const auto& [frame, command] : replay.input) {
        text << frame << (command.pressed ? " +" : " -")
             << button_names.at(static_cast<std::size_t>(command.button)) << '\n';
    }
    text << "end\n";
    return text.str();
}

std::string hash_text(std::uint64_t hash) {
    std::ostringstream text;
    text << std::hex << std::setw(16) << std::setfill('0') << hash;
    return text.str();
}

Replay read_replay_heading(std::istream& input) {
    files::RecordReader reader{input, replay_format};
    Replay replay = read_heading(reader);
    GardenFile garden;
    auto record = reader.next();
    while (record && garden.name.empty() && read_extra(reader, *record, replay, garden)) {
        record = reader.next();
    }
    return replay;
}

Replay read_replay(std::istream& input) {
    files::RecordReader reader{input, replay_format};
    Replay replay = read_heading(reader);
    GardenFile garden;
    while (const auto record = reader.next()) {
        if (read_extra(reader, *record, replay, garden)) {
            continue;
        }
        const auto command = read_command(reader, *record);
        if (command.frame < (replay.input.empty() ? 1 : replay.input.back().frame)) {
            reader.fail("frames must count from 1, and never go back");
        }
        replay.input.push_back(command);
    }
    replay.garden = garden_in(garden, replay.rules);
    if (const Replay played = play_through(replay); played != replay) {
        throw files::FormatError{"it is damaged: it states " + result_text(replay) +
                                 ", but plays to " + result_text(played) + " with " +
                                 std::to_string(played.input.size()) + " of its " +
                                 std::to_string(replay.input.size()) + " inputs"};
    }
    return replay;
}

} // namespace game::fuse
