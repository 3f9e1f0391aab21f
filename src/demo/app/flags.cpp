#include "demo/app/flags.hpp"

#include "files/streams.hpp"

#include <CLI/CLI.hpp>
#include <SDL_stdinc.h>
#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <numeric>

namespace demo {
namespace {

// Each parser throws `std::invalid_argument` with what it had expected.

std::int64_t parse_whole(std::string_view text, std::int64_t low, std::int64_t high) {
    std::int64_t value = 0;
    const char* const end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), end, value);
    if (result.ec != std::errc{} || result.ptr != end || value < low || value > high) {
        throw std::invalid_argument{fmt::format("a whole number from {} to {}", low, high)};
    }
    return value;
}

updater::Rate parse_rate(std::string text) try {
    constexpr std::int64_t longest = 1'000'000'000'000;
    std::int64_t seconds = 1;
    if (const std::size_t slash = text.find('/'); slash != std::string::npos) {
        seconds = parse_whole(text.substr(slash + 1), 1, longest);
        text.erase(slash);
    } else if (const std::size_t point = text.find('.'); point != std::string::npos) {
        seconds = parse_whole("1" + std::string(text.size() - point - 1, '0'), 1, longest);
        text.erase(point, 1);
    }
    const std::int64_t frames = parse_whole(text, 1, longest);
    const std::int64_t common = std::gcd(frames, seconds);
    return {frames / common, seconds / common};
} catch (const std::invalid_argument&) {
    throw std::invalid_argument{"a rate from 1 to 1000 with terms up to a million, such as 30, "
                                "59.94 or 60000/1001"};
}

template <class Value>
Value parse_word(const std::string& text,
                 std::initializer_list<std::pair<const char*, Value>> words, const char* expected) {
    for (const auto& [word, value] : words) {
        if (SDL_strcasecmp(text.c_str(), word) == 0) {
            return value;
        }
    }
    throw std::invalid_argument{expected};
}

SceneId parse_scene(const std::string& text) {
    for (std::size_t index = 0; index < scene_names.size(); ++index) {
        if (SDL_strcasecmp(text.c_str(), scene_names[index].data()) == 0) {
            return static_cast<SceneId>(index);
        }
    }
    throw std::invalid_argument{"race, bomb, stress or fuse"};
}

updater::Sync parse_sync(const std::string& text) {
    using enum updater::Sync;
    return parse_word<updater::Sync>(text, {{"on", on}, {"off", off}, {"unknown", unknown}},
                                     "on, off or unknown");
}

TimeUnit parse_unit(const std::string& text) {
    using enum TimeUnit;
    return parse_word<TimeUnit>(text, {{"s", s}, {"ms", ms}, {"us", us}, {"ns", ns}},
                                "s, ms, us or ns");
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
        return static_cast<int>(parse_whole(part, 16, 8192));
    };
    return {side(text.substr(0, cross)), side(cross < text.size() ? text.substr(cross + 1) : "")};
} catch (const std::invalid_argument&) {
    throw std::invalid_argument{"a size such as 1280x720, with sides from 16 to 8192"};
}

std::uint32_t parse_seed(const std::string& text) {
    return static_cast<std::uint32_t>(parse_whole(text, 0, UINT32_MAX));
}

std::int64_t parse_count(const std::string& text) {
    return parse_whole(text, 1, 1'000'000'000'000);
}

std::filesystem::path parse_path(const std::string& text) {
    if (text.empty()) {
        throw std::invalid_argument{"a path"};
    }
    return path_from_utf8(text);
}

template <class Value, class Parse>
CLI::Option* add(CLI::App& app, const std::string& name, const char* type, Value& value,
                 Parse parse, const char* help) {
    const auto store = [name, &value, parse](const std::string& text) {
        try {
            value = parse(text);
        } catch (const std::invalid_argument& expected) {
            throw UsageError{
                fmt::format("{}: {} is not {}", name, text::quote(text), expected.what())};
        }
    };
    return app.add_option_function<std::string>(name, store, help)->type_name(type);
}

void add_off_switch(CLI::App& app, const char* name, bool& value, const char* help) {
    app.add_flag_callback(
        name, [&value] { value = false; }, help);
}

