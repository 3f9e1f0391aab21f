#pragma once

#include <updater/delay.hpp>
#include <updater/detail/scripts/branch.hpp>
#include <updater/detail/support/origin.hpp>
#include <updater/fwd.hpp>

#include <coroutine>
#include <exception>
#include <type_traits>
#include <utility>

namespace updater::detail {

template <class T>
concept IsWait = std::is_base_of_v<Wait, std::remove_cvref_t<T>>;

/// Something that makes a wait each time that it is awaited, as a signal does.
template <class T>
concept MakesWait = requires(const T& source) { make_wait(source); };

/// An `until` or a `during`.
template <class T>
concept CallsFunction = IsWait<T> && requires(T wait) { wait.fn; };

/// One that has a name. Several scripts may await it, so each makes a wait of its own from it.
template <class T>
concept SharedWait = CallsFunction<T> && std::is_reference_v<T>;

/// A wait that has no name, and was made with a function whose destructor does something.
template <class T>
concept OwningTemporary = IsWait<T> && !std::is_reference_v<T> && T::owns_captures;

/// What the library awaits on a script's behalf, and so does not list in `waits_at`.
template <class Awaited>
struct OnBehalf {
    Awaited& awaited;
};

/// What the compiler asks of a `Script` coroutine, and above all what it may await.
class ScriptPromise : public Coroutine {
public:
    /// Takes the coroutine out of a script, and refuses a script that has none.
    static Coroutine& take(const Script& script);

    Script get_return_object();
    Start initial_suspend() noexcept { return {{}, this}; }
    static std::suspend_always final_suspend() noexcept { return {}; }
    static void return_void() noexcept {}
    void unhandled_exception() const noexcept { branch->fail(std::current_exception()); }

    struct AwaitScript : std::suspend_always {
        void await_suspend(std::coroutine_handle<> /*awaiting*/) const {
            branch->push(take(*child));
        }
        void await_resume() const { branch->rethrow(); }

        Branch* branch;
        const Script* child;
    };

    /// `Kept` is a wait, or a reference to a wait that lives until the `co_await` is over.
    template <class Kept>
    class AwaitWait : public std::suspend_always {
    public:
        AwaitWait(Branch& branch, Kept wait) : branch_{&branch}, wait_(std::forward<Kept>(wait)) {}
        AwaitWait(const AwaitWait&) = delete;
        AwaitWait& operator=(const AwaitWait&) = delete;

        void await_suspend(std::coroutine_handle<> /*awaiting*/) { branch_->await(wait_); }
        auto await_resume() {
            branch_->rethrow();
            return wait_.result();
        }

    private:
        Branch* branch_;
        Kept wait_;
    };

    std::suspend_always await_transform(Delay delay, Origin line = Origin::current()) {
        waits_at = line;
        branch->await(delay);
        return {};
    }
    /// With this, the coroutine need not keep a `Delay` across the wait.
    std::suspend_always await_transform(Frames frames, Origin line = Origin::current()) {
        return await_transform(Delay{frames}, line);
    }
    AwaitScript await_transform(const Script& child, Origin line = Origin::current()) {
        waits_at = line;
        return {{}, branch, &child};
    }
    template <IsWait Awaited>
    auto await_transform(Awaited&& wait, Origin line = Origin::current()) {
#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ < 13
        static_assert(
            !OwningTemporary<Awaited>,
            "updater: g++ 12 would destroy this lambda's captures twice. Capture by "
            "reference, or name it first: auto done = [name] {...}; co_await until(done);");
#endif
        waits_at = line;
        if constexpr (SharedWait<Awaited>) {
            return AwaitWait<decltype(wait.with(wait.fn))>{*branch, wait.with(wait.fn)};
        } else {
            return AwaitWait<std::remove_reference_t<Awaited>&>{*branch, wait};
        }
    }
    template <MakesWait Source>
    auto await_transform(const Source& source, Origin line = Origin::current()) {
        waits_at = line;
        return AwaitWait<decltype(make_wait(source))>{*branch, make_wait(source)};
    }
    template <class Awaited>
    auto await_transform(OnBehalf<Awaited> wrapped) {
        return await_transform(wrapped.awaited, Origin{});
    }
};

static_assert(sizeof(ScriptPromise) == sizeof(Coroutine), "`Coroutine` stands for the promise");

} // namespace updater::detail
