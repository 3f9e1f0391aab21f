#include <updater/detail/pacing/pacer.hpp>

#include <updater/detail/support/in_range.hpp>

#include <algorithm>
#include <cmath>

namespace updater::detail {
namespace {

constexpr std::int64_t million = 1'000'000;

constexpr double max_scale = 64;
/// At the highest scale, much more than this would overflow game time.
constexpr Duration longest_interval = std::chrono::years{1};

double real(std::int64_t value) {
    return static_cast<double>(value);
}

} // namespace

Pacer::Pacer(Duration max_lag) : max_lag_{std::min(max_lag, longest_interval)}, scale_{million} {
    if (max_lag <= Duration::zero()) {
        throw_invalid_argument("updater: max_lag must be above zero");
    }
}

void Pacer::restart() {
    now_ = {};
    end_.set_frame(0);
    alpha_ = 1;
    longest_frame_ns_ = 0;
    shift_ns_ = 0;
    dropped_ = {};
}

void Pacer::set_rate(Rate rate) {
    const Moment before = end();
    end_.set_rate(rate);
    // A low rate keeps less of a nanosecond's fraction. That must not make a later frame due early.
    now_.ns -= end().parts < before.parts ? 1 : 0;
    shift_now(0);
}

void Pacer::stretch_last_frame() {
    if (const double left_ns = -lead_ns(); left_ns > 0) {
        longest_frame_ns_ = std::max(longest_frame_ns_, frame_ns());
        shift_now(left_ns - (1 - alpha_) * frame_ns());
    }
}

void Pacer::set_scale(double scale) {
    if (!is_from_zero_to(max_scale, scale)) {
        throw_invalid_argument("updater: the time scale must be from 0 to 64");
    }
    const Duration old_lag = lag();
    scale_ = std::llround(scale * million);

    // At a lower speed, the frames still owed stand for more real time. A lag of 200 ms becomes
    // 400 ms at half speed. What is beyond `max_lag` is dropped now, and counted at the old speed.
    if (const Duration new_lag = lag(); new_lag > max_lag_) {
        const double kept = real(max_lag_.count()) / real(new_lag.count());
        dropped_ += Duration{std::llround(real(old_lag.count()) * (1 - kept))};
        now_ = moment_after({end().ns, 0}, max_lag_);
    }
}

void Pacer::pass_time(Duration interval) {
    if (scale_ == 0) {
        return;
    }
    const Duration counted = std::min(interval, longest_interval);
    dropped_ += interval - counted;
    now_ = moment_after(now_, counted);
    if (const Duration excess = lag() - max_lag_; excess > Duration::zero()) {
        dropped_ += excess;
        now_ = moment_after({end().ns, 0}, max_lag_);
    }
    raise_alpha();
}

void Pacer::pass_frame_at(Rate rate) {
    const std::int64_t cycle_ns = std::nano::den * rate.denominator();
    const std::int64_t whole = cycle_ns / rate.numerator();
    const std::int64_t rest = cycle_ns % rate.numerator();
    const std::int64_t parts = now_.parts + whole * scale_ + rest * scale_ / rate.numerator();
    now_ = {now_.ns + parts / million, parts % million};
}

void Pacer::drop_backlog() {
    dropped_ += lag();
    if (behind()) {
        now_ = end();
    }
}

void Pacer::take_frame() {
    end_.tick();
    last_frame_ns_ = frame_ns();
    longest_frame_ns_ = std::max(longest_frame_ns_, last_frame_ns_);
    alpha_ = 0;
    raise_alpha();
}

void Pacer::step() {
    const double backlog = std::max(lead_ns(), 0.0);
    take_frame();
    now_ = end();
    now_.ns += static_cast<std::int64_t>(backlog);
    alpha_ = 1;
}

double Pacer::scale() const {
    return real(scale_) / million;
}

Duration Pacer::lag() const {
    const double lag_ns = due() ? lead_ns() / scale() : 0;
    // A backlog left at a high scale can be centuries long at a tiny one.
    return Duration{std::llround(std::min(lag_ns, real(2 * longest_interval.count())))};
}

Duration Pacer::until_due() const {
    if (behind()) {
        return Duration::zero();
    }
    const std::int64_t parts_left = (end().ns - now_.ns) * million + end().parts - now_.parts;
    return Duration{parts_left / scale_ + 1};
}

double Pacer::real_frame_ns() const {
    return scale_ == 0 ? 0 : frame_ns() / scale();
}

bool Pacer::behind() const {
    if (now_.ns != end_.time().count()) {
        return now_.ns > end_.time().count();
    }
    return now_.parts > end().parts;
}

double Pacer::lead_ns() const {
    return real(now_.ns - end_.time().count()) +
           (real(now_.parts) / million - real(end_.parts()) / real(rate().numerator()));
}

double Pacer::frame_ns() const {
    return std::nano::den / rate().per_second();
}

Pacer::Moment Pacer::end() const {
    return {end_.time().count(), end_.parts() * million / rate().numerator()};
}

Pacer::Moment Pacer::moment_after(Moment from, Duration interval) const {
    // This multiplies in two halves, since interval x scale would overflow after a few minutes.
    const std::int64_t parts = from.parts + interval.count() % million * scale_;
    return {from.ns + interval.count() / million * scale_ + parts / million, parts % million};
}

/// A frame runs as soon as it begins, so game time is up to one frame ahead of `now_`. The
/// limits keep that lead and `shift_ns_` together within the longest frame so far.
void Pacer::shift_now(double wanted_ns) {
    const double most_ns = std::max(longest_frame_ns_ - frame_ns(), 0.0);
    const std::int64_t total =
        std::llround(std::clamp(real(shift_ns_) + wanted_ns, -longest_frame_ns_, most_ns));
    now_.ns += total - shift_ns_;
    shift_ns_ = total;
    if (alpha_ < 1 && lead_ns() < 0) {
        last_frame_ns_ = -lead_ns() / (1 - alpha_); // Alpha goes on from where it is.
    }
}

/// This never lowers alpha, so that rounding cannot move the picture back.
void Pacer::raise_alpha() {
    alpha_ = std::clamp(1 + lead_ns() / last_frame_ns_, alpha_, 1.0);
}

} // namespace updater::detail
