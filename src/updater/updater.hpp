#pragma once

// The update loop: it hangs on the display's refresh, and runs as many fixed frames as are due.
//
//     updater::FrameSource display;
//     updater::Updater loop{display};
//     updater::Handle walk = loop.add([&] { actor.x += 10; });
//     loop.start(30);
//
//     while (open) {
//         poll_events();
//         display.dispatch();
//         draw(loop.alpha());
//         display.present([&] { swap(); });
//     }
//
// A frame runs, in order: posted calls; timers and scripts; functions; deferred calls. Any of them
// may add, remove, pause, stop or even destroy the updater. Only `dispatch`, `step`, `advance` and
// `rewind` are refused inside the updater's own frame.
//
// This header brings in the whole library. `add`, `after`, `every`, `defer`, `run` and `remove`
// are declared in schedule.hpp, since `Scope` has them too.

#include <updater/config.hpp>
#include <updater/delay.hpp>
#include <updater/detail/driver.hpp>
#include <updater/during.hpp>
#include <updater/frame.hpp>
#include <updater/frame_source.hpp>
#include <updater/handle.hpp>
#include <updater/input_queue.hpp>
#include <updater/interpolated.hpp>
#include <updater/priority.hpp>
#include <updater/profiler.hpp>
#include <updater/rate.hpp>
#include <updater/refresh.hpp>
#include <updater/schedule.hpp>
#include <updater/scheduled.hpp>
#include <updater/scope.hpp>
#include <updater/script.hpp>
#include <updater/signal.hpp>
#include <updater/stats.hpp>
#include <updater/sync.hpp>
#include <updater/throttle.hpp>
#include <updater/time.hpp>
#include <updater/together.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <source_location>
#include <utility>

namespace updater {

class Updater : public Schedule {
public:
    /// The source and the updater may be destroyed in either order.
    explicit Updater(FrameSource& source, Config config = {});
    /// Makes an *inner* updater, which is a clock for one part of the game:
    ///
    ///     updater::Updater slow{world.child()};
    ///     slow.set_time_scale(0.5);
    ///     slow.start();
    ///
    /// It takes its time from the outer updater's frames, exactly, and runs its own frames as one
    /// of the scope's functions. It has the outer rate until it is given its own. What it moves is
    /// drawn at an even speed if one of the two speeds is a multiple of the other.
    ///
    /// It stands still in the outer pause and in the scope's hold, once any running frame has
    /// finished. Clearing the scope stops and empties it at once. The two updaters may be destroyed
    /// in either order, but this constructor throws if the outer one has gone.
    explicit Updater(Scope&& scope, Config config = {},
                     std::source_location origin = std::source_location::current());
    Updater(const Updater&) = delete;
    Updater& operator=(const Updater&) = delete;
    ~Updater();

    /// Makes the next refresh time zero, and frame 1 runs in the one after. It resets the frame,
    /// the time and the stats, and ends a pause. Functions stay, and timers keep the time that they
    /// had left.
    void start(Rate rate) { driver_->start(rate); }
    /// Starts at the current rate, which at first is 30, or the outer updater's.
    void start() { driver_->start(std::nullopt); }
    /// Until the next `start` or `advance`, no frame falls due, and scripts collect no emits.
    /// Listeners still hear.
    void stop() { driver_->stop(); }
    bool running() const { return driver_->running(); }

    /// Stops frames until `resume()`. An interval between refreshes counts as paused if any part of
    /// it was.
    void pause() { driver_->pause(); }
    void resume() { driver_->resume(); }
    bool paused() const { return driver_->paused(); }
    /// If paused, runs one frame now. It returns whether it did.
    bool step() { return driver_->step(); }

    /// Call it after loading. It gives up the frames that are owed and the interval in progress, as
    /// `stats().dropped`, so that no burst of frames follows.
    void resync() { driver_->resync(); }
    /// Runs so many frames now, paused or not, on top of those that fall due. All of them run,
    /// even if one calls `stop` or `pause`.
    void advance(std::int64_t frames) { driver_->advance(frames); }
    /// For a rollback. It takes `frame()`, `time()` and all pending timers and scripts back, so
    /// that each still fires in its own frame. Functions, and the game's own state, stay as they
    /// are.
    ///
    /// If a timer or script was added, ran or was changed in those frames, or an inner updater ran
    /// in them, it throws a `std::logic_error` that names the origin, and changes nothing.
    void rewind(std::int64_t frames) { driver_->rewind(frames); }
    /// For loading a save. It makes `frame()` return `frame`, and `time()` the length of that many
    /// frames. Nothing runs, and timers keep the time that they had left.
    void set_frame(std::int64_t frame) { agenda()->set_frame(frame); }
    /// Returns the earliest timestamp at which a dispatch runs a frame, for a host that does its
    /// own waiting. The result is exact while time is not smoothed. It is in the past while the
    /// updater needs a dispatch at once. Otherwise it is empty at time scale 0, in a pause and
    /// while stopped.
    std::optional<TimePoint> next_due() const { return driver_->next_due(); }

    /// Changes the rate, and the count of frames goes on. Between frames the change acts at once. A
    /// frame that is running keeps the length that it has been told.
    void set_fps(Rate rate) { driver_->set_rate(rate); }
    Rate fps() const { return driver_->pacer().rate(); }
    /// The scale is from 0 to 64, and is kept in millionths. The scale changes how often frames
    /// run, and never their `dt`.
    void set_time_scale(double scale) { driver_->pacer().set_scale(scale); }
    double time_scale() const { return driver_->pacer().scale(); }
    void set_smoothing(bool on) { driver_->filter().set_enabled(on); }
    bool smoothing() const { return driver_->filter().enabled(); }
    /// The old hooks get `leave` and `end` for whatever is open, and are never called again.
    void set_profiler(Profiler profiler) { agenda()->profiling().set(std::move(profiler)); }

    /// Counts everything that has a handle, in the updater and in its scopes.
    std::size_t size() const { return driver_->agenda().size(); }

    /// Calls `fn` once, at the start of the next frame. In a pause and at time scale 0, `fn` runs
    /// in the next refresh, with the last frame that ran. A stopped updater keeps `fn`. This is
    /// the one call that is safe from any thread.
    template <class Fn>
    void post(Fn fn, std::source_location origin = std::source_location::current()) {
        if constexpr (detail::frame_can_call<Fn>()) {
            detail::require_not_empty(fn);
            driver_->post(
                detail::to_function<const Frame&>([fn = std::move(fn)](const Frame& frame) mutable {
                    detail::call_in_frame(fn, frame, [] { return Handle{}; });
                }),
                origin);
        }
    }

    /// Returns how many frames have run since `start()`.
    std::int64_t frame() const { return driver_->agenda().clock().frame(); }
    /// Returns the total length of those frames.
    Duration time() const { return driver_->agenda().clock().time(); }
    /// Returns the real time since time zero, without pauses.
    Duration elapsed() const { return driver_->elapsed(); }
    /// Returns where this moment lies between the previous frame, 0, and the current one, 1. A
    /// frame runs as soon as its stretch of time begins.
    double alpha() const { return driver_->alpha(); }
    Stats stats() const { return driver_->stats(); }

private:
    std::shared_ptr<detail::Driver> driver_;
};

} // namespace updater
