#include "support/catch.hpp"
#include "support/rig.hpp"

#include <array>
#include <memory>
#include <stdexcept>
#include <vector>

using namespace updater;
using support::on_destroy;
using support::Rig;

namespace {

/// Leaves so many gaps that the next frame begins by closing them.
void force_compaction(Rig& rig) {
    for (int i = 0; i < 20; ++i) {
        rig.loop.remove(rig.loop.add([] {}));
    }
}

} // namespace

TEST_CASE("functions run once a frame in the order added, and twice if added twice") {
    Rig rig;
    const auto a = rig.writer('A');
    rig.loop.add(a);
    rig.loop.add(rig.writer('B'));
    rig.loop.add(a);
    CHECK(rig.next_log() == "ABA");
    CHECK(rig.next_log() == "ABA");
    CHECK(rig.loop.size() == 3);
}

TEST_CASE("a function that removes itself skips nobody") {
    Rig rig;
    rig.loop.add([&](const Frame& frame) {
        rig.log += 'A';
        CHECK(rig.loop.remove(frame.self()));
        CHECK_FALSE(rig.loop.contains(frame.self()));
    });
    rig.loop.add(rig.writer('B'));
    rig.loop.add(rig.writer('C'));
    CHECK(rig.next_log() == "ABC");
    CHECK(rig.next_log() == "BC");
}

TEST_CASE("a function removed before its turn does not run") {
    Rig rig;
    Handle b;
    rig.loop.add([&] {
        rig.log += 'A';
        rig.loop.remove(b);
    });
    b = rig.loop.add(rig.writer('B'));
    rig.loop.add(rig.writer('C'));
    CHECK(rig.next_log() == "AC");
}

TEST_CASE("after a removal between frames the rest run once") {
    Rig rig;
    rig.loop.add(rig.writer('A'));
    const Handle b = rig.loop.add(rig.writer('B'));
    rig.loop.add(rig.writer('C'));
    CHECK(rig.loop.remove(b));
    CHECK(rig.next_log() == "AC");
}

TEST_CASE("a function that removes itself and adds itself anew moves 10 px a frame") {
    Rig rig;
    int x = 0;
    std::function<void(const Frame&)> walk = [&](const Frame& frame) {
        x += 10;
        rig.loop.remove(frame.self());
        rig.loop.add(walk);
    };
    rig.loop.add(walk);
    rig.refresh(5);
    CHECK(x == 50);
}

