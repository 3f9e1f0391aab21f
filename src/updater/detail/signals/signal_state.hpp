#pragma once

#include <updater/detail/signals/emit_log.hpp>
#include <updater/detail/signals/listeners.hpp>

#include <memory>
#include <type_traits>
#include <utility>

namespace updater::detail {

/// What a signal is, whatever the type of its value.
class SignalState {
public:
    virtual ~SignalState();

    bool has_scripts() const { return first_log_ != nullptr; }

    // These are virtual so that they run the code of the module that made the signal. A shared_ptr
    // that another shared library had made could not be destroyed once that library was unloaded.

    /// Returns the log for the updater that has this clock.
    virtual std::shared_ptr<EmitLog> log_for(TimerClock& clock);
    /// If this throws, no script has heard the value.
    virtual void tell_scripts(const std::shared_ptr<const void>& value) const;
    /// Moves a value of the signal's type to where scripts can share it.
    virtual std::shared_ptr<const void> share(void* value) const = 0;

    const std::shared_ptr<Listeners> listeners = std::make_shared<Listeners>();

private:
    EmitLog* first_log_ = nullptr;
};

template <class T>
class SignalStateOf final : public SignalState {
    std::shared_ptr<const void> share([[maybe_unused]] void* value) const override {
        if constexpr (std::is_void_v<T>) {
            return nullptr;
        } else {
            return std::make_shared<T>(std::move(*static_cast<T*>(value)));
        }
    }
};

} // namespace updater::detail
