// Actors that each walk and have a timer waiting, with a scope each or an updater each.

#include "bench/suite.hpp"
#include "bench/workloads.hpp"
#include "support/allocations.hpp"

#include <deque>

namespace bench {
namespace {

/// `Own` is `Scope` or `Updater`.
template <class Own>
struct Cast {
    explicit Cast(std::size_t count) : actors(count) {
        for (Actor& actor : actors) {
            Own& own = schedules.emplace_back(ours.loop.child());
            own.add(Walk<0>{&actor});
            own.after(std::chrono::hours{1}, [] {});
            if constexpr (std::is_same_v<Own, updater::Updater>) {
                own.start();
            }
        }
    }

    Ours ours;
    std::vector<Actor> actors;
    std::deque<Own> schedules;
};

template <class Own>
double time_frames(std::size_t count) {
    constexpr std::size_t frames = 20;
    Cast<Own> cast{count};
    cast.ours.frame();
    return nanoseconds_each(count * frames, [&] {
        for (std::size_t frame = 0; frame < frames; ++frame) {
            cast.ours.frame();
        }
    });
}

template <class Own>
double measure_bytes(std::size_t count) {
    const std::size_t before = support::allocations().live_bytes;
    const Cast<Own> cast{count};
    return bytes_each(before, count);
}

} // namespace

void enrol_actors() {
    enrol("actors", "scope", small, time_frames<updater::Scope>);
    enrol("actors", "updater", small, time_frames<updater::Updater>);
    enrol_once("actor-bytes", "scope", small, measure_bytes<updater::Scope>);
    enrol_once("actor-bytes", "updater", small, measure_bytes<updater::Updater>);
}

} // namespace bench
