#pragma once

// Everything that can be scheduled, and the calls that look it up by its handle. An `Updater` and
// a `Scope` both have all of these:
//
//     updater::Handle walk = loop.add([&] { actor.x += 10; });   // every frame
//     loop.after(2s, [&] { loop.remove(walk); });                // once
//     scope.every(500ms, &Game::spawn, this);                    // again and again
//     scope.run(patrol(guard));                                  // a script
//     scope.on(hit, [&](int damage) { health -= damage; });      // at each emit
//
// A function takes no argument or a `const Frame&`. It may be move-only, and may return anything.
// A method and a pointer to its object can stand for a function. A call that throws has changed
// nothing.
//
// The last argument, `origin`, is filled in by the compiler. A wrapper can pass its own caller's.

#include <updater/delay.hpp>
#include <updater/detail/agenda.hpp>
#include <updater/detail/scope_node.hpp>
#include <updater/detail/scripts/script_task.hpp>
#include <updater/detail/support/callable.hpp>
#include <updater/detail/timers/calls.hpp>
#include <updater/fwd.hpp>
#include <updater/handle.hpp>
#include <updater/priority.hpp>
#include <updater/refresh.hpp>
#include <updater/scheduled.hpp>
#include <updater/signal.hpp>

#include <memory>
#include <optional>
#include <source_location>
#include <type_traits>
#include <utility>
#include <vector>

namespace updater {

namespace detail {
struct Invariants; // The property tests define it, to check the library's lists.
/// Throws if the schedule's updater has gone.
std::shared_ptr<Driver> driver_of(const Schedule& schedule);
} // namespace detail

/// The base of `Updater` and `Scope`. Take a `Schedule&` to accept either.
class Schedule {
    using Origin = std::source_location;

public:
    /// Calls `function` once a frame, from the next frame to begin.
    template <class Function>
    Handle add(Function&& function, Priority priority = {}, Origin origin = Origin::current()) {
        using Fn = std::decay_t<Function>;
        if constexpr (detail::frame_can_call<Fn>()) {
            auto stored = detail::to_storable(std::forward<Function>(function));
            return prepare() ? adopt(agenda_->functions().add<Fn>(stored, priority, origin))
                             : Handle{};
        } else {
            return {};
        }
    }

    /// Calls `fn` once, in the first frame whose time has reached the deadline. A delay of zero
    /// means the next frame.
    ///
    /// Inside a timer's call, *now* is that timer's deadline, here and for `every`, `remaining` and
    /// `reschedule`. So a timer that sets itself again does not drift, and catches up in the frame.
    template <class Fn>
    Handle after(Delay delay, Fn fn, Origin origin = Origin::current()) {
        if constexpr (detail::frame_can_call<Fn>()) {
            return add_task<detail::CallOnce<Fn>>(origin, fn, delay);
        } else {
            return {};
        }
    }

    /// Calls `fn` once a period, without drift. A period is at least 1 ms, or `Frames{1}`.
    template <class Fn>
    Handle every(Delay period, Fn fn, Origin origin = Origin::current()) {
        return every(period, std::move(fn), period, origin);
    }

    /// The same, but the first call comes after `first`.
    template <class Fn>
    Handle every(Delay period, Fn fn, Delay first, Origin origin = Origin::current()) {
        require_period(period);
        if constexpr (detail::frame_can_call<Fn>()) {
            return add_task<detail::CallEvery<Fn>>(origin, fn, first, period);
        } else {
            return {};
        }
    }

    /// Calls `fn` once at the end of this frame, or of the next if none is running.
    template <class Fn>
    Handle defer(Fn fn, Origin origin = Origin::current()) {
        if constexpr (detail::frame_can_call<Fn>()) {
            return add_task<detail::CallQueue<Frame>::CallOf<Fn>>(origin, fn);
        } else {
            return {};
        }
    }

    /// Starts a script in the next frame. `source` is a `Script`; a function that returns one,
    /// which is kept for as long as the script runs; or anything else that a script may await.
    template <class Source>
    Handle run(Source source, Origin origin = Origin::current()) {
        return add_task<detail::ScriptFrom<Source>>(origin, source);
    }

    template <class T>
    Handle run(const Signal<T>& signal, Origin origin = Origin::current()) {
        return run(make_wait(signal), origin);
    }

    /// Calls `fn` once a refresh, after that refresh's frames, and in a pause too. That suits
    /// cameras and menus. `fn` takes no argument or a `const Refresh&`.
    template <class Fn>
    Handle on_refresh(Fn fn, Origin origin = Origin::current()) {
        if constexpr (detail::refresh_can_call<Fn>()) {
            return add_task<detail::CallQueue<Refresh>::CallOf<Fn>>(origin, fn);
        } else {
            return {};
        }
    }

    /// Calls `fn` inside each later emit of `signal`, in a pause or a hold too. `fn` takes no
    /// argument or the signal's value. The listener is removed when the signal dies.
    template <class T, class Fn>
    Handle on(const Signal<T>& signal, Fn fn, Origin origin = Origin::current()) {
        if constexpr (detail::signal_can_call<T, Fn>()) {
            auto stored = detail::to_storable(std::move(fn));
            const auto state = signal.state_;
            if (!prepare() || !state) {
                return {};
            }
            return adopt(state->listeners->template add<T, Fn>(*agenda_, stored, origin));
        } else {
            return {};
        }
    }

