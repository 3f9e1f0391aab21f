#pragma once

#include "pace/log_reader.hpp"

#include <cstdint>
#include <deque>
#include <istream>
#include <optional>

namespace pace {

/// Reads the frames of a log in constant memory, and refuses times that cannot be those of frames.
/// It reads a little ahead, so that most faults are found before the first frame is handed out.
/// Whatever is wrong is a `files::FormatError`.
class TraceReader {
public:
    explicit TraceReader(std::istream& input, const LogOptions& options = {});

    /// Returns nothing at the end of the file. There is at least one frame.
    std::optional<LoggedFrame> next();

    const LogReader& log() const { return log_; }

private:
    std::optional<LoggedFrame> read();
    void check_step(double time);
    void check_whole_file() const;
    void check_rate(bool unit_is_given) const;

    LogReader log_;
    std::deque<LoggedFrame> ahead_;
    bool ended_ = false;
    std::int64_t count_ = 0;
    std::int64_t steps_back_ = 0;
    std::int64_t steps_forward_ = 0;
    double first_ = 0;
    double last_ = 0;
    double length_ = 0; // This is the sum of the steps forward.
};

} // namespace pace
