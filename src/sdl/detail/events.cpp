#include <updater/sdl/detail/events.hpp>

#include <updater/detail/support/raise.hpp>
#include <updater/sdl/detail/screen.hpp>

#include <algorithm>
#include <utility>

namespace updater::sdl::detail {
namespace {

using std::chrono::milliseconds;

/// How often to look for events where SDL cannot sleep until one comes.
constexpr milliseconds polling_period{16};
/// A signal that arrives just before SDL goes to sleep does not wake it, so no sleep is endless.
constexpr milliseconds longest_sleep{500};

/// With a joystick, or on any other driver, SDL's wait wakes up a thousand times a second.
bool sdl_can_sleep() {
    return driver_is({"x11", "wayland", "windows", "cocoa"}) && SDL_NumJoysticks() <= 0;
}

/// The type of the event by which a post ends SDL's wait. `ResetWatch` uses the types above.
constexpr Uint32 wake_up_type = SDL_LASTEVENT - 4096;

/// While this object lives, a post to one of the source's updaters sends SDL an event.
class PostsWakeSdl {
public:
    explicit PostsWakeSdl(FrameSource& source) : source_{source} {
        source_.set_waker([] {
            SDL_Event event{};
            event.type = wake_up_type;
            SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0); // This bypasses filters and watches.
        });
    }
    PostsWakeSdl(const PostsWakeSdl&) = delete;
    PostsWakeSdl& operator=(const PostsWakeSdl&) = delete;
    ~PostsWakeSdl() {
        source_.set_waker({});
        SDL_FlushEvent(wake_up_type);
    }

private:
    FrameSource& source_;
};

} // namespace

milliseconds wait_for_sdl(Duration left, std::string_view driver, SDL_version version) {
    const bool is_coarse = driver == "windows" && version.minor < 30;
    const milliseconds lateness{is_coarse ? 16 : 0};
    return std::min(std::chrono::floor<milliseconds>(left) - lateness, longest_sleep);
}

TimePoint time_of(const SDL_Event& event, TimePoint now) {
    const auto age = static_cast<Sint32>(SDL_GetTicks() - event.common.timestamp);
    return now - milliseconds{std::max(age, 0)};
}

bool spoils_picture(const SDL_Event& event) {
    if (event.type != SDL_WINDOWEVENT) {
        return event.type == SDL_RENDER_DEVICE_RESET || event.type == SDL_RENDER_TARGETS_RESET;
    }
    const Uint8 change = event.window.event;
    return change == SDL_WINDOWEVENT_EXPOSED || change == SDL_WINDOWEVENT_SIZE_CHANGED ||
           change == SDL_WINDOWEVENT_SHOWN || change == SDL_WINDOWEVENT_RESTORED ||
           change == SDL_WINDOWEVENT_DISPLAY_CHANGED;
}

EventPump::EventPump(SDL_Window* window, std::function<void()> in_drag)
    : window_id_{SDL_GetWindowID(window)}, in_drag_{std::move(in_drag)} {
    if (!driver_is({"x11", "wayland"})) { // On these two, a drag does not hold up the program.
        SDL_AddEventWatch(&watch, this);
    }
}

EventPump::~EventPump() {
    SDL_DelEventWatch(&watch, this);
}

template <class Call>
bool EventPump::call_sdl(Call call) {
    inside_sdl_ = true;
    const bool found = call() != 0;
    inside_sdl_ = false;
    if (failure_) {
        std::rethrow_exception(std::exchange(failure_, nullptr));
    }
    return found;
}

std::optional<SDL_Event> EventPump::poll() {
    SDL_Event event{};
    return call_sdl([&] { return SDL_PollEvent(&event); }) ? std::optional{event} : std::nullopt;
}

bool EventPump::has_event() {
    return call_sdl([] {
        SDL_PumpEvents(); // In SDL 2.0.20, a poll that takes no event does not pump.
        return SDL_PollEvent(nullptr);
    });
}

bool EventPump::wait(TimePoint deadline, FrameSource& source) {
    if (deadline <= source.now() || has_event()) {
        return false;
    }
    const PostsWakeSdl posts_wake_sdl{source};
    SDL_version version{};
    SDL_GetVersion(&version);
    for (TimePoint now = source.now(); now < deadline; now = source.now()) {
        const milliseconds wait =
            sdl_can_sleep() ? wait_for_sdl(deadline - now, SDL_GetCurrentVideoDriver(), version)
                            : milliseconds::zero();
        if (wait > milliseconds::zero()) {
            call_sdl([&] { return SDL_WaitEventTimeout(nullptr, static_cast<int>(wait.count())); });
        } else {
            source.sleep_until(std::min(deadline, now + polling_period));
        }
        if (has_event()) {
            return true;
        }
    }
    return false;
}

/// SDL calls this on whichever thread pushes an event.
int SDLCALL EventPump::watch(void* self, SDL_Event* event) {
    auto& pump = *static_cast<EventPump*>(self);
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_EXPOSED &&
        event->window.windowID == pump.window_id_ && SDL_ThreadID() == pump.thread_) {
        pump.on_exposed();
    }
    return 0;
}

void EventPump::on_exposed() {
    if (!inside_sdl_ || failure_) {
        return;
    }
    inside_sdl_ = false; // The game may expose its window again, as by resizing it.
    failure_ = updater::detail::attempt([this] { in_drag_(); });
    inside_sdl_ = true;
}

} // namespace updater::sdl::detail
