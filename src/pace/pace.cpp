#include "pace/pace.hpp"

#include "files/disk.hpp"
#include "files/streams.hpp"
#include "pace/paced_loop.hpp"
#include "pace/plot.hpp"
#include "pace/readouts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <utility>

namespace pace {
namespace {

std::string_view name_of(updater::Sync sync) {
    return sync == updater::Sync::on ? "on" : sync == updater::Sync::off ? "off" : "unknown";
}

/// Runs a log through two loops, with smoothing off and on, and keeps what the report needs.
class Study {
public:
    explicit Study(const PaceOptions& options) : options_{options} {}

    /// Returns the frame's row of CSV.
    std::string add(LoggedFrame frame) {
        sync_ = frame.sync = options_.sync.value_or(frame.sync);
        always_unsynced_ = always_unsynced_ && sync_ == updater::Sync::off;
        assumed_vsync_ = assumed_vsync_ || sync_ == updater::Sync::unknown;
        const double before = in_seconds(raw_.loop().elapsed());
        find_refresh(frame.time);
        const PacedLoop::Step raw = raw_.run(frame, refresh_);
        const PacedLoop::Step smoothed = smoothed_.run(frame, refresh_);
        const double seconds = in_seconds(raw_.loop().elapsed());
        if (seconds - before > worst_length_) {
            worst_start_ = before;
            worst_length_ = seconds - before;
        }
        if (options_.plot && refreshes_ > 0) {
            motion_.raw.add(seconds, raw.drawn);
            motion_.smoothed.add(seconds, smoothed.drawn);
        }
        if (options_.plot && raw.error && smoothed.error) {
            errors_.raw.add(seconds, *raw.error);
            errors_.smoothed.add(seconds, *smoothed.error);
        }
        const std::int64_t steps = (options_.smoothing ? smoothed : raw).frames;
        ++refreshes_;
        return fmt::format("{},{},{},{:.9f}\n", frame.time, steps, loop().frame(), loop().alpha());
    }

    /// Says in plain sentences what the figures come to.
    std::string answer() const {
        const double seconds = in_seconds(loop().elapsed());
        if (seconds == 0) {
            return "The log is too short to judge.\n";
        }
        return fmt::format(
            "The game made {:.1f} pictures a second on average, for {:.1f} s.\n"
            "Its worst moment came after {:.1f} s, when one picture took {:.1f} ms.\n{}{}\n",
            static_cast<double>(refreshes_ - 1) / seconds, seconds, worst_start_,
            worst_length_ * 1000,
            assumed_vsync_ ? "The log does not say whether vsync was on, so it is assumed to have "
                             "been; if it was off, add --sync off.\n"
                           : "",
            verdict(seconds));
    }

    std::string summary() const {
        const updater::Stats stats = loop().stats();
        const double period = in_seconds(stats.refresh_period);
        std::string line = fmt::format(
            "refreshes={} frames={} elapsed={:.3f} dropped={:.3f} refresh_hz={:.3f} locked={} "
            "hiccups={} sync={}",
            refreshes_, loop().frame(), in_seconds(loop().elapsed()), in_seconds(stats.dropped),
            period > 0 ? 1 / period : 0, stats.locked ? "yes" : "no", paced().hiccups(),
            name_of(sync_));
        if (raw_.knows_when_shown()) {
            line += fmt::format(" animation_error_raw_ms={:.3f} animation_error_smoothed_ms={:.3f}",
                                raw_.error(), smoothed_.error());
        }
        return line + '\n';
    }

