#include "support/catch.hpp"

#include <updater/sdl/detail/throttle.hpp>

using namespace updater;
using sdl::detail::Throttle;

namespace {

constexpr Duration period = 16'666'667ns;

/// A present loop on a made-up clock, whose sleeps all end 1 ms late.
struct Loop {
    /// Returns how many of the refreshes slept.
    int run(int refreshes, Duration present_takes, bool expect_vsync = true) {
        int sleeps = 0;
        while (refreshes-- > 0) {
            now += present_takes;
            if (const TimePoint wake = throttle.next(now, period, expect_vsync); wake > now) {
                now = wake + 1ms;
                ++sleeps;
            }
        }
        return sleeps;
    }

    Throttle throttle;
    TimePoint now{1h};
};

} // namespace

TEST_CASE("where present waits, the loop never sleeps") {
    Loop loop;
    for (int second = 0; second < 60; ++second) {
        REQUIRE(loop.run(62, 16ms) == 0);
        REQUIRE(loop.run(1, 1ms) == 0);
    }
}

TEST_CASE("where present does not wait, the loop sleeps to the display's rate without drift") {
    Loop loop;
    const Duration work = GENERATE(0ms, 10ms);
    loop.run(20, work);
    const TimePoint start = loop.now;
    CHECK(loop.run(600, work) == 600);
    CHECK(loop.now - start == 600 * period);
}

TEST_CASE("without vsync, or out of view, the loop sleeps from the start") {
    CHECK(Loop{}.run(100, 0ms, false) == 99);
}

TEST_CASE("no burst of refreshes follows a present that blocked for seconds") {
    Loop loop;
    loop.run(20, 0ms);
    loop.run(1, 3s);
    CHECK(loop.run(10, 0ms) == 10);
}

TEST_CASE("vsync gets another chance when the window comes back") {
    Loop loop;
    loop.run(20, 0ms);
    loop.throttle.retry();
    CHECK(loop.run(100, 15ms) == 0);
}
