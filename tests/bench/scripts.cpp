#include "bench/suite.hpp"
#include "bench/workloads.hpp"

#include <coroutine>
#include <numeric>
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

class BareList {
public:
    BareList() = default;
    BareList(const BareList&) = delete;
    BareList& operator=(const BareList&) = delete;
    ~BareList() {
        for (const Bare bare : all_) {
            bare.coroutine.destroy();
        }
    }

    void add(Bare bare) { all_.push_back(bare); }
    void resume() const {
        for (const Bare bare : all_) {
            bare.coroutine.resume();
        }
    }

private:
    std::vector<Bare> all_;
};

Bare walk_bare(Actor& actor) {
    for (;;) {
        actor.x += 10;
        co_await std::suspend_always{};
    }
}

double resume_bare(std::size_t count) {
    std::vector<Actor> actors(count);
    BareList all;
    for (Actor& actor : actors) {
        all.add(walk_bare(actor));
    }
    return time_rounds(actors, [&] { all.resume(); });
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

updater::Script walk_until(Actor& actor) {
    co_await updater::until([&actor] { return (actor.x += 10) < 0; });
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

/// Returns the time for each wake-up. `frame` must add 1 to an actor's `x` for each.
template <class RunFrame>
double time_wake_ups(const std::vector<Actor>& actors, RunFrame frame) {
    const auto run = [&] {
        for (int i = 0; i < 10; ++i) {
            frame();
        }
    };
    const auto wake_ups = [&] {
        return std::accumulate(actors.begin(), actors.end(), 0.0,
                               [](double sum, const Actor& actor) { return sum + actor.x; });
    };
    run();
    const double before = wake_ups();
    const double total = nanoseconds_each(1, run);
    return total / (wake_ups() - before);
}

updater::Duration random_nap(std::mt19937& random) {
    return 1ms * (17 + random() % 50);
}

updater::Script nap(Actor& actor, updater::Duration length) {
    for (;;) {
        co_await length;
        ++actor.x;
    }
}

double wake_scripts(std::size_t count) {
    std::vector<Actor> actors(count);
    std::mt19937 random{1};
    Ours ours;
    for (Actor& actor : actors) {
        ours.loop.run(nap(actor, random_nap(random)));
    }
    return time_wake_ups(actors, [&] { ours.frame(); });
}

/// It reads the clock in every frame, and so keeps no order among the deadlines of one frame.
Bare nap_bare(Actor& actor, updater::Duration length, const updater::Duration& now) {
    for (updater::Duration deadline = length;; deadline += length) {
        while (now < deadline) {
            co_await std::suspend_always{};
        }
        ++actor.x;
    }
}

double wake_bare(std::size_t count) {
    std::vector<Actor> actors(count);
    std::mt19937 random{1};
    updater::Duration now{};
    BareList all;
    for (Actor& actor : actors) {
        all.add(nap_bare(actor, random_nap(random), now));
    }
    return time_wake_ups(actors, [&] {
        now += frame_length;
        all.resume();
    });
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

double emit_pointers(std::size_t count) {
    std::vector<Actor> actors(count);
    std::vector<std::pair<void (*)(Actor*, int), Actor*>> listeners;
    listeners.reserve(count);
    for (Actor& actor : actors) {
        listeners.emplace_back([](Actor* hit, int step) { hit->x += step; }, &actor);
    }
    return time_rounds(actors, [&] {
        for (const auto& [call, actor] : listeners) {
            call(actor, 10);
        }
    });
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
    enrol("resume", "until", small, resume_scripts<walk_until>);
    enrol("wake", Ours::name, large, wake_scripts);
    enrol("wake", "bare", large, wake_bare);
    enrol("emit", Pointers::name, small, emit_pointers);
    enrol("emit", Ours::name, small, emit_ours);
    enrol("emit", Sigc::name, small, emit_sigc);
}

} // namespace bench