    std::string plot(const std::string& program) {
        const auto remark = [](const PacedLoop& paced) {
            return fmt::format(": the size of the error is {:.3f} ms on average", paced.error());
        };
        errors_.raw_remark = remark(raw_);
        errors_.smoothed_remark = remark(smoothed_);
        const std::string file =
            options_.trace == "-" ? "Standard input" : files::to_utf8(options_.trace.filename());
        return plot_svg(
            files::printable(program.empty() ? file : program + " in " + file, 70),
            fmt::format("{} presents with vsync {}, run through a loop at {} fps.{}", refreshes_,
                        sync_ == updater::Sync::unknown ? "assumed" : name_of(sync_),
                        rate_text(options_.fps),
                        sync_ == updater::Sync::off ? " Without vsync, Updater does not smooth."
                                                    : ""),
            {errors_, motion_});
    }

private:
    /// The loop that the CSV and the summary are about.
    const PacedLoop& paced() const { return options_.smoothing ? smoothed_ : raw_; }
    const updater::Updater& loop() const { return paced().loop(); }

    /// With vsync, a picture stays on screen for a whole number of the display's refreshes.
    void find_refresh(double time) {
        const double interval = std::max(time - std::exchange(last_time_, time), 0.0);
        const updater::Stats stats = smoothed_.loop().stats();
        const double period = in_ms(stats.refresh_period);
        refresh_ += stats.locked ? period * std::max(std::round(interval / period), 1.0) : interval;
    }

    std::string verdict(double seconds) const {
        if (always_unsynced_) {
            return "Vsync was off, so smoothing would change nothing; if it was on, add --sync on.";
        }
        if (refreshes_ < Hiccups::refreshes_to_lock) {
            return fmt::format("The log is too short to say whether smoothing would help: that "
                               "takes {} presents, or {:.0f} s at this rate.",
                               Hiccups::refreshes_to_lock,
                               std::ceil(seconds * Hiccups::refreshes_to_lock /
                                         static_cast<double>(refreshes_ - 1)));
        }
        const double gain = raw_.error() - smoothed_.error();
        return fmt::format("Smoothing would {}help: motion is off by {:.2f} ms a picture without "
                           "it, and {:.2f} with it{}.",
                           gain > std::max(raw_.error() / 10, 0.02) ? "" : "not ", raw_.error(),
                           smoothed_.error(),
                           raw_.knows_when_shown() ? "" : ", at a fixed refresh rate");
    }

    const PaceOptions& options_;
    PacedLoop raw_{options_.fps, false};
    PacedLoop smoothed_{options_.fps, true};
    std::int64_t refreshes_ = 0;
    double last_time_ = 0;
    double refresh_ = 0;
    updater::Sync sync_ = updater::Sync::unknown;
    bool always_unsynced_ = true;
    bool assumed_vsync_ = false;
    // These are the seconds of the longest interval.
    double worst_start_ = 0;
    double worst_length_ = 0;
    Comparison errors_{
        "Animation error: how far the picture moved, minus the time that passed on screen"};
    Comparison motion_{"How far the drawn time moved at each present"};
};

void report_on(std::istream& input, const PaceOptions& options) {
    LogReader log{input, options.log};
    Study study{options};
    // Rows are printed in batches, so that most faults are found before anything is.
    std::string csv = "time_ms,steps,frame,alpha\n";
    while (const std::optional<LoggedFrame> frame = log.next()) {
        csv += study.add(*frame);
        if (csv.size() > 1 << 16) {
            files::require_written(std::cout << std::exchange(csv, {}), "standard output");
        }
    }
    files::require_written(std::cout << csv << std::flush, "standard output");
    if (options.plot) {
        files::write_atomically(*options.plot, study.plot(log.program()));
    }
    for (const std::string& note : log.notes()) {
        std::cerr << "updater-demo: " << note << '\n';
    }
    std::cerr << study.answer() << study.summary();
}

} // namespace

void run_pace(const PaceOptions& options) {
    if (options.plot) {
        files::require_folder_of(*options.plot);
    }
    const auto read = [&](std::istream& input) { report_on(input, options); };
    options.trace == "-" ? files::read_named(files::binary_standard_input(), "standard input", read)
                         : files::read_file(options.trace, read);
}

} // namespace pace
