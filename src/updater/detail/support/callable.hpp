#pragma once

// What the library accepts as a function, and how it calls one.

#include <updater/detail/support/fail.hpp>
#include <updater/frame.hpp>
#include <updater/fwd.hpp>
#include <updater/refresh.hpp>

#include <functional>
#include <memory>
#include <type_traits>
#include <utility>

namespace updater::detail {

template <class Fn>
concept TakesFrame = std::is_invocable_v<Fn&, const Frame&>;

template <class Method>
concept IsMethod = std::is_member_function_pointer_v<Method>;

template <class Fn>
inline constexpr bool may_be_empty = std::is_pointer_v<Fn> || std::is_member_pointer_v<Fn>;
template <class Signature>
inline constexpr bool may_be_empty<std::function<Signature>> = true;

template <class Fn>
void require_not_empty([[maybe_unused]] const Fn& fn) {
    if constexpr (may_be_empty<Fn>) {
        if (fn == nullptr) {
            throw_invalid_argument("updater: the function is empty");
        }
    }
}

/// Returns whether a frame can call `Fn`. If not, it gives one compile error that says why.
template <class Fn>
consteval bool frame_can_call() {
    constexpr bool callable = TakesFrame<Fn> || std::is_invocable_v<Fn&>;
    static_assert(!IsMethod<Fn>, "updater: a method needs its object: add(&Game::update, this)");
    static_assert(
        IsMethod<Fn> || callable,
        "updater: a function or a method must take no argument, or one const Frame&. For dt, write "
        "[this](const updater::Frame& frame) { update(frame.seconds()); }. A const "
        "object needs a const method");
    return callable && !IsMethod<Fn>;
}

/// The same for a refresh.
template <class Fn>
consteval bool refresh_can_call() {
    constexpr bool callable =
        !IsMethod<Fn> && (std::is_invocable_v<Fn&, const Refresh&> || std::is_invocable_v<Fn&>);
    static_assert(callable, "updater: on_refresh takes a function of no argument, or of one const "
                            "Refresh&, or such a method and its object");
    return callable;
}

/// The same for a `Signal<T>`.
template <class T, class Fn>
consteval bool signal_can_call() {
    constexpr bool callable = !IsMethod<Fn> && (std::is_invocable_v<Fn&> ||
                                                requires(Fn& fn, const T* value) { fn(*value); });
    static_assert(callable,
                  "updater: on() takes a function of no argument, or of the signal's value "
                  "as a copy or a const reference, or such a method and its object");
    return callable;
}

/// Calls `fn`, and ignores what it returns, unless that would be a script that then never runs.
template <class Fn, class... Args>
void call_and_discard(Fn&& fn, Args&&... args) {
    static_assert(!std::is_same_v<std::invoke_result_t<Fn, Args...>, Script>,
                  "updater: a function that returns a Script must be given to run()");
    static_cast<void>(std::invoke(std::forward<Fn>(fn), std::forward<Args>(args)...));
}

/// Passes `argument` only to a function that takes it.
template <class Fn, class Argument>
void call_with(Fn& fn, [[maybe_unused]] const Argument& argument) {
    if constexpr (std::is_invocable_v<Fn&, const Argument&>) {
        call_and_discard(fn, argument);
    } else {
        call_and_discard(fn);
    }
}

/// `self` is a function, so that the handle is looked up only if `fn` takes the frame.
template <class Fn, class Self>
void call_in_frame(Fn& fn, [[maybe_unused]] const Frame& frame, [[maybe_unused]] Self self) {
    if constexpr (TakesFrame<Fn>) {
        const Frame own = FrameAccess::with_self(frame, self());
        call_and_discard(fn, own);
    } else {
        call_and_discard(fn);
    }
}

/// Makes a function that takes whatever the method takes.
template <class Method, class Object>
auto bind_method(Method method, Object* object) {
    require_not_empty(method);
    if (object == nullptr) {
        throw_invalid_argument("updater: the method's object is null");
    }
    return [=](const auto&... arguments) -> decltype((object->*method)(arguments...)) {
        return (object->*method)(arguments...);
    };
}

/// Makes a `std::function` of any function, even a move-only one.
template <class... Args, class Fn>
std::function<void(Args...)> to_function(Fn fn) {
    require_not_empty(fn);
    if constexpr (std::is_trivially_copyable_v<Fn> && std::is_copy_constructible_v<Fn>) {
        return std::function<void(Args...)>(fn);
    } else {
        return [shared = std::make_shared<Fn>(std::move(fn))](Args... args) {
            static_cast<void>((*shared)(args...));
        };
    }
}

} // namespace updater::detail
