#pragma once

#include <updater/detail/driver.hpp>
#include <updater/scope.hpp>

namespace updater::detail {

/// The loop of an updater within a scope. While it runs, it is one of that scope's functions, whose
/// call is its *turn*. Each turn gives the pacer one outer frame of time, and runs what is then
/// due.
class InnerDriver final : public Driver {
public:
    InnerDriver(const std::shared_ptr<Driver>& outer, Scope&& scope, std::shared_ptr<Agenda> agenda,
                ScopeNode& root, Config config, Origin origin);
    ~InnerDriver() override { unlink<&Driver::sibling_, Driver>(*this); }

    /// Puts a refresh function in the scope, whose removal stops and empties the updater.
    void join_scope();
    void close() override;
    double alpha() const override;
    bool is_held() const override { return scope_.held(); }
    std::optional<TimePoint> next_due() const override;

private:
    bool stands_still() const override { return Driver::stands_still() || outer_->stands_still(); }
    void attach() override;
    void detach() override { scope_.remove(turn_); }
    void run_extra_frame() override;

    void take_turn(const Frame& outer_frame);
    /// Unlike `is_held`, this ignores a hold around the outer updater, whose frame is running.
    bool has_been_held() const;
    /// Returns how many turns, with the present one, come before the next frame's.
    double turns_until_due() const;
    void leave_scope();
    void end_refresh(const Refresh& outer_refresh);

    Scope scope_;
    ScopeNode& root_; // It is valid until the agenda is closed.
    Origin origin_;
    Handle turn_;
    Handle end_refresh_;
    FrameClock outer_time_;
    std::int64_t frames_in_refresh_ = 0;
    /// Alpha goes from the first to the second while the outer frame of the last turn is drawn.
    double alpha_from_ = 1;
    double alpha_to_ = 1;
    std::uint64_t last_turn_in_ = 0; // the serial of that outer frame
};

} // namespace updater::detail
