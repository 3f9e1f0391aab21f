#include <updater/detail/driver.hpp>

#include <updater/detail/on_exit.hpp>
#include <updater/detail/pacing/tuning.hpp>

#include <algorithm>
#include <utility>

namespace updater::detail {
namespace {

/// Earlier than any timestamp, and yet far enough from the limit that a host can subtract from it.
constexpr TimePoint long_ago{Duration::min() / 2};

} // namespace

Driver::Driver(std::weak_ptr<RequestQueue> source, std::shared_ptr<const Display> display,
               std::shared_ptr<Agenda> agenda, Config config)
    : source_{std::move(source)}, agenda_{std::move(agenda)}, display_{std::move(display)},
      filter_{*display_, config.smoothing}, pacer_{config.max_lag},
      cap_{config.max_frames_per_refresh} {}

void Driver::start(Rate rate) {
    const std::uint64_t old_request = request_;
    request_refresh(); // This comes first, since it is the one step that can fail.
    if (const auto source = source_.lock()) {
        source->cancel(old_request);
    }
    set_rate(rate);
    agenda_->set_frame(0);
    filter_.restart();
    pacer_.restart();
    cap_.restart();
    last_refresh_.reset();
    elapsed_ = time_paused_ = {};
    paused_ = false;
    running_ = interrupted_ = true;
}

void Driver::stop() {
    interrupted_ = true;
    running_ = false;
    if (const auto source = source_.lock()) {
        source->cancel(request_);
    }
}

void Driver::pause() {
    paused_ = interrupted_ = true;
    interval_ = Interval::paused;
}

void Driver::resync() {
    pacer_.drop_backlog();
    if (interval_ == Interval::counted) {
        interval_ = Interval::dropped;
    }
}

bool Driver::step() {
    require_no_frame_running();
    if (!paused_) {
        return false;
    }
    const auto alive = shared_from_this();
    pacer_.step();
    run_frame(TimePoint::max());
    return true;
}

void Driver::advance(std::int64_t frames) {
    require_no_frame_running();
    if (frames < 0) {
        throw_invalid_argument("updater: advance() cannot run a negative number of frames");
    }
    const auto alive = shared_from_this();
    for (; frames > 0 && !agenda_->closed(); --frames) {
        run_frame(TimePoint::max());
    }
}

void Driver::set_rate(Rate rate) {
    if (rate == pacer_.rate()) {
        return;
    }
    agenda_->set_rate(rate);
    pacer_.set_rate(rate);
    if (!in_frame_) { // A running frame has been told its length, and keeps it.
        pacer_.stretch_last_frame();
    }
}

std::optional<TimePoint> Driver::next_due() const {
    if (!running() || paused_ || pacer_.scale() == 0) {
        return std::nullopt;
    }
    // These two need a dispatch to count from, so the host should make one at once.
    if (!last_refresh_ || interval_ != Interval::counted) {
        return last_refresh_.value_or(long_ago);
    }
    return *last_refresh_ + pacer_.until_due();
}

Stats Driver::stats() const {
    return {.paused = time_paused_,
            .dropped = pacer_.dropped(),
            .lag = pacer_.lag(),
            .refresh_period = display_->period(),
            .locked = display_->locked()};
}

void Driver::request_refresh() {
    if (const auto source = source_.lock()) {
        request_ = source->push([this](TimePoint now) { refresh(now); });
    }
}

void Driver::refresh(TimePoint now) {
    request_refresh(); // This comes first, so that the loop survives an exception.
    require_no_frame_running();
    const auto alive = shared_from_this();
    const Interval kind = std::exchange(interval_, paused_ ? Interval::paused : Interval::counted);

    Refresh done;
    if (const std::optional<TimePoint> last = std::exchange(last_refresh_, now)) {
        const Duration raw = now > *last ? Duration{now - *last} : Duration::zero();
        done.dt = take_interval(raw, kind);
        if (kind == Interval::counted) {
            const Duration held_back = std::max(done.dt - raw, Duration::zero());
            const bool is_capped = !display_->clock || cap_.is_fixed();
            done.frames = run_due_frames(
                now, is_capped ? cap_.next(raw, held_back, pacer_.real_frame_ns()) : INT64_MAX);
        }
    }
    done.alpha = pacer_.alpha();
    agenda_->late_calls().run_refresh(done, agenda_->zone_profiler());
}

Duration Driver::take_interval(Duration raw, Interval kind) {
    const double frame_ns = kind == Interval::counted ? pacer_.real_frame_ns() : 0;
    const Duration smoothed = filter_.smooth(raw, {frame_ns, pacer_.alpha()});
    (kind == Interval::paused ? time_paused_ : elapsed_) += raw;
    if (kind == Interval::counted) {
        pacer_.advance(smoothed); // This time is owed.
    } else if (kind == Interval::dropped) {
        pacer_.drop(raw);
    }
    return smoothed;
}

std::int64_t Driver::run_due_frames(TimePoint now, std::int64_t cap) {
    interrupted_ = false;
    std::int64_t frames = 0;
    Duration spent{};
    const auto read_clock = [clock = display_->clock] { return clock ? (*clock)() : TimePoint{}; };
    const auto may_go_on = [&] {
        return frames < cap && spent < tuning::patience && !interrupted_;
    };
    const auto run_one_frame = [&] {
        cap_.count_frame();
        // A frame takes the input from before the next fell due. One that is likely to be the last
        // takes all, or the rest would wait for another refresh.
        const bool last = ++frames == cap || !pacer_.due() ||
                          spent + std::ranges::min(frame_costs_) >= tuning::patience;
        const TimePoint start = read_clock();
        run_frame(last ? TimePoint::max() : now - pacer_.lag());
        frame_costs_ = {std::max(Duration{read_clock() - start}, Duration::zero()),
                        frame_costs_[0]};
        spent += frame_costs_[0];
    };
    while (pacer_.due() && may_go_on()) {
        pacer_.take_frame(); // The rest stays owed.
        run_one_frame();
    }
    return frames;
}

void Driver::run_frame(TimePoint input_until) {
    Frame frame = agenda_->count_frame();
    FrameAccess::set_input_until(frame, input_until);

    in_frame_ = true;
    const OnExit finish{[this] { in_frame_ = false; }};
    agenda_->run(frame);
}

void Driver::require_no_frame_running() const {
    if (in_frame_) {
        throw_logic_error(
            "updater: step(), advance() or dispatch() was called from inside a frame");
    }
}

} // namespace updater::detail
