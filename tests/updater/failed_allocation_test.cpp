// Each test plays a scenario again and again, and makes each of its allocations fail in turn. A
// call that throws is made a second time, with memory to spare. If the first attempt changed
// nothing, the scenario goes on to do exactly what it does when nothing fails.

#include "support/allocations.hpp"
#include "support/catch.hpp"

#include <updater/updater.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <new>
#include <optional>
#include <string>
#include <vector>

using namespace updater;
using support::Shortage;
using support::UnderShortage;

namespace {

/// One playing of a scenario. Only the calls that go through it are short of memory.
class Trial {
public:
    explicit Trial(Shortage& shortage) : shortage_{shortage} {}

    /// Makes a call that may fail.
    template <class Call>
    auto attempt(Call call) {
        const std::size_t size_before = size();
        try {
            const UnderShortage short_of_memory{&shortage_};
            return call();
        } catch (const std::bad_alloc&) {
            const UnderShortage enough{nullptr};
            if (size() != size_before) {
                write("A call that threw has changed size().");
            }
            return call();
        }
    }

    /// Lets the next hundred allocations succeed, for a script that tries again.
    void relent() { shortage_.successes_left = 100; }

    /// Makes a call that must need no memory.
    template <class Call>
    void without_memory(Call call) {
        Shortage counter;
        {
            const UnderShortage counted{&counter};
            call();
        }
        needless_allocations += counter.attempts;
    }

    void write(const char* what, std::int64_t number = 0) {
        const UnderShortage enough{nullptr};
        log += std::string{what} + ' ' + std::to_string(number) + '\n';
    }

    /// Returns a function that writes to the log. It owns `token`, so a leak of it is seen.
    auto writer(const char* what, std::int64_t number = 0) {
        return [this, what, number, kept = token] { write(what, number); };
    }

    void start_loop() {
        attempt([&] { source.emplace(); });
        source->set_clock([this] { return now_; });
        attempt([&] { loop = std::make_unique<Updater>(*source, Config{.smoothing = false}); });
        attempt([&] { loop->start(50); });
        attempt([&] { source->dispatch(now_); });
    }

    /// Each refresh runs one frame.
    void refresh(int count = 1) {
        while (count-- > 0) {
            now_ += 20ms;
            attempt([&] { source->dispatch(now_); });
            write("frame", loop->frame());
            write("size", static_cast<std::int64_t>(size()));
        }
    }

    void end_loop() {
        without_memory([&] { loop.reset(); });
        without_memory([&] { source.reset(); });
    }

    std::string log;
    std::size_t needless_allocations = 0;
    std::shared_ptr<int> token = std::make_shared<int>();
    std::optional<FrameSource> source;
    std::unique_ptr<Updater> loop;

private:
    std::size_t size() const { return loop ? loop->size() : 0; }

    Shortage& shortage_;
    TimePoint now_;
};

using Attempt = void (*)(Trial& trial);

/// Returns the log, with a line for each rule that was broken.
std::string play(Attempt scenario, Shortage& shortage) {
    Trial trial{shortage};
    scenario(trial);
    trial.end_loop();
    trial.write("needless allocations", static_cast<std::int64_t>(trial.needless_allocations));
    trial.write("captures left", trial.token.use_count() - 1);
    return std::move(trial.log);
}

void fail_each_allocation(Attempt scenario) {
    Shortage none;
    const std::string expected = play(scenario, none);
    REQUIRE_THAT(expected, ContainsSubstring("needless allocations 0\ncaptures left 0\n"));
    REQUIRE(none.attempts > 5);

    for (std::size_t successes = 0; successes < none.attempts; ++successes) {
        for (const std::size_t failures : {std::size_t{1}, SIZE_MAX}) {
            CAPTURE(successes, failures);
            Shortage shortage{successes, failures};
            const std::size_t bytes_before = support::allocations().live_bytes;
            if (const std::string log = play(scenario, shortage); log != expected) {
                REQUIRE(log == expected);
            }
            const std::size_t bytes_after = support::allocations().live_bytes;
            REQUIRE(bytes_after == bytes_before);
            REQUIRE(shortage.failures_left < failures);
        }
    }
}

struct alignas(64) OverAligned {
    int number = 7;
};

struct Walker {
    void step() const { trial->write("method"); }
    Trial* trial;
};

/// Makes every call of a `Schedule`, with every way of storing a closure.
void schedule_one_of_each(Trial& trial, Schedule& owner, const Walker& walker) {
    const auto large = [&trial, padding = std::array<int, 100>{}] {
        trial.write("large", padding[0]);
    };
    const auto aligned = [&trial, kept = OverAligned{}] { trial.write("aligned", kept.number); };
    trial.attempt([&] { owner.add([&trial] { trial.write("plain"); }); });
    trial.attempt([&] { owner.add(trial.writer("early"), Priority{-1}); });
    trial.attempt([&] { owner.add(large, Priority{1}); });
    trial.attempt([&] { owner.add(aligned); });
    trial.attempt([&] { owner.add(&Walker::step, &walker); });
    trial.attempt([&] { owner.after(30ms, trial.writer("after")); });
    trial.attempt([&] { owner.after(Frames{2}, large); });
    trial.attempt([&] { owner.after(1h, aligned); });
    trial.attempt([&] { owner.every(15ms, trial.writer("every")); });
    trial.attempt([&] { owner.every(Frames{2}, aligned, 0ms); });
    trial.attempt([&] { owner.defer(trial.writer("defer")); });
    trial.attempt([&] { owner.on_refresh(trial.writer("refresh")); });
    trial.attempt([&] {
        owner.run([write = trial.writer("script")]() -> Script {
            co_await 30ms;
            write();
            co_await 1h;
        });
    });
}

} // namespace

