#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/rig.hpp"

#include <algorithm>
#include <memory>
#include <vector>

using namespace updater;
using support::allocations;
using support::Rig;

TEST_CASE("steady churn allocates less than once in a hundred additions") {
    Rig rig;
    const auto shared = std::make_shared<int>();
    // A short list, a long one, and those that keep crossing from small blocks to large.
    const auto count =
        static_cast<std::size_t>(GENERATE(2000, 8000, 10'000, 12'000, 13'000, 40'000));
    CAPTURE(count);
    std::vector<Handle> handles(count);
    for (Handle& handle : handles) {
        handle = rig.loop.add([shared] { ++*shared; });
    }
    std::size_t next = 0;
    rig.loop.add([&] {
        for (std::size_t i = 0; i < count / 100; ++i) {
            next = (next + 7) % handles.size();
            Handle& handle = handles[next];
            rig.loop.remove(handle);
            handle = rig.loop.add([shared] { ++*shared; });
        }
    });
    rig.loop.every(5ms, [] {});
    rig.seconds(3);
    const std::size_t before = allocations().count;
    rig.seconds(2);
    const std::size_t after = allocations().count;
    const std::size_t additions = 120 * count / 100;
    CHECK(after - before < additions / 100);
}

TEST_CASE("a scope whose functions come and go does not grow, whether or not frames run") {
    Rig rig;
    Scope scope{rig.loop};
    const int refreshes = GENERATE(0, 1);
    const auto churn = [&](int rounds) {
        std::size_t peak = 0;
        for (int i = 0; i < rounds; ++i) {
            rig.loop.remove(scope.add([] {}, Priority{i}));
            rig.loop.remove(scope.after(1h, [] {}));
            rig.refresh(refreshes);
            peak = std::max(peak, allocations().live_bytes);
        }
        return peak;
    };
    const std::size_t early = churn(1000);
    const std::size_t late = churn(30'000);
    CHECK(late < early + 4096);
}

TEST_CASE("removed functions and cancelled timers give back all their memory but their slots") {
    Rig rig;
    std::vector<Handle> handles;
    handles.reserve(40'000);
    const std::size_t empty = allocations().live_bytes;
    while (handles.size() < handles.capacity()) {
        handles.push_back(rig.loop.after(1h, [] {}));
        handles.push_back(rig.loop.add([] {}));
    }
    for (const Handle handle : handles) {
        rig.loop.remove(handle);
    }
    rig.refresh();
    const std::size_t after = allocations().live_bytes;
    CHECK(after - empty < 32 * handles.size()); // A slot has 16 bytes, in a vector.

    rig.loop.add([] {});
    CHECK_FALSE(rig.loop.remove(handles.front()));
    CHECK_FALSE(rig.loop.remove(handles.back()));
}

TEST_CASE("functions that come and go at fresh priorities take no more and more memory") {
    Rig rig;
    const std::size_t empty = allocations().live_bytes;
    for (int count = 0; count < 20'000; ++count) {
        rig.loop.add([] {});
    }
    const std::size_t steady = allocations().live_bytes - empty;

    std::vector<Handle> handles(100);
    int priority = 0;
    std::size_t peak = 0;
    for (int frame = 0; frame < 300; ++frame) {
        for (Handle& handle : handles) {
            rig.loop.remove(std::exchange(handle, rig.loop.add([] {}, Priority{++priority})));
        }
        rig.refresh();
        peak = std::max(peak, allocations().live_bytes - empty);
    }
    CHECK(peak < 3 * steady);
}

TEST_CASE("a scope that has very many timers again and again takes no more and more memory") {
    Rig rig;
    Scope scope{rig.loop};
    const auto bytes_after_bursts = [&](int bursts) {
        while (bursts-- > 0) {
            for (int count = 0; count < 10'000; ++count) {
                scope.after(1ms, [] {});
            }
            rig.refresh();
        }
        return allocations().live_bytes;
    };
    const std::size_t early = bytes_after_bursts(5);
    CHECK(bytes_after_bursts(20) < early + 4096);
}

TEST_CASE("an emit is kept once, however many scripts have yet to hear it") {
    Rig rig;
    const Signal<> signal;
    const auto bytes_for_emits = [&](int scripts) {
        while (scripts-- > 0) {
            rig.loop.run([&]() -> Script { co_await signal; });
        }
        rig.refresh();
        const std::size_t before = allocations().live_bytes;
        for (int count = 0; count < 300; ++count) {
            signal.emit();
        }
        const std::size_t bytes = allocations().live_bytes - before;
        rig.refresh();
        return bytes;
    };
    const std::size_t for_one = bytes_for_emits(1);
    CHECK(bytes_for_emits(300) < 2 * for_one);
}

TEST_CASE("a long backlog of emits gives its memory back, whether it is heard or dropped") {
    Rig rig;
    Scope scope{rig.loop};
    const Signal<> signal;
    const bool heard = GENERATE(false, true);
    scope.run([&]() -> Script {
        for (;;) {
            co_await signal;
        }
    });
    rig.refresh();
    const std::size_t before = allocations().live_bytes;
    for (int count = 0; count < 300'000; ++count) {
        signal.emit();
    }
    if (!heard) {
        scope.clear();
    }
    rig.refresh();
    CHECK(allocations().live_bytes < before + 1000);
}

TEST_CASE("an updater with one function and one timer takes under 2 KB") {
    FrameSource source;
    const std::size_t before = allocations().live_bytes;
    const auto loop = std::make_unique<Updater>(source);
    loop->add([] {});
    loop->after(1s, [] {});
    loop->start();
    CHECK(allocations().live_bytes - before < 2000);
}

TEST_CASE("listeners that come and go take no more and more memory, with or without emits") {
    Rig rig;
    const Signal<> signal;
    const bool emits = GENERATE(false, true);
    rig.loop.on(signal, [] {});
    const auto bytes_after = [&](int rounds) {
        while (rounds-- > 0) {
            Scope scope{rig.loop};
            scope.on(signal, [&scope] { scope.clear(); });
            if (emits) {
                signal.emit();
            }
        }
        return allocations().live_bytes;
    };
    const std::size_t early = bytes_after(100);
    CHECK(bytes_after(10'000) < early + 1000);
}
