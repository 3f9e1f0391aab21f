#include <updater/detail/driver.hpp>

#include <updater/detail/support/on_exit.hpp>

#include <utility>

namespace updater::detail {
namespace {

/// Earlier than any timestamp, and yet far enough from the limit that a host can subtract from it.
constexpr TimePoint long_ago{Duration::min() / 2};

} // namespace

Driver::Driver(std::weak_ptr<RequestQueue> source, std::shared_ptr<const Display> display,
               std::shared_ptr<HostClock> clock, std::shared_ptr<Agenda> agenda, Config config)
    : source_{std::move(source)}, agenda_{std::move(agenda)}, display_{std::move(display)},
      clock_{std::move(clock)}, filter_{*display_, config.smoothing}, pacer_{config.max_lag},
      budget_{config.max_frames_per_refresh} {
    agenda_->driver = this;
}

void Driver::refresh(TimePoint now) {
    request_refresh(); // This comes first, so that the loop survives an exception.
    const auto alive = enter();

    const Duration dt = pass_time(now);
    run_posted_if_still();
    while (pacer_.due() && budget_.has_room()) {
        run_due_frame(now);
    }
    agenda_->run_refresh({.dt = dt, .alpha = pacer_.alpha(), .frames = budget_.frames()});
}

void Driver::request_refresh() {
    if (const auto source = source_.lock()) {
        request_ = source->push([this](TimePoint now) { refresh(now); },
                                [this] { return next_due().value_or(TimePoint::max()); });
    }
}

Duration Driver::pass_time(TimePoint now) {
    const TimePoint last = std::exchange(last_refresh_, now).value_or(now);
    const Duration raw = now > last ? Duration{now - last} : Duration::zero();
    const Interval kind = std::exchange(interval_, paused_ ? Interval::paused : Interval::counted);
    const double frame_ns = kind == Interval::counted ? pacer_.real_frame_ns() : 0;
    const Duration smoothed = filter_.smooth(raw, {frame_ns, pacer_.alpha()});

    budget_.renew();
    switch (kind) {
    case Interval::counted:
        elapsed_ += raw;
        pacer_.pass_time(smoothed); // This time is owed.
        break;
    case Interval::dropped:
        elapsed_ += raw;
        pacer_.drop(raw);
        break;
    case Interval::paused:
        time_paused_ += raw;
        budget_.close();
        break;
    }
    return smoothed;
}

void Driver::run_posted_if_still() {
    if (stands_still()) {
        Frame frame;
        frame.index = last_frame_.index;
        frame.time = last_frame_.time;
        frame.dt = last_frame_.dt;
        agenda_->run_posted(frame);
    }
}

void Driver::run_due_frame(TimePoint now) {
    pacer_.take_frame();
    // A frame takes the input that came before the next frame fell due. The last frame of a refresh
    // takes all the input, since the rest would otherwise wait for another refresh.
    const bool more_are_due = pacer_.due();
    const bool is_last = !more_are_due || budget_.is_nearly_spent();
    // Reading the clock costs as much as an empty frame, and matters only if more frames are due.
    const TimePoint began = more_are_due ? clock_->now() : now;
    run_frame({.until = is_last ? TimePoint::max() : now - pacer_.lag()});
    budget_.count_frame(more_are_due ? clock_->now() - began : Duration::zero());
}

void Driver::run_frame(InputClaim input, bool begins_move) {
    move_ += begins_move ? 1 : 0;
    set_stopped(false);
    Frame frame = agenda_->count_frame();
    last_frame_ = {frame.index, frame.time, frame.dt};
    input.serial = ++frame_serial_;
    input.outermost = input.outermost != 0 ? input.outermost : input.serial;
    FrameAccess::input(frame) = input;

    in_frame_ = true;
    const OnExit finish{[this] {
        in_frame_ = false;
        share_rate();
    }};
    agenda_->run(frame);
}

void Driver::attach() {
    const std::uint64_t old_request = request_;
    request_refresh(); // This comes first, since it can fail.
    if (const auto source = source_.lock()) {
        source->cancel(old_request);
    }
}

void Driver::detach() {
    if (const auto source = source_.lock()) {
        source->cancel(request_);
    }
}

void Driver::start(std::optional<Rate> rate) {
    attach(); // This comes first, since it is the one step that can fail.
    if (rate) {
        set_rate(*rate);
    }
    agenda_->set_frame(0);
    filter_.restart();
    pacer_.restart();
    budget_.close();
    last_refresh_.reset();
    last_frame_ = {};
    elapsed_ = {};
    time_paused_ = {};
    paused_ = false;
    running_ = true;
    set_stopped(outer_ && outer_->agenda_->timer_clock().stopped);
}

void Driver::stop() {
    budget_.close();
    running_ = false;
    set_stopped(true);
    detach();
}

void Driver::close() {
    stop();
    agenda_->driver = nullptr;
}

void Driver::set_stopped(bool stopped) {
    if (std::exchange(agenda_->timer_clock().stopped, stopped) != stopped) {
        for (Driver* inner = first_inner_; inner != nullptr; inner = inner->sibling_.next) {
            if (inner->running_) {
                inner->set_stopped(stopped);
            }
        }
    }
}

void Driver::pause() {
    budget_.close();
    paused_ = true;
    interval_ = Interval::paused;
}

void Driver::resync() {
    pacer_.drop_backlog();
    if (interval_ == Interval::counted) {
        interval_ = Interval::dropped;
    }
}

bool Driver::step() {
    const auto alive = enter();
    if (!paused_) {
        return false;
    }
    pacer_.step();
    run_extra_frame();
    return true;
}

void Driver::advance(std::int64_t frames) {
    const auto alive = enter();
    if (frames < 0) {
        throw_invalid_argument("updater: advance() cannot run a negative number of frames");
    }
    for (; frames > 0 && !agenda_->closed(); --frames) {
        run_extra_frame();
    }
}

void Driver::rewind(std::int64_t frames) {
    enter()->agenda_->rewind(frames);
}

void Driver::post(Mailbox::Call call, Origin origin) {
    const auto clock = clock_; // The loop's thread may run the call, and destroy the driver.
    agenda_->mailbox().post(std::move(call), origin);
    clock->alarm().ring();
}

void Driver::set_rate(Rate rate) {
    has_own_rate_ = true;
    change_rate(rate);
}

void Driver::change_rate(Rate rate) {
    if (rate == pacer_.rate()) {
        return;
    }
    agenda_->set_rate(rate);
    pacer_.set_rate(rate);
    if (in_frame_) {
        return; // A running frame has been told its length, and keeps it.
    }
    if (!outer_) { // Stretching shifts time, which an inner updater takes exactly.
        pacer_.stretch_last_frame();
    }
    share_rate();
}

void Driver::share_rate() {
    if (std::exchange(frame_rate_, pacer_.rate()) != pacer_.rate()) {
        for (Driver* inner = first_inner_; inner != nullptr; inner = inner->sibling_.next) {
            if (!inner->has_own_rate_) {
                inner->change_rate(frame_rate_);
            }
        }
    }
}

std::optional<TimePoint> Driver::next_due() const {
    if (!running_ || (stands_still() && agenda_->mailbox().empty())) {
        return std::nullopt;
    }
    // A dispatch is needed at once: to run the posted calls, or to begin counting time.
    if (stands_still() || !last_refresh_ || interval_ != Interval::counted) {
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

std::shared_ptr<Driver> Driver::enter() {
    if (in_frame_) {
        throw_logic_error(
            "updater: step(), advance(), rewind() or dispatch() was called from inside a frame");
    }
    return shared_from_this();
}

} // namespace updater::detail
