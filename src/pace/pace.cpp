#include "pace/pace.hpp"

#include "files/streams.hpp"
#include "pace/hiccups.hpp"
#include "demo/app/seconds.hpp"
#include "pace/paced_loop.hpp"
#include "pace/plot.hpp"
#include "pace/trace_reader.hpp"
#include "files/printable.hpp"

#include <fmt/format.h>

#include <iostream>

namespace demo {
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
        const PacedLoop::Step raw = raw_.run(frame);
        const PacedLoop::Step smoothed = smoothed_.run(frame);
        const double seconds = in_seconds(raw_.loop().elapsed());
        if (options_.plot && raw.drawn && smoothed.drawn) {
            motion_.raw.add(seconds, *raw.drawn);
            motion_.smoothed.add(seconds, *smoothed.drawn);
        }
        if (options_.plot && raw.error && smoothed.error) {
            errors_.raw.add(seconds, *raw.error);
            errors_.smoothed.add(seconds, *smoothed.error);
        }
        const std::int64_t steps = (options_.smoothing ? smoothed : raw).frames;
        hiccups_.record(loop(), steps);
        ++refreshes_;
        return fmt::format("{},{},{},{:.9f}\n", frame.time, steps, loop().frame(), loop().alpha());
    }

    /// Whether the summary has two animation errors that cannot differ.
    bool errors_must_be_equal() const { return always_unsynced_ && raw_.mean_error(); }

    std::string summary() const {
        const updater::Stats stats = loop().stats();
        const double period = in_seconds(stats.refresh_period);
        std::string line = fmt::format(
            "refreshes={} frames={} elapsed={:.3f} dropped={:.3f} refresh_hz={:.3f} locked={} "
            "hiccups={} sync={}",
            refreshes_, loop().frame(), in_seconds(loop().elapsed()), in_seconds(stats.dropped),
            period > 0 ? 1 / period : 0, stats.locked ? "yes" : "no", hiccups_.count(),
            name_of(sync_));
        if (raw_.mean_error()) {
            line += fmt::format(" animation_error_raw_ms={:.3f} animation_error_smoothed_ms={:.3f}",
                                *raw_.mean_error(), *smoothed_.mean_error());
        }
        return line + '\n';
    }

    std::string plot(const std::string& program) const {
        const auto remark = [](const PacedLoop& paced) {
            return fmt::format(": the size of the error is {:.3f} ms on average",
                               paced.mean_error().value_or(0));
        };
        Comparison errors = errors_;
        errors.raw_remark = remark(raw_);
        errors.smoothed_remark = remark(smoothed_);
        const std::string file =
            options_.trace == "-" ? "Standard input" : to_utf8(options_.trace.filename());
        return plot_svg(text::printable(program.empty() ? file : program + " in " + file, 70),
                        fmt::format("{} presents with vsync {}, run through a loop at {} fps.{}",
                                    refreshes_, name_of(sync_), rate_text(options_.fps),
                                    sync_ == updater::Sync::off
                                        ? " Without vsync, Updater does not smooth."
                                        : ""),
                        {errors, motion_});
    }

private:
    /// The loop that the CSV and the summary are about.
    const updater::Updater& loop() const { return (options_.smoothing ? smoothed_ : raw_).loop(); }

    const PaceOptions& options_;
    PacedLoop raw_{options_.fps, false};
    PacedLoop smoothed_{options_.fps, true};
    Hiccups hiccups_;
    std::int64_t refreshes_ = 0;
    updater::Sync sync_ = updater::Sync::unknown;
    bool always_unsynced_ = true;
    Comparison errors_{
        "Animation error: how far the picture moved, minus the time that passed on screen"};
    Comparison motion_{"How far the drawn time moved at each present"};
};

void pace(std::istream& input, const PaceOptions& options) {
    TraceReader trace{input, options.log};
    Study study{options};
    std::cout << "time_ms,steps,frame,alpha\n";
    while (const std::optional<LoggedFrame> frame = trace.next()) {
        require_written(std::cout << study.add(*frame), "standard output");
    }
    require_written(std::cout.flush(), "standard output");
    if (options.plot) {
        write_atomically(*options.plot, study.plot(trace.log().program()));
    }
    for (const std::string& note : trace.log().notes()) {
        std::cerr << "updater-demo: " << note << '\n';
    }
    if (study.errors_must_be_equal()) {
        std::cerr << "updater-demo: the two animation errors are equal because Updater does not "
                     "smooth with vsync off; if it was on, add --sync on\n";
    }
    std::cerr << study.summary();
}

} // namespace

void run_pace(const PaceOptions& options) {
    if (options.plot) {
        require_folder_of(*options.plot);
    }
    const auto read = [&](std::istream& input) { pace(input, options); };
    options.trace == "-" ? read_named(binary_standard_input(), "standard input", read)
                         : read_file(options.trace, read);
}

} // namespace demo
