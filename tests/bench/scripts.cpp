#include "bench/suite.hpp"
#include "bench/workloads.hpp"

#include <coroutine>
#include <stdexcept>

namespace bench {
namespace {

using namespace std::chrono_literals;

/// Times `round`, which must move each of the actors by 10.
template <class Round>
double time_rounds(const std::vector<Actor>& actors, Round round) {
    constexpr int rounds = 200;
    const auto run = [&] {
        for (int i = 0; i < rounds; ++i) {
            round();
        }
    };
    run();
    const int before = actors.back().x;
    const double each = nanoseconds_each(actors.size() * rounds, run);
    if (actors.back().x != before + 10 * rounds) {
        throw std::logic_error{"the rounds that were timed did not all run"};
    }
    return each;
}

/// The baseline: a coroutine that knows nothing of time, handles or holds.
struct Bare {
    struct promise_type {
        Bare get_return_object() {
            return {std::coroutine_handle<promise_type>::from_promise(*this)};
        }
        static std::suspend_always initial_suspend() noexcept { return {}; }
        static std::suspend_always final_suspend() noexcept { return {}; }
        static void unhandled_exception() noexcept {}
    };

    std::coroutine_handle<> coroutine;
};

Bare walk_bare(Actor& actor) {
    for (;;) {
        actor.x += 10;
        co_await std::suspend_always{};
    }
}

double resume_bare(std::size_t count) {
    std::vector<Actor> actors(count);
    std::vector<std::coroutine_handle<>> all;
    all.reserve(count);
    for (Actor& actor : actors) {
        all.push_back(walk_bare(actor).coroutine);
    }
    const double each = time_rounds(actors, [&] {
        for (const std::coroutine_handle<> coroutine : all) {
            coroutine.resume();
        }
    });
    for (const std::coroutine_handle<> coroutine : all) {
        coroutine.destroy();
    }
    return each;
}

updater::Script walk_by_frames(Actor& actor) {
    for (;;) {
        actor.x += 10;
        co_await updater::Frames{1};
    }
}

updater::Script walk_during(Actor& actor) {
    co_await updater::during(1h, [&actor](double progress) { actor.x += progress < 1 ? 10 : 0; });
}

template <updater::Script (*Make)(Actor&)>
double resume_scripts(std::size_t count) {
    std::vector<Actor> actors(count);
    Ours ours;
    for (Actor& actor : actors) {
        ours.loop.run(Make(actor));
    }
    return time_rounds(actors, [&] { ours.frame(); });
}

double emit_ours(std::size_t count) {
    std::vector<Actor> actors(count);
    const updater::Signal<int> signal;
    Ours ours;
    for (Actor& actor : actors) {
        ours.loop.on(signal, [&actor](int step) { actor.x += step; });
    }
    return time_rounds(actors, [&] { signal.emit(10); });
}

double emit_sigc(std::size_t count) {
    std::vector<Actor> actors(count);
    sigc::signal<void(int)> signal;
    for (Actor& actor : actors) {
        signal.connect([&actor](int step) { actor.x += step; });
    }
    return time_rounds(actors, [&] { signal.emit(10); });
}

} // namespace

void enrol_scripts() {
    enrol("resume", "bare", small, resume_bare);
    enrol("resume", "frames", small, resume_scripts<walk_by_frames>);
    enrol("resume", "during", small, resume_scripts<walk_during>);
    enrol("emit", Ours::name, small, emit_ours);
    enrol("emit", Sigc::name, small, emit_sigc);
}

} // namespace bench