    // These take a method and its object in place of a function: add(&Game::update, this).

    template <detail::IsMethod Method, class Object>
    Handle add(Method method, Object* object, Priority priority = {},
               Origin origin = Origin::current()) {
        return add(detail::bind_method(method, object), priority, origin);
    }

    template <detail::IsMethod Method, class Object>
    Handle after(Delay delay, Method method, Object* object, Origin origin = Origin::current()) {
        return after(delay, detail::bind_method(method, object), origin);
    }

    template <detail::IsMethod Method, class Object>
    Handle every(Delay period, Method method, Object* object, Origin origin = Origin::current()) {
        return every(period, detail::bind_method(method, object), origin);
    }

    template <detail::IsMethod Method, class Object>
    Handle every(Delay period, Method method, Object* object, Delay first,
                 Origin origin = Origin::current()) {
        return every(period, detail::bind_method(method, object), first, origin);
    }

    template <detail::IsMethod Method, class Object>
    Handle defer(Method method, Object* object, Origin origin = Origin::current()) {
        return defer(detail::bind_method(method, object), origin);
    }

    template <detail::IsMethod Method, class Object>
    Handle run(Method method, Object* object, Origin origin = Origin::current()) {
        return run(detail::bind_method(method, object), origin);
    }

    template <detail::IsMethod Method, class Object>
    Handle on_refresh(Method method, Object* object, Origin origin = Origin::current()) {
        return on_refresh(detail::bind_method(method, object), origin);
    }

    template <class T, detail::IsMethod Method, class Object>
    Handle on(const Signal<T>& signal, Method method, Object* object,
              Origin origin = Origin::current()) {
        return on(signal, detail::bind_method(method, object), origin);
    }

    // These take any handle of the same updater, whichever of its scopes made it.

    /// Removes what the handle names, and destroys its captures: at once or, if that thing is
    /// running, after its call. The result is false if the handle names nothing.
    bool remove(Handle handle) {
        return agenda_ && (agenda_->remove_if_trivial(handle) || agenda()->remove(handle));
    }
    bool contains(Handle handle) const { return agenda_ && agenda_->contains(handle); }
    /// Returns the game time until a timer's deadline, or a script's earliest. The result is
    /// empty for any other handle, and for a script that waits only for signals or conditions.
    std::optional<Duration> remaining(Handle handle) const;
    /// Moves that deadline to `delay` from now. A timer or script may do that to itself as it runs.
    /// The result is false wherever `remaining` is empty.
    bool reschedule(Handle handle, Delay delay);

    /// Returns a scope within this updater or scope. The child is held while its parent is, and
    /// cleared when its parent is cleared or dies. So one call can freeze a whole world of actors.
    /// A child that outlives its parent then belongs directly to the updater.
    [[nodiscard]] Scope child();

    /// Lists all that has a handle, oldest first: in an updater and its scopes, or in a scope and
    /// those within it.
    std::vector<Scheduled> scheduled() const;

protected:
    /// Makes an updater's schedule, with an agenda of its own.
    Schedule();
    /// Makes a scope's schedule, within that of an updater or of another scope.
    explicit Schedule(const Schedule* outer);
    Schedule(Schedule&&) noexcept = default;
    Schedule& operator=(Schedule&& other) noexcept;
    ~Schedule();

    /// Returns a copy, which keeps the agenda alive through a call in which a user's code destroys
    /// its other owners. The agenda and the node are null for a scope that has been moved from.
    std::shared_ptr<detail::Agenda> agenda() const { return agenda_; }
    detail::ScopeNode* node() const { return node_.get(); }

private:
    friend struct detail::Invariants;
    friend std::shared_ptr<detail::Driver> detail::driver_of(const Schedule& schedule);

    static void require_period(Delay period);

    bool is_open() const { return agenda_ && !agenda_->closed(); }
    bool is_scope() const { return !node_->is_root(); }

    /// Returns whether anything can still be scheduled. If so, the next `adopt` cannot fail.
    bool prepare() {
        if (is_open() && is_scope()) {
            node_->reserve();
        }
        return is_open();
    }
    Handle adopt(Handle handle) {
        if (is_scope()) {
            node_->adopt(handle);
        }
        return handle;
    }

    template <class Kind, class Fn, class... More>
    Handle add_task(Origin origin, Fn& fn, More... more) {
        detail::require_not_empty(fn);
        if (!is_open()) {
            return {};
        }
        std::unique_ptr<detail::Task> task =
            std::make_unique<Kind>(agenda_->queue<typename Kind::Queue>(), fn, more...);
        // Making the task ran a user's move constructor, which may have destroyed the updater.
        return prepare() ? adopt(agenda_->add(std::move(task), origin)) : Handle{};
    }

    std::shared_ptr<detail::Agenda> agenda_;
    std::unique_ptr<detail::ScopeNode> node_;
};

} // namespace updater
