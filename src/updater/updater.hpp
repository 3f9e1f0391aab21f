#pragma once

// The update loop: it hangs on the display's refresh, and runs as many fixed frames as are due.
//
//     updater::FrameSource display;
//     updater::Updater loop{display};
//     updater::Handle walk = loop.add([&] { actor.x += 10; });
//     loop.start(30);
//
//     while (open) {
//         display.dispatch(std::chrono::steady_clock::now());
//         draw(loop.alpha());
//         present();                                   // waits for vsync
//     }
//
// A frame runs, in order: posted calls; timers and scripts; functions; deferred calls. Any of them
// may add, remove, pause, stop or even destroy the updater.
//
// This header brings in the whole library. `add`, `after`, `every`, `defer` and `run` are declared
// in detail/scheduling.hpp, since `Scope` has them too.

#include <updater/config.hpp>
#include <updater/delay.hpp>
#include <updater/detail/scheduling.hpp>
#include <updater/frame.hpp>
#include <updater/frame_source.hpp>
#include <updater/handle.hpp>
#include <updater/input_queue.hpp>
#include <updater/priority.hpp>
#include <updater/profiler.hpp>
#include <updater/rate.hpp>
#include <updater/scope.hpp>
#include <updater/script.hpp>
#include <updater/stats.hpp>
#include <updater/time.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

namespace updater {

namespace detail {
class Driver;
}

class Updater : public detail::Scheduling<Updater> {
public:
    /// The source and the updater may be destroyed in either order.
    explicit Updater(FrameSource& source, Config config = {});
    Updater(const Updater&) = delete;
    Updater& operator=(const Updater&) = delete;
    ~Updater();

    /// The next refresh is time zero. Resets frame, time and stats, and ends a pause; functions
    /// stay, and timers keep the time they had left.
    void start(Rate rate);
    /// Keeps the rate, which is 30 at first.
    void start();
    void stop();
    bool running() const;

    /// An interval between refreshes counts as paused if any part of it was.
    void pause();
    void resume();
    bool paused() const;
    /// Runs one frame now, if paused, and returns whether it did.
    bool step();

    /// Keeps the count and the phase, so there is no freeze and no burst.
    void set_fps(Rate rate);
    Rate fps() const;
    /// From 0 to 64, kept in millionths. It changes how often frames run, never their `dt`.
    void set_time_scale(double scale);
    double time_scale() const;
    void set_smoothing(bool on);
    bool smoothing() const;
    void set_profiler(Profiler profiler);

    /// Removes a function, timer or script in O(1) (a timer in O(log n)), and destroys its
    /// captures: at once, or after the call if it is running. False if the handle names nothing
    /// here.
    bool remove(Handle handle) { return agenda_->remove(handle); }
    bool contains(Handle handle) const { return agenda_->contains(handle); }
    /// Counts all that has a handle: functions, timers, scripts and deferred calls.
    std::size_t size() const { return agenda_->size(); }

    /// The game time until a timer or script is next due. Empty for any other handle.
    std::optional<Duration> remaining(Handle handle) const;
    /// Makes a timer or script next due `delay` from now; a timer may do that to itself as it
    /// fires. False for any other handle.
    bool reschedule(Handle handle, Delay delay) { return agenda_->reschedule(handle, delay); }

    /// Calls `fn` once, at the start of the next frame. The one call that is safe from any thread.
    template <class Fn>
    void post(Fn fn) {
        if constexpr (detail::frame_can_call<Fn>()) {
            detail::require_not_empty(fn);
            agenda_->post(
                detail::to_function<const Frame&>([fn = std::move(fn)](const Frame& frame) mutable {
                    detail::call(fn, frame, [] { return Handle{}; });
                }));
        }
    }

    /// Frames run since `start()`.
    std::int64_t frame() const;
    /// The total length of those frames.
    Duration time() const;
    /// Real time since time zero, without pauses.
    Duration elapsed() const;
    /// From 0 to 1: where the present lies between the previous frame and the current one.
    double alpha() const;
    Stats stats() const;

private:
    friend class Scope;
    friend class detail::Scheduling<Updater>;

    template <class Put>
    Handle put_on_agenda(Put put) {
        return put(*agenda_);
    }

    std::shared_ptr<detail::Agenda> agenda_;
    std::shared_ptr<detail::Driver> driver_;
};

} // namespace updater
