#include <updater/sdl/reset_watch.hpp>

#include <SDL_events.h>

#include <atomic>
#include <cstdint>
#include <utility>

namespace updater::sdl {
namespace {

/// One event watch counts resets for every `ResetWatch`. SDL2 runs off the end of its list of
/// watches if a watch is removed inside another watch that then pushes an event, as drawing in a
/// drag does.
struct Counter {
    /// SDL calls this on whichever thread pushes an event.
    static int SDLCALL watch(void* self, SDL_Event* event) {
        if (event->type == SDL_RENDER_DEVICE_RESET || event->type == SDL_RENDER_TARGETS_RESET) {
            ++static_cast<Counter*>(self)->resets;
        }
        return 0;
    }

    ~Counter() { // A game's shared library may be unloaded while SDL goes on.
        SDL_DelEventWatch(&watch, this);
        SDL_EventState(marker(), SDL_ENABLE);
    }

    /// When SDL shuts down, it drops every watch and enables every type of event. So a disabled
    /// type that nobody sends says that the watch is there. Each copy of the library has its own
    /// type.
    Uint32 marker() const {
        return SDL_LASTEVENT - 1 -
               static_cast<Uint32>(reinterpret_cast<std::uintptr_t>(this) % 4093);
    }

    std::atomic<unsigned> resets{0};
} counter;

} // namespace

ResetWatch::ResetWatch() : seen_{counter.resets} {
    if (SDL_EventState(counter.marker(), SDL_DISABLE) == SDL_ENABLE) {
        SDL_DelEventWatch(&Counter::watch, &counter); // sdl2-compat keeps watches on a restart.
        SDL_AddEventWatch(&Counter::watch, &counter);
    }
}

bool ResetWatch::textures_lost() {
    const unsigned now = counter.resets;
    return std::exchange(seen_, now) != now;
}

} // namespace updater::sdl
