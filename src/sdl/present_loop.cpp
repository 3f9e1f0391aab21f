#include <updater/sdl/present_loop.hpp>

#include <updater/sdl/detail/events.hpp>
#include <updater/sdl/detail/screen.hpp>

#include <thread>

namespace updater::sdl {

using Clock = std::chrono::steady_clock;

PresentLoop::PresentLoop(SDL_Window* window, FrameSource& display, bool vsync)
    : window_{window}, display_{display}, vsync_{vsync} {
    if (window == nullptr) {
        detail::throw_error("a present loop needs a window");
    }
}

PresentLoop::PresentLoop(Window& window, FrameSource& display)
    : PresentLoop{window.native(), display, window.vsync()} {
    owner_ = &window;
}

bool PresentLoop::refresh(const Hooks& hooks) {
    if (!is_open()) {
        return false;
    }
    const TimePoint now = take_events(hooks);
    if (is_open()) {
        display_.dispatch(drew_last_ ? drawing_throttle_.timestamp(now) : now);
    }
    if (!is_open()) {
        return false;
    }
    pace(show(hooks));
    std::this_thread::sleep_until(next_refresh_);
    if (!drew_last_ && hooks.next_due && is_open()) {
        sleep_until_needed(hooks);
    }
    if (hooks.presented) {
        hooks.presented();
    }
    return is_open();
}

void PresentLoop::set_limit(std::optional<Rate> limit) {
    drawing_throttle_.set_limit(limit);
    idle_throttle_.set_limit(limit);
}

void PresentLoop::close() {
    open_ = false;
    if (owner_ != nullptr) {
        owner_->close();
    }
}

/// Returns the refresh's timestamp, which is read first so that it is close to the end of the last
/// present.
TimePoint PresentLoop::take_events(const Hooks& hooks) {
    TimePoint now = Clock::now();
    detail::EventPump pump{window_, [&] {
                               refresh_in_drag(hooks);
                               now = Clock::now();
                           }};
    while (const std::optional<SDL_Event> event = pump.poll()) {
        handle(*event, now, hooks);
    }
    return now;
}

void PresentLoop::handle(const SDL_Event& event, TimePoint now, const Hooks& hooks) {
    if (event.type == SDL_QUIT && (!hooks.should_quit || hooks.should_quit())) {
        close();
    }
    picture_lost_ = picture_lost_ || detail::spoils_picture(event);
    if (hooks.event) {
        hooks.event(event, detail::time_of(event, now));
    }
}

/// Draws and presents if there is a need, and returns when it called present.
std::optional<TimePoint> PresentLoop::show(const Hooks& hooks) {
    if (!detail::is_visible(window_)) {
        picture_lost_ = true;
        return std::nullopt;
    }
    const bool changed = !hooks.should_draw || hooks.should_draw();
    if (!changed && !picture_lost_) {
        return std::nullopt;
    }
    picture_lost_ = false;
    if (hooks.draw) {
        hooks.draw();
    }
    const TimePoint ready = Clock::now();
    if (hooks.present) {
        hooks.present();
    } else if (SDL_Renderer* const renderer = SDL_GetRenderer(window_)) {
        SDL_RenderPresent(renderer);
    }
    return ready;
}

void PresentLoop::pace(std::optional<TimePoint> ready) {
    drew_last_ = ready.has_value();
    const TimePoint now = Clock::now();
    Throttle& throttle = drew_last_ ? drawing_throttle_ : idle_throttle_;
    throttle.set_display(detail::refresh_period(window_), drew_last_ && vsync_);
    next_refresh_ = throttle.next(ready.value_or(now), now);
    display_.set_sync(throttle.sync());
}

void PresentLoop::sleep_until_needed(const Hooks& hooks) {
    detail::EventPump pump{window_, [&] { refresh_in_drag(hooks); }};
    if (pump.wait(hooks.next_due()) && is_open()) {
        // The time asleep passes before the event is handled. Otherwise a key that raises the time
        // scale from 0, or starts an animation, would be applied to all of that time.
        display_.dispatch(Clock::now());
    }
}

/// SDL calls this from the middle of the system's own loop, so it skips a refresh that is too early
/// instead of sleeping.
void PresentLoop::refresh_in_drag(const Hooks& hooks) {
    const TimePoint now = Clock::now();
    if (!is_open() || now < next_refresh_) {
        return;
    }
    picture_lost_ = true;
    display_.dispatch(now);
    if (is_open()) {
        pace(show(hooks));
        if (hooks.presented) {
            hooks.presented();
        }
    }
}

void run(Window& window, FrameSource& display, const Hooks& hooks, std::optional<Rate> limit,
         bool low_latency) {
    PresentLoop loop{window, display};
    loop.set_limit(limit);
    loop.set_low_latency(low_latency);
    while (loop.refresh(hooks)) {
    }
}

} // namespace updater::sdl
