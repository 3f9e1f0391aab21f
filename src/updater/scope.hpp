#pragma once

// A scope owns what is scheduled through it, so a member scope ties methods to their object:
//
//     struct Walker {
//         explicit Walker(updater::Updater& loop) : scope{loop} { scope.add(&Walker::step, this); }
//         void step() { x += 10; }
//         int x = 0;
//         updater::MemberScope scope; // It comes last, so that it is destroyed first.
//     };

#include <updater/fwd.hpp>
#include <updater/schedule.hpp>

#include <source_location>
#include <utility>

namespace updater {

/// Has all the calls of a `Schedule`, and removes what they scheduled when it dies. A scope may
/// outlive its updater. After that, or once the scope has been moved from, it schedules nothing.
class Scope : public Schedule {
public:
    /// Makes a scope within an updater or any other `Schedule`, as `child()` does.
    explicit Scope(Schedule& outer) : Schedule{&outer} {}
    Scope(MemberScope&&) = delete;
    Scope& operator=(MemberScope&&) = delete;

    /// Stops time at once for everything in this scope, and for whatever is added to it meanwhile.
    /// Listeners still hear. Holds are counted.
    void hold();
    /// Holds this scope for `delay` of the updater's time, as for a hit-stop, whatever `release`
    /// does. Inside that updater's frame, the hold begins when that frame ends, so that everything
    /// in the scope misses the same frames. The scope may be moved or destroyed meanwhile.
    void hold_for(Delay delay, std::source_location origin = std::source_location::current());
    /// Ends one `hold`, if there is any. After the last hold, everything goes on from the next
    /// frame, in its old order and with the time that it had left.
    void release();
    /// Returns whether this scope is held, or a scope around it or around its updater is.
    bool held() const;

    /// Removes everything in the scopes within this one, innermost first, and then everything in
    /// this one, oldest first. The holds stay.
    void clear();
};

/// A scope that cannot be moved, for a member whose functions hold `this`. The object that has
/// this member cannot be moved either, so putting such objects in a `std::vector` does not compile.
class MemberScope : public Scope {
public:
    explicit MemberScope(Schedule& outer) : Scope{outer} {}
    /// Takes the result of `child()`.
    MemberScope(Scope&& scope) : Scope{std::move(scope)} {}
    MemberScope(MemberScope&&) = delete;
};

} // namespace updater