void describe(CLI::App& app, Options& options) {
    add(app, "--scene", "NAME", options.scene, parse_scene,
        "Start in race (default), bomb, stress or fuse");
    add(app, "--fps", "RATE", options.fps, parse_rate,
        "The lessons' frame rate, such as 30 (default), 59.94 or 60000/1001");
    add(app, "--seed", "N", options.seed, parse_seed,
        "Lay out the lessons and Score attack from this number");
    add(app, "--size", "WxH", options.size, parse_size,
        "The size of the window or screenshot (default 1280x720)");
    add_off_switch(app, "--no-vsync", options.vsync,
                   "Turn vsync off, and sleep to the display's rate");
    add_off_switch(app, "--no-smoothing", options.smoothing, "Use the refresh times as they come");
    add(app, "--frames", "N", options.frames, parse_count, "Quit after N frames");
    add(app, "--screenshot", "FILE", options.screenshot, parse_path,
        "Save the last frame as a PNG, or as a BMP if FILE ends in .bmp");
    app.add_flag("--headless", options.headless,
                 "Run at full speed with no window; needs --frames or --replay");
    add(app, "--record-trace", "FILE", options.record_trace, parse_path,
        "Save the refresh times, for the pace command");
    add(app, "--replay", "FILE", options.replay, parse_path,
        "Play a round of Fuse back; with --headless, check it");
    add(app, "--garden", "FILE", options.garden, parse_path, "Play a garden of your own in Fuse");
    add(app, "--data-dir", "FOLDER", options.data_dir, parse_path,
        "Where Fuse keeps its scores, progress and options");
}

void describe(CLI::App& pace, PaceOptions& options) {
    add(pace, "TRACE", "FILE", options.trace, parse_path,
        "One time a line, or a log from PresentMon, CapFrameX, OCAT,\nFrameView or MangoHud; - is "
        "standard input")
        ->required();
    add(pace, "--fps", "RATE", options.fps, parse_rate,
        "The loop's frame rate, such as 30, 59.94 or 60000/1001")
        ->required();
    add(pace, "--sync", "WORD", options.sync, parse_sync,
        "Whether vsync was on, off or unknown (default: what the log says)");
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
  time_ms       When it was presented
  steps         How many frames, or updates, the loop ran for it
  frame, alpha  The frames run so far, and the fraction of a frame to draw

Standard error ends with a summary:
  refreshes     The presents that were read
  frames        The frames that the loop ran
  elapsed       The seconds that passed
  dropped       The seconds that the loop gave up after stalls
  refresh_hz    The display's rate, as the loop saw it at the end
  locked        Whether smoothing had locked on to that rate
  hiccups       The presents that ran too many or too few frames
  sync          Whether vsync was on at the end; with it off, nothing is smoothed
  animation_error_raw_ms, animation_error_smoothed_ms
                How uneven motion looks with smoothing off and on, where 0 is even.
                They appear only if the log says when pictures were shown)");
}

} // namespace

std::variant<Options, PaceOptions, Message> parse_command_line(int argc, const char* const* argv) {
    CLI::App app{"Shows the Updater game loop at work.", "updater-demo"};
    app.set_version_flag("--version", "updater-demo " UPDATER_VERSION);
    Options options;
    describe(app, options);
    PaceOptions pace_options;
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
    if (options.replay && options.garden) {
        throw UsageError{"--garden cannot go with --replay, which holds its own garden"};
    }
    if (options.replay || options.garden) {
        if (app.count("--scene") > 0 && options.scene != SceneId::fuse) {
            throw UsageError{fmt::format("{} plays Fuse, and cannot go with another --scene",
                                         options.replay ? "--replay" : "--garden")};
        }
        options.scene = SceneId::fuse;
    }
    if (options.headless && !options.frames && !options.replay) {
        throw UsageError{"--headless needs an end: add --frames N or --replay FILE"};
    }
    return options;
}

std::string rate_text(updater::Rate rate) {
    return fmt::format("{:g}", std::round(rate.per_second() * 100) / 100);
}

} // namespace demo
