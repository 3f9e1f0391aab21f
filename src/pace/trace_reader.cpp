#include "pace/trace_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace pace {
namespace {

constexpr std::size_t frames_ahead = 256;

const std::string probably_intervals = ", so these are probably intervals; if so, add --intervals";

double median(std::vector<double> values) {
    const auto middle = values.begin() + (std::ssize(values) - 1) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// Times that were read in the wrong unit are a thousand times too close, or too far apart.
bool is_plausible(double usual_ms, std::size_t steps, bool unit_is_given) {
    constexpr double fastest_ms = 0.1;
    // A few steps may all be stalls, and a user who names the unit may well have a slow program.
    const double slowest_ms = steps < 8 || unit_is_given ? 10'000 : 2'000;
    return usual_ms >= fastest_ms && usual_ms <= slowest_ms;
}

} // namespace

TraceReader::TraceReader(std::istream& input, const LogOptions& options) : log_{input, options} {
    while (ahead_.size() < frames_ahead) {
        const std::optional<LoggedFrame> frame = read();
        if (!frame) {
            break;
        }
        ahead_.push_back(*frame);
    }
    check_rate(options.unit.has_value());
}

std::optional<LoggedFrame> TraceReader::next() {
    if (ahead_.empty()) {
        return read();
    }
    const LoggedFrame frame = ahead_.front();
    ahead_.pop_front();
    return frame;
}

std::optional<LoggedFrame> TraceReader::read() {
    if (ended_) {
        return std::nullopt;
    }
    const std::optional<LoggedFrame> frame = log_.next();
    ended_ = !frame;
    frame ? check_step(frame->time) : check_whole_file();
    return frame;
}

/// A clock may jump back now and then. Intervals go back about as often as they go forward.
void TraceReader::check_step(double time) {
    if (count_++ == 0) {
        first_ = last_ = time;
    }
    const double step = time - std::exchange(last_, time);
    steps_back_ += step < 0 ? 1 : 0;
    steps_forward_ += step > 0 ? 1 : 0;
    if (steps_back_ >= 3 && steps_back_ * 3 > steps_forward_) {
        log_.fail("the times keep going back" + probably_intervals);
    }
    length_ += std::max(step, 0.0);
    if (std::max(length_, first_ - time) > LogReader::max_ms) {
        log_.fail("the trace is out of range: it may span at most 4e12 ms");
    }
}

void TraceReader::check_whole_file() const {
    if (count_ == 0) {
        log_.fail("the trace is empty: it holds no times");
    }
    if (count_ > 2 && steps_forward_ == 0) {
        log_.fail("the times never go forward" + probably_intervals);
    }
}

void TraceReader::check_rate(bool unit_is_given) const {
    std::vector<double> steps;
    for (std::size_t index = 1; index < ahead_.size(); ++index) {
        if (const double step = ahead_[index].time - ahead_[index - 1].time; step > 0) {
            steps.push_back(step);
        }
    }
    if (steps.size() < 2) {
        return;
    }
    const double usual = median(steps);
    if (!is_plausible(usual, steps.size(), unit_is_given)) {
        throw files::FormatError{fmt::format(
            "its times are about {:.3g} ms apart, which would be {:.5g} frames a second; name "
            "their unit with --unit s, ms, us or ns, and see that no mark separates thousands",
            usual, 1000 / usual)};
    }
}

} // namespace pace
