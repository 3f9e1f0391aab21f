#include <updater/detail/signals/signal_state.hpp>

namespace updater::detail {

SignalState::~SignalState() {
    while (first_log_ != nullptr) {
        first_log_->wake_all(); // Its scripts may have nothing left to wait for.
        unlink<&EmitLog::link>(*first_log_);
    }
    listeners->clear();
}

std::shared_ptr<EmitLog> SignalState::log_for(TimerClock& clock) {
    for (EmitLog* log = first_log_; log != nullptr; log = log->link.next) {
        if (&log->clock() == &clock) {
            return log->shared_from_this();
        }
    }
    auto log = std::make_shared<EmitLog>(clock);
    link_at<&EmitLog::link>(first_log_, *log);
    return log;
}

void SignalState::tell_scripts(const std::shared_ptr<const void>& value) const {
    for (EmitLog* log = first_log_; log != nullptr; log = log->link.next) {
        log->reserve();
    }
    for (EmitLog* log = first_log_; log != nullptr; log = log->link.next) {
        log->append(value);
    }
}

} // namespace updater::detail
