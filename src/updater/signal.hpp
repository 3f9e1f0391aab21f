#pragma once

// A signal tells listeners at once that something has happened, and wakes the scripts that wait
// for it. Until an emit, neither costs any time.
//
//     updater::Signal<int> hit;
//     scope.on(hit, [&](int damage) { health -= damage; });
//     scope.run([&]() -> updater::Script {
//         co_await hit;
//         co_await flinch();
//     });
//     ...
//     hit.emit(10);

#include <updater/detail/scripts/next_emit.hpp>
#include <updater/fwd.hpp>

#include <memory>
#include <type_traits>
#include <utility>

namespace updater {

/// `co_await signal` waits for the next emit, and gives a copy of its value. The script goes on in
/// the frame after the emit. If several emits came before the script's turn, the script gets each
/// in order, for as long as it awaits the signal again with no other wait in between.
///
/// The signal, its listeners and its scripts may die in any order, even during an emit. An emit
/// that has begun still reaches every listener. A script that waits only for signals that have
/// died is removed in its next frame. If it has a last emit to hear, it goes on, and must not then
/// await the dead object again.
template <class T>
class Signal {
public:
    Signal() = default;
    Signal(Signal&&) noexcept = default;
    Signal& operator=(Signal&&) noexcept = default;
    /// The pointer is emptied first, since the destructor of a listener's capture may still emit.
    ~Signal() { state_.reset(); }

    /// Wakes every script that waits, and then calls the listeners, oldest first.
    void emit() const
        requires std::is_void_v<T>
    {
        if (const auto state = state_) {
            state->tell_scripts(nullptr);
            state->listeners->call_all(nullptr);
        }
    }

    template <class Value = T>
        requires std::is_convertible_v<Value, T>
    void emit(Value&& value) const {
        // `state_` and the value are copied, since a listener may destroy the originals.
        const auto state = state_;
        if (!state || (!state->has_scripts() && state->listeners->empty())) {
            return;
        }
        auto copy = static_cast<T>(std::forward<Value>(value));
        if (state->has_scripts()) {
            const auto shared = state->share(std::addressof(copy));
            state->tell_scripts(shared);
            state->listeners->call_all(shared.get());
        } else {
            state->listeners->call_all(std::addressof(copy));
        }
    }

private:
    friend class Schedule;

    class NextValue final : public detail::NextEmit {
    public:
        using NextEmit::NextEmit;

        T result() const {
            if constexpr (!std::is_void_v<T>) {
                return *static_cast<const T*>(value());
            }
        }
    };

    friend NextValue make_wait(const Signal& signal) { return NextValue{signal.state_}; }

    std::shared_ptr<detail::SignalState> state_ =
        std::make_shared<detail::SignalStateOf<std::remove_cv_t<T>>>();
};

} // namespace updater
