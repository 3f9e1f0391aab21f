#pragma once

#include "pace/interval_clock.hpp"
#include "pace/layout.hpp"
#include "pace/samples.hpp"
#include "pace/swap_chains.hpp"
#include "pace/time_check.hpp"

#include <updater/sync.hpp>

#include <istream>
#include <optional>
#include <string>
#include <vector>

namespace pace {

/// One frame of a log. Its times are in milliseconds.
struct LoggedFrame {
    /// When the game woke, which is when its last present returned.
    double time = 0;
    /// When it reached the screen, if it did and the log says so.
    std::optional<double> shown{};
    updater::Sync sync = updater::Sync::unknown;
};

/// Turns the rows of a log or a plain trace into frames. Whatever is wrong is a
/// `files::FormatError`. A table of any length takes constant memory.
class LogReader {
public:
    explicit LogReader(std::istream& input, const LogOptions& options = {});

    /// Returns nothing at the end of the file. There is at least one frame.
    std::optional<LoggedFrame> next();

    std::string program() const { return swap_chains_.program(); }
    /// Sentences about anything that was left out or missing.
    std::vector<std::string> notes() const;

private:
    std::optional<LoggedFrame> frame_of(const files::Cells& cells);
    double time_from(std::string_view cell, std::string_view stamp);
    double number(std::string_view cell, TimeUnit unit = TimeUnit::ms);

    files::LineReader lines_;
    files::RowReader rows_;
    SampleCheck samples_{rows_.ahead()};
    Layout layout_;
    bool column_is_chosen_;
    IntervalClock intervals_{layout_.stamp};
    TimeCheck times_;
    SwapChains swap_chains_;
    std::vector<std::string> notes_;
    files::Cells above_;
    char decimal_mark_ = 0; // It is 0 until a number has had one.
    /// The last number in the column of times.
    std::optional<double> last_value_;
    /// The cells that identify the last row's present, and the time that they gave.
    std::string last_present_;
    double last_time_ = 0;
    std::int64_t generated_ = 0;
};

} // namespace pace