TEST_CASE("a function that adds 10,000 others keeps its captures, and they start next frame") {
    Rig rig;
    int calls = 0;
    rig.loop.add([&rig, &calls, name = std::make_unique<std::string>("ada")](const Frame& frame) {
        const void* const place = &name;
        rig.loop.remove(frame.self());
        for (int i = 0; i < 10'000; ++i) {
            rig.loop.add([&calls] { ++calls; }, Priority{i % 3 - 1});
        }
        CHECK(place == &name);
        rig.log = *name;
    });
    CHECK(rig.next_log() == "ada");
    CHECK(calls == 0);
    rig.refresh();
    CHECK(calls == 10'000);
}

TEST_CASE("a very long list keeps its order and its handles as it is compacted") {
    Rig rig;
    std::vector<Handle> handles(50'000);
    std::vector<Handle> ran;
    for (Handle& handle : handles) {
        handle = rig.loop.add([&ran](const Frame& frame) { ran.push_back(frame.self()); });
    }
    while (!handles.empty()) {
        rig.refresh();
        const bool all_ran_in_order = std::exchange(ran, {}) == handles;
        REQUIRE(all_ran_in_order);
        std::erase_if(handles, [&rig, index = 0](Handle handle) mutable {
            return index++ % 2 == 0 && rig.loop.remove(handle);
        });
    }
    CHECK(rig.loop.size() == 0);
}

TEST_CASE("stale, default and foreign handles remove nothing") {
    Rig rig;
    Rig other;
    const Handle old = rig.loop.add(rig.writer('A'));
    const Handle foreign = other.loop.add([] {});
    CHECK_FALSE(rig.loop.remove(foreign));
    CHECK(rig.loop.remove(old));
    CHECK_FALSE(rig.loop.remove(old));
    for (int i = 0; i < 70'000; ++i) {
        rig.loop.remove(rig.loop.add([] {}));
    }
    rig.loop.add(rig.writer('B'));
    CHECK_FALSE(rig.loop.remove(old));
    CHECK_FALSE(rig.loop.remove({}));
    CHECK(rig.next_log() == "B");
}

TEST_CASE("removal destroys captures at once, or after the call if it is running") {
    Rig rig;
    const auto farewell = [&](char letter) { return on_destroy(rig.writer(letter)); };
    const Handle victim = rig.loop.add([token = farewell('v')] {});
    rig.loop.add([&, token = farewell('s')](const Frame& frame) {
        rig.loop.remove(victim);
        rig.loop.remove(frame.self());
        rig.log += 'A';
    });
    rig.loop.add(rig.writer('B'));
    CHECK(rig.next_log() == "vAsB");
}

TEST_CASE("a capture's destructor may add, remove, and even step") {
    Rig rig;
    rig.loop.pause();
    const Handle b = rig.loop.add(rig.writer('B'));
    const Handle a = rig.loop.add([token = on_destroy([&] {
                                       rig.loop.remove(b);
                                       for (int i = 0; i < 300; ++i) {
                                           rig.loop.add([] {});
                                       }
                                       rig.loop.add(rig.writer('C'));
                                       rig.loop.step();
                                   })] {});
    rig.loop.remove(a);
    rig.loop.step();
    CHECK(rig.log == "CC");
    CHECK(rig.loop.size() == 301);
}

TEST_CASE("a capture's move constructor may change the list while it is compacted") {
    struct Meddler {
        explicit Meddler(std::function<void()>& hook) : on_move{&hook} {}
        Meddler(Meddler&& other) noexcept : on_move{other.on_move} {
            if (const auto hook = std::exchange(*on_move, nullptr)) {
                hook();
            }
        }
        void operator()() const {}
        std::function<void()>* on_move;
    };
    Rig rig;
    std::function<void()> hook;
    const Handle a = rig.loop.add(rig.writer('A'));
    const Handle meddler = rig.loop.add(Meddler{hook});
    rig.loop.add(rig.writer('B'));
    force_compaction(rig);
    hook = [&] {
        rig.loop.remove(a);
        rig.loop.remove(meddler);
        rig.loop.add(rig.writer('C'));
    };
    CHECK(rig.next_log() == "BC");
    CHECK(rig.next_log() == "BC");
    CHECK(rig.loop.size() == 2);
}

TEST_CASE("a function may destroy the updater, and nothing more runs") {
    FrameSource source;
    auto loop = std::make_unique<Updater>(source);
    std::string log;
    loop->add([&, name = std::make_unique<std::string>("A")] {
        loop->defer([&] { log += 'D'; });
        loop.reset();
        log += *name;
    });
    loop->add([&] { log += 'B'; });
    loop->start(60);
    source.dispatch({});
    source.dispatch(TimePoint{50ms});
    source.dispatch(TimePoint{100ms});
    CHECK(log == "A");
}

TEST_CASE("a removed capture may own the updater") {
    FrameSource source;
    auto owner = std::make_shared<Updater>(source);
    const std::weak_ptr<Updater> watch = owner;
    Updater& loop = *owner;
    CHECK(loop.remove(loop.add([owner = std::move(owner)] {})));
    CHECK(watch.expired());
}

TEST_CASE("stop, pause or start from a function finishes the frame and ends the refresh") {
    Rig rig{60, {.max_frames_per_refresh = 8, .smoothing = false}};
    const auto action = GENERATE(as<void (Updater::*)()>{}, &Updater::stop, &Updater::pause,
                                 static_cast<void (Updater::*)()>(&Updater::start));
    rig.loop.add([&](const Frame& frame) {
        if (frame.index == 2) {
            (rig.loop.*action)();
        }
    });
    rig.loop.add(rig.writer('B'));
    rig.jump(80ms);
    CHECK(rig.log == "BB");
}

TEST_CASE("an exception reaches the caller, the frame counts, and the next runs them all") {
    Rig rig;
    rig.loop.add([&](const Frame& frame) {
        rig.log += 'A';
        if (frame.index == 3) {
            throw std::runtime_error{"third"};
        }
    });
    rig.loop.add(rig.writer('B'));
    rig.refresh(2);
    CHECK_THROWS_WITH(rig.refresh(), "third");
    CHECK(rig.loop.frame() == 3);
    CHECK(rig.next_log() == "ABABAAB");
}

TEST_CASE("a function that removes itself and then throws is still destroyed") {
    Rig rig;
    rig.loop.add([&, token = on_destroy(rig.writer('x'))](const Frame& frame) {
        rig.loop.remove(frame.self());
        throw std::runtime_error{"gone"};
    });
    CHECK_THROWS(rig.refresh());
    CHECK(rig.log == "x");
}

TEST_CASE("dispatch and step cannot be re-entered") {
    Rig rig;
    rig.loop.add([&] {
        CHECK_THROWS_AS(rig.source.dispatch(rig.now), std::logic_error);
        CHECK_THROWS_AS(rig.loop.step(), std::logic_error);
    });
    rig.refresh();
    rig.loop.pause();
    rig.loop.step();
    rig.loop.resume();
    CHECK(rig.refresh(3) == 2);
}

TEST_CASE("a function sees the frame's index, time, length and its own handle") {
    Rig rig{30};
    Frame seen;
    rig.loop.add([] {});
    const Handle handle = rig.loop.add([&](const Frame& frame) { seen = frame; });
    rig.refresh(6);
    CHECK(seen.index == 3);
    CHECK(seen.time == 100ms);
    CHECK(seen.dt == 33'333'333ns);
    CHECK(seen.self() == handle);
}

TEST_CASE("methods, move-only, large, over-aligned and throwing-move functions all work") {
    struct Game {
        int update() { return ++updates; }
        void look(const Frame& frame) const { CHECK(frame.index > 0); }
        int updates = 0;
    };
    struct alignas(64) Aligned {
        void operator()() { *calls += reinterpret_cast<std::uintptr_t>(this) % 64 == 0 ? 1 : 0; }
        int* calls;
    };
    struct ThrowsOnceAdded {
        ThrowsOnceAdded(int& count, const bool& flag) : calls{&count}, added{&flag} {}
        // NOLINTNEXTLINE(performance-noexcept-move-constructor): that is what is tested
        ThrowsOnceAdded(ThrowsOnceAdded&& other) : calls{other.calls}, added{other.added} {
            if (*added) {
                throw std::runtime_error{"moved"};
            }
        }
        void operator()() const { ++*calls; }
        int* calls;
        const bool* added;
    };
    Rig rig;
    Game game;
    int calls = 0;
    bool added = false;
    rig.loop.add(&Game::update, &game);
    rig.loop.add(&Game::look, &std::as_const(game));
    rig.loop.add([&calls, one = std::make_unique<int>(1)] { return calls += *one; });
    rig.loop.add([&calls, large = std::array<int, 100>{1}] { calls += large[0]; });
    rig.loop.add(Aligned{&calls});
    rig.loop.add(ThrowsOnceAdded{calls, added});
    added = true;
    force_compaction(rig);
    rig.refresh(2);
    CHECK(game.updates == 2);
    CHECK(calls == 8);
}

TEST_CASE("an empty function or a null object is refused") {
    Rig rig;
    void (*const none)() = nullptr;
    CHECK_THROWS_AS(rig.loop.add(none), std::invalid_argument);
    CHECK_THROWS_AS(rig.loop.add(std::function<void()>{}), std::invalid_argument);
    CHECK_THROWS_AS(rig.loop.add(&Updater::stop, static_cast<Updater*>(nullptr)),
                    std::invalid_argument);
    CHECK_THROWS_AS(rig.loop.after(1s, none), std::invalid_argument);
    CHECK_THROWS_AS(rig.loop.defer(none), std::invalid_argument);
    CHECK_THROWS_AS(rig.loop.post(none), std::invalid_argument);
    CHECK(rig.loop.size() == 0);
}

TEST_CASE("lower priorities run first, and ties in the order added") {
    Rig rig;
    rig.loop.add(rig.writer('z'), Priority{10});
    rig.loop.add(rig.writer('m'));
    rig.loop.add(rig.writer('a'), Priority{-1});
    rig.loop.add(rig.writer('n'), Priority{0});
    CHECK(rig.next_log() == "amnz");
}

TEST_CASE("the profiler is called around each frame, even one that throws") {
    Rig rig;
    rig.loop.set_profiler({.begin = [&](const Frame&) { rig.log += '('; },
                           .end = [&](const Frame&) { rig.log += ')'; }});
    rig.loop.add(rig.writer('A'));
    CHECK(rig.next_log() == "(A)");
    rig.loop.defer([&] {
        rig.loop.set_profiler({});
        throw std::runtime_error{"late"};
    });
    CHECK_THROWS(rig.refresh());
    CHECK(rig.next_log() == "(A)A");
}
