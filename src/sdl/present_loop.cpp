#include <updater/sdl/present_loop.hpp>

#include <updater/sdl/detail/events.hpp>
#include <updater/sdl/detail/screen.hpp>

namespace updater::sdl {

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

PresentLoop::~PresentLoop() {
    if (has_limit_) {
        display_.set_limit(std::nullopt);
    }
    if (has_low_latency_) {
        display_.set_low_latency(false);
    }
}

bool PresentLoop::refresh(const Hooks& hooks) {
    if (is_open()) {
        take_events(hooks);
    }
    if (is_open()) {
        display_.dispatch();
    }
    if (!is_open()) {
        return false;
    }
    const bool drew = draw_and_present(hooks);
    if (!drew && hooks.next_due && is_open()) {
        sleep_until_needed(hooks);
    }
    if (hooks.presented) {
        hooks.presented();
    }
    return is_open();
}

void PresentLoop::set_limit(std::optional<Rate> limit) {
    has_limit_ = limit.has_value();
    display_.set_limit(limit);
}

void PresentLoop::set_low_latency(bool on) {
    has_low_latency_ = on;
    display_.set_low_latency(on);
}

void PresentLoop::close() {
    open_ = false;
    if (owner_ != nullptr) {
        owner_->close();
    }
}

void PresentLoop::take_events(const Hooks& hooks) {
    detail::EventPump pump{window_, [&] { refresh_in_drag(hooks); }};
    while (const std::optional<SDL_Event> event = pump.poll()) {
        if (event->type == SDL_QUIT && (!hooks.should_quit || hooks.should_quit())) {
            close();
        }
        picture_lost_ = picture_lost_ || detail::spoils_picture(*event);
        if (hooks.event) {
            hooks.event(*event, detail::time_of(*event, display_.now()));
        }
    }
}

bool PresentLoop::draw_and_present(const Hooks& hooks) {
    const bool visible = detail::is_visible(window_);
    const bool draws = visible && (!hooks.should_draw || hooks.should_draw() || picture_lost_);
    picture_lost_ = !visible;
    // A refresh that shows nothing has no vsync to wait for, so the source must sleep for it.
    display_.set_display(detail::refresh_period(window_), vsync_ && draws);
    if (!draws) {
        display_.present([] {});
        return false;
    }
    if (hooks.draw) {
        hooks.draw();
    }
    display_.present([&] {
        if (hooks.present) {
            hooks.present();
        } else if (SDL_Renderer* const renderer = SDL_GetRenderer(window_)) {
            SDL_RenderPresent(renderer);
        }
    });
    return true;
}

void PresentLoop::sleep_until_needed(const Hooks& hooks) {
    detail::EventPump pump{window_, [&] { refresh_in_drag(hooks); }};
    if (pump.wait(hooks.next_due().value_or(TimePoint::max()), display_) && is_open()) {
        // The time asleep passes before the event is handled. Otherwise a key that raises the time
        // scale from 0, or starts an animation, would be applied to all of that time.
        display_.dispatch();
    }
}

/// SDL calls this from the middle of the system's own loop, where events cannot be taken.
void PresentLoop::refresh_in_drag(const Hooks& hooks) {
    picture_lost_ = true;
    if (is_open()) {
        display_.dispatch();
    }
    if (is_open()) {
        draw_and_present(hooks);
        if (hooks.presented) {
            hooks.presented();
        }
    }
}

void run(Window& window, FrameSource& display, const Hooks& hooks, std::optional<Rate> limit,
         bool low_latency) {
    PresentLoop loop{window, display};
    if (limit) { // Otherwise the source's own setting stands.
        loop.set_limit(limit);
    }
    if (low_latency) {
        loop.set_low_latency(true);
    }
    while (loop.refresh(hooks)) {
    }
}

} // namespace updater::sdl
