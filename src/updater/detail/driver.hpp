#pragma once

#include <updater/config.hpp>
#include <updater/detail/agenda.hpp>
#include <updater/detail/host_clock.hpp>
#include <updater/detail/pacing/display.hpp>
#include <updater/detail/pacing/frame_budget.hpp>
#include <updater/detail/pacing/pacer.hpp>
#include <updater/detail/pacing/vsync_filter.hpp>
#include <updater/detail/request_queue.hpp>
#include <updater/detail/support/identity.hpp>
#include <updater/detail/support/link.hpp>
#include <updater/stats.hpp>

#include <cstdint>
#include <memory>
#include <optional>

namespace updater::detail {

/// The loop itself: it requests each refresh, has the filter smooth the interval, asks the pacer
/// how many frames are due, and has the agenda run them.
///
/// The driver is kept apart from `Updater`, so that a frame can destroy the updater and return.
class Driver : public std::enable_shared_from_this<Driver> {
public:
    Driver(std::weak_ptr<RequestQueue> source, std::shared_ptr<const Display> display,
           std::shared_ptr<HostClock> clock, std::shared_ptr<Agenda> agenda, Config config);
    virtual ~Driver() = default;

    /// With no rate, it keeps the one that it has or follows.
    void start(std::optional<Rate> rate);
    void stop();
    /// The updater has gone.
    virtual void close();
    void pause();
    void resume() { paused_ = false; }
    void resync();
    bool step();
    void advance(std::int64_t frames);
    void rewind(std::int64_t frames);
    void post(Mailbox::Call call, Origin origin);
    void set_rate(Rate rate);

    bool running() const { return running_; }
    bool paused() const { return paused_; }
    /// Returns whether a frame is running.
    bool in_frame() const { return in_frame_; }
    /// Names the last *move*, which is what `alpha` runs through: one frame, or all the frames of
    /// an inner driver's turn.
    std::uint64_t move() const { return move_; }
    Duration elapsed() const { return elapsed_; }
    virtual double alpha() const { return pacer_.alpha(); }
    /// Returns whether the updater lies within a scope that is held.
    virtual bool is_held() const { return false; }
    virtual std::optional<TimePoint> next_due() const;
    Stats stats() const;
    const Agenda& agenda() const { return *agenda_; }
    Pacer& pacer() { return pacer_; }
    VsyncFilter& filter() { return filter_; }

private:
    friend class InnerDriver;

    /// What becomes of the interval between the last refresh and the next.
    enum class Interval : std::uint8_t { counted, paused, dropped };

    virtual bool stands_still() const { return paused_ || pacer_.scale() == 0; }
    /// Hangs the loop on what gives it time, or takes it off. Being virtual, `attach` leaves no
    /// pointer into a shared library that calls `start`.
    virtual void attach();
    virtual void detach();
    /// Runs a frame that has not fallen due, for `step` and `advance`.
    virtual void run_extra_frame() { run_frame({}); }

    void request_refresh();
    /// Every way into a frame begins here. It refuses a call from inside a frame. The result keeps
    /// the driver and the agenda alive, since a frame may destroy the updater.
    [[nodiscard]] std::shared_ptr<Driver> enter();
    void refresh(TimePoint now);
    /// Gives the time since the last refresh to the pacer, and returns that time smoothed.
    Duration pass_time(TimePoint now);
    /// Runs the posted calls, if no frame is coming to run them.
    void run_posted_if_still();
    void run_due_frame(TimePoint now);
    void run_frame(InputClaim input, bool begins_move = true);
    void change_rate(Rate rate);
    /// Hands the rate on to the inner drivers that follow it.
    void share_rate();
    /// While stopped, scripts collect no emits: here, and in the inner drivers that are running.
    void set_stopped(bool stopped);

    std::weak_ptr<RequestQueue> source_;
    std::shared_ptr<Agenda> agenda_;
    std::shared_ptr<const Display> display_;
    std::shared_ptr<HostClock> clock_;
    VsyncFilter filter_;
    Pacer pacer_;
    FrameBudget budget_;

    std::uint64_t request_ = 0;
    std::optional<TimePoint> last_refresh_;
    struct {
        std::int64_t index = 0;
        Duration time{};
        Duration dt{};
    } last_frame_; // A whole `Frame` would take 40 bytes more.
    std::uint64_t move_ = 1;
    std::uint64_t frame_serial_ = std::uint64_t{new_identity()} << 32; // See `InputClaim`.
    Duration elapsed_{};
    Duration time_paused_{};
    Rate frame_rate_ = pacer_.rate(); // of the frame that is running, or else of the next
    std::shared_ptr<Driver> outer_;   // It is null unless this is an inner driver.
    Driver* first_inner_ = nullptr;
    Link<Driver> sibling_;
    Interval interval_ = Interval::counted;
    bool has_own_rate_ = false;
    bool running_ = false;
    bool paused_ = false;
    bool in_frame_ = false;
};

} // namespace updater::detail