TEST_CASE("scheduling anything succeeds, or throws and changes nothing") {
    fail_each_allocation([](Trial& trial) {
        trial.start_loop();
        const Walker walker{&trial};
        std::optional<Scope> world{trial.attempt([&] { return Scope{*trial.loop}; })};
        std::optional<Scope> actor{trial.attempt([&] { return world->child(); })};
        schedule_one_of_each(trial, *actor, walker);
        schedule_one_of_each(trial, *trial.loop, walker);
        trial.attempt([&] { trial.loop->post(trial.writer("post")); });
        const auto begin = [write = trial.writer("begin")](const Frame&) { write(); };
        trial.attempt([&] { trial.loop->set_profiler({.begin = begin}); });
        trial.refresh();

        trial.without_memory([&] { world->hold(); });
        trial.attempt(
            [&] { trial.loop->defer([&] { schedule_one_of_each(trial, *world, walker); }); });
        trial.refresh(2);
        trial.without_memory([&] { world->release(); });
        trial.refresh(3);
        trial.attempt([&] { trial.loop->advance(2); });
        trial.without_memory([&] { trial.loop->pause(); });
        trial.attempt([&] { trial.loop->step(); });
        trial.attempt([&] { trial.loop->start(); });
        trial.refresh(2);

        trial.without_memory([&] { world.reset(); });
        trial.refresh();
        schedule_one_of_each(trial, *actor, walker);
        trial.attempt([&] { trial.loop->post(trial.writer("never")); });
        trial.end_loop();
        trial.without_memory([&] { actor.reset(); });
    });
}

TEST_CASE("a long list keeps its order when there is no memory to grow or to sweep it") {
    fail_each_allocation([](Trial& trial) {
        trial.start_loop();
        Scope scope = trial.attempt([&] { return Scope{*trial.loop}; });
        std::uint32_t hash = 0;
        std::vector<Handle> handles;
        const auto add = [&](std::uint32_t number) {
            const auto fn = [&hash, number, kept = trial.token] { hash = 31 * hash + number; };
            Schedule& owner = number > 300 ? static_cast<Schedule&>(scope) : *trial.loop;
            const Priority priority{number % 50 == 0 ? 1 : 0};
            handles.push_back(trial.attempt(
                [&] { return number % 4 == 0 ? owner.every(20ms, fn) : owner.add(fn, priority); }));
        };
        for (std::uint32_t number = 0; number < 800; ++number) {
            add(number);
        }
        for (std::size_t index = 0; index < handles.size(); ++index) {
            const Handle handle = handles[index];
            trial.without_memory(
                [&] { index % 7 < 2 ? scope.reschedule(handle, 40ms) : scope.remove(handle); });
        }
        add(801); // This sweeps too, since the list is mostly gaps.
        trial.refresh(3);
        trial.write("hash", hash);
        trial.without_memory([&] { scope.clear(); });
        trial.refresh(2);
        trial.write("hash", hash);
    });
}

