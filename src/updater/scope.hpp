#pragma once

// A scope owns what is scheduled through it, so a member scope ties methods to their object:
//
//     struct Walker {
//         explicit Walker(updater::Updater& loop) : scope{loop} { scope.add(&Walker::step, this); }
//         void step() { x += 10; }
//         int x = 0;
//         updater::Scope scope;
//     };

#include <updater/detail/group.hpp>
#include <updater/detail/scheduling.hpp>
#include <updater/handle.hpp>

#include <memory>

namespace updater {

class Updater;

/// Has the updater's `add`, `after`, `every`, `defer` and `run`, and removes all of them when it
/// dies. It may outlive the updater; after that, or once moved from, it schedules nothing.
class Scope : public detail::Scheduling<Scope> {
public:
    explicit Scope(Updater& loop);

    /// A scope within this one. It is held while this one is, and cleared when this one is cleared
    /// or dies. So one call can freeze a whole world of actors that each have their own scope.
    [[nodiscard]] Scope child();

    /// Suspends everything in this scope at once, and whatever is added to it meanwhile.
    /// Holds are counted.
    void hold();
    /// Ends one hold, if there is any. After the last, all goes on from the next frame, in its old
    /// order and with the time it had left.
    void release();
    /// By a hold of its own, or of a scope around it.
    bool held() const { return group_ && group_->suspended(); }

    /// Removes everything in this scope. Its holds stay.
    void clear();

private:
    friend class detail::Scheduling<Scope>;

    Scope() = default;

    template <class Put>
    Handle put_on_agenda(Put put) {
        return group_ ? group_->adopt(put(group_->agenda())) : Handle{};
    }

    std::unique_ptr<detail::Group> group_;
};

} // namespace updater
