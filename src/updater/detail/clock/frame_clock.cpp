#include <updater/detail/clock/frame_clock.hpp>

#include <algorithm>

namespace updater::detail {
namespace {

constexpr std::int64_t ns_per_second = 1'000'000'000;
constexpr std::int64_t phases_per_ns = std::int64_t{1} << 32;

/// Converts a fraction from one denominator to another. This rounds up, so that the clock is never
/// put back and no deadline comes late.
std::int64_t convert(std::int64_t parts, std::int64_t from, std::int64_t to) {
    return std::min((parts * to + from - 1) / from, to - 1);
}

} // namespace

void FrameClock::tick() {
    ++frame_;
    add_time(1);
}

void FrameClock::rewind(std::int64_t frames) {
    frame_ -= frames;
    add_time(-frames);
    if (parts_ < 0) {
        parts_ += rate_.numerator();
        --time_;
    }
}

void FrameClock::set_frame(std::int64_t frame) {
    frame_ = frame;
    time_ = {};
    parts_ = 0;
    add_time(frame);
}

void FrameClock::set_rate(Rate rate) {
    parts_ = convert(parts_, rate_.numerator(), rate.numerator());
    rate_ = rate;
}

FrameClock::Phase FrameClock::phase() const {
    return static_cast<Phase>(parts_ * phases_per_ns / rate_.numerator());
}

Duration FrameClock::length_of(std::int64_t frames) const {
    FrameClock later = *this;
    later.add_time(frames);
    return later.time_ - time_;
}

std::int64_t FrameClock::frames_in(Duration wait) const {
    const double estimate = std::chrono::duration<double>{wait}.count() * rate_.per_second();
    auto frames = std::max<std::int64_t>(static_cast<std::int64_t>(estimate) - 1, 0);
    while (length_of(frames) < wait) {
        ++frames;
    }
    return frames;
}

FrameClock FrameClock::at_phase(Phase phase) const {
    FrameClock other = *this;
    other.parts_ = convert(phase, phases_per_ns, rate_.numerator());
    return other;
}

Duration FrameClock::fit(Duration wait, std::int64_t frames) const {
    return std::clamp(wait, length_of(frames - 1) + Duration{1}, length_of(frames));
}

void FrameClock::add_time(std::int64_t frames) {
    const std::int64_t per_ns = rate_.numerator();
    const std::int64_t per_frame = ns_per_second * rate_.denominator();
    const std::int64_t parts = parts_ + frames * (per_frame % per_ns);
    time_ += Duration{frames * (per_frame / per_ns) + parts / per_ns};
    parts_ = parts % per_ns;
}

} // namespace updater::detail