TEST_CASE("an emit reaches every script and listener, or throws and reaches none") {
    fail_each_allocation([](Trial& trial) {
        trial.start_loop();
        std::optional<Signal<std::string>> said;
        trial.attempt([&] { said.emplace(); });
        const auto listen = [&]() -> Script {
            for (;;) {
                const std::string word = co_await *said;
                trial.write(word.c_str());
            }
        };
        for (int i = 0; i < 3; ++i) {
            trial.loop->run(listen);
        }
        for (int i = 0; i < 10; ++i) {
            trial.attempt([&] { trial.loop->on(*said, trial.writer("listener", i)); });
        }
        for (int emits = 0; emits < 5; ++emits) {
            trial.loop->advance(1);
            for (int i = 0; i < emits; ++i) {
                trial.attempt([&] { said->emit(std::string(40, static_cast<char>('a' + i))); });
            }
        }
        trial.without_memory([&] { said.reset(); });
    });
}

TEST_CASE("an await that finds no memory throws inside its script, which can try again") {
    fail_each_allocation([](Trial& trial) {
        trial.start_loop();
        const Signal<> bell;
        const auto nap = [kept = trial.token]() -> Script { co_await Frames{2}; };
        const auto await_one_kind = [&](int kind) -> Script {
            if (kind == 0) {
                co_await bell;
            } else if (kind == 1) {
                const std::size_t winner = co_await first_of(Frames{9}, bell, nap());
                trial.write("winner", static_cast<std::int64_t>(winner));
            } else if (kind == 2) {
                co_await all_of(nap(), first_of(bell, 1h), until([] { return true; }));
            } else {
                co_await all_of(during(Frames{3}, [&](double) { trial.write("during"); }), bell);
            }
        };
        const auto script = [&]() -> Script {
            for (int kind = 0; kind < 8;) {
                try {
                    co_await await_one_kind(kind % 4);
                    trial.write("awaited", kind++);
                } catch (const std::bad_alloc&) {
                    trial.relent();
                }
            }
        };
        trial.attempt([&] { trial.loop->run(script()); });
        for (int i = 0; i < 5; ++i) { // The script is left in the midst of an `all_of`.
            trial.refresh(3);
            trial.attempt([&] { bell.emit(); });
        }
        trial.end_loop();
    });
}

TEST_CASE("a dispatch that finds no memory loses no request, and leaves every loop alive") {
    fail_each_allocation([](Trial& trial) {
        trial.start_loop();
        std::array<std::optional<Updater>, 5> others;
        for (std::optional<Updater>& other : others) {
            trial.attempt([&] { other.emplace(*trial.source, Config{.smoothing = false}); });
            trial.attempt([&] { other->start(50); });
        }
        for (int round = 0; round < 4; ++round) {
            Receipt last;
            for (int i = 0; i < 5 * round; ++i) {
                last = trial.attempt([&] {
                    return trial.source->request(
                        [write = trial.writer("request", i)](TimePoint) { write(); });
                });
            }
            trial.without_memory([&] { trial.source->cancel(last); });
            trial.refresh();
        }
        for (std::optional<Updater>& other : others) {
            trial.write("frames of another", other->frame());
            trial.without_memory([&] { other->stop(); });
            trial.without_memory([&] { other.reset(); });
        }
    });
}

TEST_CASE("an input queue that finds no memory loses no event, and records none twice") {
    fail_each_allocation([](Trial& trial) {
        using Queue = InputQueue<std::string>;
        std::optional<Queue> queue;
        trial.attempt([&] { queue.emplace(); });
        const auto take = [&](std::int64_t index) {
            Frame frame;
            frame.index = index;
            for (const std::string& event : *trial.attempt([&] { return &queue->take(frame); })) {
                trial.write(event.c_str(), index);
            }
        };
        queue->start_recording();
        for (int index = 1; index <= 3; ++index) {
            for (int i = 0; i < 6 * index; ++i) {
                const std::string event(40, static_cast<char>('a' + i));
                trial.attempt([&] { return queue->push({}, event); });
            }
            take(index);
        }
        trial.attempt([&] { queue->play(queue->record()); });
        for (int index = 1; index <= 3; ++index) {
            take(index);
        }
        for (const Recorded<std::string>& each : queue->record()) {
            trial.write(each.event.c_str(), each.frame);
        }
        trial.attempt([&] { return queue->push({}, "dropped"); });
        trial.without_memory([&] { queue->clear(); });
    });
}
