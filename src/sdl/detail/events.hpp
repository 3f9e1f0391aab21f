#pragma once

#include <updater/frame_source.hpp>
#include <updater/time.hpp>

#include <SDL.h>

#include <exception>
#include <functional>
#include <optional>
#include <string_view>

namespace updater::sdl::detail {

/// Converts an event's stamp, which is in SDL's milliseconds, to the clock that `now` is from.
TimePoint time_of(const SDL_Event& event, TimePoint now);

/// Whether a window may no longer show what was last presented.
bool spoils_picture(const SDL_Event& event);

/// How much of the time that is left to spend in SDL's own wait. On Windows, before SDL 2.30, that
/// wait ends on a timer that is up to 16 ms late.
std::chrono::milliseconds wait_for_sdl(Duration left, std::string_view driver, SDL_version version);

/// Fetches SDL's events. On Windows and macOS, a call that does so does not return while the user
/// drags the window. SDL reports the window as exposed meanwhile, and each report calls `in_drag`.
class EventPump {
public:
    EventPump(SDL_Window* window, std::function<void()> in_drag);
    EventPump(const EventPump&) = delete;
    EventPump& operator=(const EventPump&) = delete;
    ~EventPump();

    std::optional<SDL_Event> poll();
    /// Sleeps until the deadline, an event, or a post to one of the source's updaters. The result
    /// says whether a sleep was ended early.
    bool wait(TimePoint deadline, FrameSource& source);

private:
    static int SDLCALL watch(void* self, SDL_Event* event);

    template <class Call>
    bool call_sdl(Call call);
    bool has_event();
    void on_exposed();

    Uint32 window_id_;
    SDL_threadID thread_ = SDL_ThreadID();
    std::function<void()> in_drag_;
    bool inside_sdl_ = false;
    std::exception_ptr failure_; // An exception waits here, since it cannot pass through C.
};

} // namespace updater::sdl::detail
