#include "demo/app/flags.hpp"

#include "files/decimal.hpp"
#include "files/streams.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <map>
#include <numeric>

namespace demo {
namespace {

// Each parser throws `std::invalid_argument` with what it had expected.

std::int64_t parse_between(std::string_view text, std::int64_t low, std::int64_t high) {
    const auto value = files::parse_whole<std::int64_t>(text);
    if (!value || *value < low || *value > high) {
        throw std::invalid_argument{fmt::format("a whole number from {} to {}", low, high)};
    }
    return *value;
}

updater::Rate parse_rate(std::string text) try {
    constexpr std::int64_t longest = 1'000'000'000'000;
    std::int64_t seconds = 1;
    if (const std::size_t slash = text.find('/'); slash != std::string::npos) {
        seconds = parse_between(text.substr(slash + 1), 1, longest);
        text.erase(slash);
    } else if (const std::size_t point = text.find('.'); point != std::string::npos) {
        seconds = parse_between("1" + std::string(text.size() - point - 1, '0'), 1, longest);
        text.erase(point, 1);
    }
    const std::int64_t frames = parse_between(text, 1, longest);
    const std::int64_t common = std::gcd(frames, seconds);
    return {frames / common, seconds / common};
} catch (const std::invalid_argument&) {
    throw std::invalid_argument{"a rate from 1 to 1000 with terms up to a million, such as 30, "
                                "59.94 or 60000/1001"};
}

/// Makes a parser that takes one of the words, in any case.
template <class Value>
auto one_of(std::map<std::string, Value> words, const char* expected) {
    return [words = std::move(words), expected](const std::string& text) {
        const auto found = words.find(CLI::ignore_case(text));
        return found != words.end() ? found->second : throw std::invalid_argument{expected};
    };
}

std::string parse_name(const std::string& text) {
    if (text.empty()) {
        throw std::invalid_argument{"a name or a number"};
    }
    return text;
}

game::Point parse_size(const std::string& text) try {
    const std::size_t cross = text.find('x');
    const auto side = [](const std::string& part) {
        return static_cast<int>(parse_between(part, 16, 8192));
    };
    return {side(text.substr(0, cross)), side(cross < text.size() ? text.substr(cross + 1) : "")};
} catch (const std::invalid_argument&) {
    throw std::invalid_argument{"a size such as 1280x720, with sides from 16 to 8192"};
}

std::uint32_t parse_seed(const std::string& text) {
    return static_cast<std::uint32_t>(parse_between(text, 0, UINT32_MAX));
}

std::int64_t parse_count(const std::string& text) {
    return parse_between(text, 1, 1'000'000'000'000);
}

std::filesystem::path parse_path(const std::string& text) {
    if (text.empty()) {
        throw std::invalid_argument{"a path"};
    }
    return files::path_from_utf8(text);
}

template <class Value, class Parse>
CLI::Option* add(CLI::App& app, const std::string& name, const char* type, Value& value,
                 Parse parse, const char* help) {
    const auto store = [name, &value, parse](const std::string& text) {
        try {
            value = parse(text);
        } catch (const std::invalid_argument& expected) {
            throw UsageError{
                fmt::format("{}: {} is not {}", name, files::quote(text), expected.what())};
        }
    };
    return app.add_option_function<std::string>(name, store, help)->type_name(type);
}

void add_off_switch(CLI::App& app, const char* name, bool& value, const char* help) {
    app.add_flag_callback(
        name, [&value] { value = false; }, help);
}

void describe(CLI::App& app, Flags& flags) {
    using enum SceneId;
    const auto parse_scene =
        one_of<SceneId>({{"race", race}, {"bomb", bomb}, {"stress", stress}, {"fuse", fuse}},
                        "race, bomb, stress or fuse");
    add(app, "--scene", "NAME", flags.scene, parse_scene,
        "Start in race (default), bomb, stress or fuse");
    add(app, "--fps", "RATE", flags.fps, parse_rate,
        "The lessons' frame rate, such as 30 (default), 59.94 or 60000/1001");
    add(app, "--seed", "N", flags.seed, parse_seed,
        "Lay out the lessons and Score attack from this number");
    add(app, "--size", "WxH", flags.size, parse_size,
        "The size of the window or screenshot (default 1280x720)");
    add_off_switch(app, "--no-vsync", flags.vsync,
                   "Turn vsync off, and sleep to the display's rate");
    add_off_switch(app, "--no-low-latency", flags.low_latency,
                   "In Fuse, read the keys at the start of each refresh");
    add_off_switch(app, "--no-smoothing", flags.smoothing, "Use the refresh times as they come");
    add(app, "--frames", "N", flags.frames, parse_count, "Quit after N frames");
    add(app, "--screenshot", "FILE", flags.screenshot, parse_path,
        "Save the last frame as a PNG, or as a BMP if FILE ends in .bmp");
    app.add_flag("--headless", flags.headless,
                 "Run at full speed with no window; needs --frames or --replay");
    add(app, "--record-trace", "FILE", flags.record_trace, parse_path,
        "Save the refresh times, for the pace command");
    add(app, "--replay", "FILE", flags.replay, parse_path,
        "Play a round of Fuse back; with --headless, check it");
    add(app, "--garden", "FILE", flags.garden, parse_path, "Play a garden of your own in Fuse");
    add(app, "--data-dir", "FOLDER", flags.data_dir, parse_path,
        "Where Fuse keeps its scores, progress and options");
}

void describe(CLI::App& pace, pace::PaceOptions& options) {
    using enum updater::Sync;
    using enum pace::TimeUnit;
    const auto parse_sync = one_of<updater::Sync>({{"on", on}, {"off", off}, {"unknown", unknown}},
                                                  "on, off or unknown");
    const auto parse_unit =
        one_of<pace::TimeUnit>({{"s", s}, {"ms", ms}, {"us", us}, {"ns", ns}}, "s, ms, us or ns");
    add(pace, "TRACE", "FILE", options.trace, parse_path,
        "One time a line, or a log from PresentMon, CapFrameX, OCAT,\n"
        "FrameView, FRAPS or MangoHud; - is standard input")
        ->required();
    add(pace, "--fps", "RATE", options.fps, parse_rate,
        "The loop's frame rate, such as 30, 59.94 or 60000/1001")
        ->required();
    add(pace, "--sync", "WORD", options.sync, parse_sync,
        "Whether vsync was on, off or unknown (default: what the log says, or else assumed on)");
    add_off_switch(pace, "--no-smoothing", options.smoothing,
                   "Print the CSV for the times as they come");
    add(pace, "--plot", "FILE.svg", options.plot, parse_path,
        "Draw the log with smoothing off and on");
    add(pace, "--program", "NAME", options.log.program, parse_name,
        "Which of the log's programs to read, by name or process ID");
    add(pace, "--swap-chain", "ADDRESS", options.log.swap_chain, parse_name,
        "Which of the log's swap chains to read");
    add(pace, "--column", "NAME", options.log.column, parse_name,
        "The column of times in any other table, by name or by number from 1");
    add(pace, "--unit", "UNIT", options.log.unit, parse_unit,
        "The unit of the times: s, ms, us or ns (default: the header's, or ms)");
    pace.add_flag("--intervals", options.log.intervals, "The times are those between frames");
    pace.footer(R"(Example:
  updater-demo pace capture.csv --fps 60 --plot capture.svg > frames.csv

Standard output has a row for each present, which is a picture sent to the display:
  time_ms       When the game woke, as its present returned
  steps         How many frames, or updates, the loop ran for it
  frame, alpha  The frames run so far, and the fraction of a frame to draw

Standard error ends with a summary:
  refreshes     The presents that were read
  frames        The frames that the loop ran
  elapsed       The seconds that passed
  dropped       The seconds that the loop gave up after stalls
  refresh_hz    The rate of the last presents
  locked        Whether smoothing had locked on to that rate
  hiccups       The presents that ran too many or too few frames
  sync          Whether vsync was on at the end; with it off, nothing is smoothed
  animation_error_raw_ms, animation_error_smoothed_ms
                How uneven motion looks with smoothing off and on, where 0 is even.
                They appear only if the log says when pictures were shown)");
}

} // namespace

std::variant<Flags, pace::PaceOptions, Message> parse_command_line(int argc,
                                                                   const char* const* argv) {
    CLI::App app{"Shows the Updater game loop at work.", "updater-demo"};
    app.set_version_flag("--version", "updater-demo " UPDATER_VERSION);
    Flags flags;
    describe(app, flags);
    pace::PaceOptions pace_options;
    CLI::App& pace =
        *app.add_subcommand("pace", "Run the loop over a trace or a frame-time log, and print CSV");
    describe(pace, pace_options);
    try {
        app.parse(argc, argv);
    } catch (const CLI::CallForHelp&) {
        return Message{app.help()};
    } catch (const CLI::CallForVersion& version) {
        return Message{std::string{version.what()} + '\n'};
    } catch (const CLI::ParseError& error) {
        throw UsageError{error.what()};
    }

    if (pace.parsed()) {
        if (!app.parse_order().empty()) {
            throw UsageError{app.parse_order().front()->get_name() + " cannot come before pace"};
        }
        return pace_options;
    }
    if (flags.replay && flags.garden) {
        throw UsageError{"--garden cannot go with --replay, which holds its own garden"};
    }
    if (flags.replay || flags.garden) {
        if (app.count("--scene") > 0 && flags.scene != SceneId::fuse) {
            throw UsageError{fmt::format("{} plays Fuse, and cannot go with another --scene",
                                         flags.replay ? "--replay" : "--garden")};
        }
        flags.scene = SceneId::fuse;
    }
    if (flags.headless && !flags.frames && !flags.replay) {
        throw UsageError{"--headless needs an end: add --frames N or --replay FILE"};
    }
    return flags;
}

} // namespace demo
