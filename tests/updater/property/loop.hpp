#pragma once

// What the library and its model have in common, so that one player can play either.

#include <updater/delay.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace property {

/// Numbers the jobs and the steps of scripts, in order of creation.
using Id = std::size_t;
/// Numbers the scopes, in order of creation.
using ScopeId = std::size_t;

/// Stands for the updater itself, where a scope is expected.
constexpr ScopeId no_scope = 0;
constexpr std::size_t signal_count = 3;
constexpr int first_fps = 50;
constexpr int max_frames_per_refresh = 4;
/// What a `during` reports for a progress of 1.
constexpr double full_progress = 1 << 20;

/// The one exception that the player throws.
struct Oops {};

/// One thing that a script awaits.
struct Step {
    enum class Kind { delay, until, during, signal, first_of, all_of, script };

    Id id = 0;
    Kind kind = Kind::script;
    updater::Delay delay = updater::Frames{};
    std::size_t signal = 0;
    /// The two or three branches of a `first_of` or `all_of`, or what a script awaits in turn.
    std::vector<Step> parts{};
    /// Whether a script goes on after one of its parts has thrown.
    bool catches = false;
};

/// One thing to schedule.
struct Job {
    enum class Kind { function, after, every, defer, post, on_refresh, script, listener };

    Id id = 0;
    Kind kind = Kind::function;
    ScopeId scope = no_scope;
    int priority = 0;
    updater::Delay first = updater::Frames{};
    updater::Delay period = updater::Frames{};
    std::shared_ptr<const Step> script{};
    std::size_t signal = 0;
};

/// What a closure or a script's local holds. The game hears of its destruction.
using Capture = std::shared_ptr<const Id>;

struct Status {
    std::int64_t frame = 0;
    updater::Duration time{};
    std::size_t size = 0;
};

/// The user's code, which a loop calls.
class Game {
public:
    /// A job runs, or a step has something to tell. It may throw `Oops`.
    virtual void call(Id id, std::int64_t value) = 0;
    /// The condition of an `until`. It may throw `Oops`.
    virtual bool ask(Id id) = 0;
    virtual Capture make_capture(Id id) = 0;

protected:
    ~Game() = default;
};

/// An updater with its scopes and some signals. The game may make any of these calls from anywhere.
class Loop {
public:
    virtual ~Loop() = default;

    /// A function's capture may be null.
    virtual void add(const Job& job, Capture capture) = 0;
    virtual bool remove(Id id) = 0;
    virtual bool contains(Id id) const = 0;
    virtual std::optional<updater::Duration> remaining(Id id) const = 0;
    virtual bool reschedule(Id id, updater::Delay delay) = 0;

    /// The new scope gets the next number.
    virtual void make_scope(ScopeId parent) = 0;
    virtual void hold(ScopeId scope) = 0;
    virtual void release(ScopeId scope) = 0;
    virtual bool held(ScopeId scope) const = 0;
    virtual void clear(ScopeId scope) = 0;
    /// With `no_scope`, it destroys the updater.
    virtual void destroy(ScopeId scope) = 0;

    /// Each value is higher than the last. A listener may make it throw `Oops`.
    virtual void emit(std::size_t signal, std::int64_t value) = 0;
    /// Destroys a signal, and puts a new one in its place.
    virtual void replace_signal(std::size_t signal) = 0;

    /// Throws if the loop's own structures are not whole.
    virtual void validate() const {}

    // The rest need the updater.

    /// Does nothing outside a frame, where the pacer's own tests cover it.
    virtual void set_fps(int fps) = 0;
    virtual void start() = 0;
    virtual void stop() = 0;
    virtual void pause() = 0;
    virtual void resume() = 0;
    /// These two do nothing inside a frame.
    virtual void step() = 0;
    virtual void advance(std::int64_t frames) = 0;
    /// Returns false if the rewind is refused.
    virtual bool rewind(std::int64_t frames) = 0;
    virtual void refresh(updater::Duration interval) = 0;
    virtual Status status() = 0;
};

/// The library itself.
std::unique_ptr<Loop> make_library(Game& game);
/// The library's rules, written as plainly as possible and with no care for speed.
std::unique_ptr<Loop> make_model(Game& game);

} // namespace property
