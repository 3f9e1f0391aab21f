#pragma once

#include "pace/layout.hpp"
#include "pace/swap_chains.hpp"
#include "files/cells.hpp"
#include "files/decimal.hpp"
#include "files/row_reader.hpp"

#include <updater/sync.hpp>

#include <cstddef>
#include <istream>
#include <optional>
#include <string>
#include <vector>

namespace demo {

/// One frame of a log. Its times are in milliseconds.
struct LoggedFrame {
    double time = 0;
    /// When it reached the screen, if it did and the log says so.
    std::optional<double> shown{};
    updater::Sync sync = updater::Sync::unknown;
    /// The frame rate that the row states, if the log may hold samples in place of frames.
    std::optional<double> fps{};
};

/// Turns the rows of a log or a plain trace into frames. It judges each row by itself, and
/// `TraceReader` judges them together. Whatever is wrong is a `text::FormatError`.
class LogReader {
public:
    /// This is enough for a count from 1970, and still fits the loop's nanoseconds.
    static constexpr double max_ms = 4e12;

    LogReader(std::istream& input, const LogOptions& options);

    /// Returns nothing at the end of the file.
    std::optional<LoggedFrame> next();

    const Layout& layout() const { return layout_; }
    const std::string& program() const { return swap_chains_.program(); }
    /// Sentences about anything that was left out.
    const std::vector<std::string>& notes() const { return notes_; }
    [[noreturn]] void fail(const std::string& cause) const { rows_.fail(cause); }

private:
    std::optional<LoggedFrame> frame_of_table_row();
    double time_of_plain_row();
    double time_from(std::string_view cell);
    text::Decimal number(std::string_view cell, TimeUnit unit = TimeUnit::ms);

    text::RowReader rows_;
    Layout layout_;
    std::size_t header_width_ = 0;
    SwapChains swap_chains_;
    std::vector<std::string> notes_;
    std::size_t last_width_ = 0;
    char decimal_mark_ = 0; // It is 0 until a number has had one.
    /// The last timestamp, or the sum of the intervals so far.
    std::optional<double> clock_;
};

} // namespace demo
