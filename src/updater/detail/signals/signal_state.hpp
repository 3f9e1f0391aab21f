#pragma once

#include <updater/detail/signals/emit_log.hpp>
#include <updater/detail/signals/listeners.hpp>

#include <memory>

namespace updater::detail {

/// What a signal is, whatever the type of its value.
class SignalState {
public:
    virtual ~SignalState();

    bool has_scripts() const { return first_log_ != nullptr; }
    /// Returns the log for the updater that has this clock.
    std::shared_ptr<EmitLog> log_for(const TimerClock& clock);
    /// If this throws, no script has heard the value.
    void tell_scripts(const std::shared_ptr<const void>& value) const;

    const std::shared_ptr<Listeners> listeners = std::make_shared<Listeners>();

private:
    EmitLog* first_log_ = nullptr;
};

} // namespace updater::detail
