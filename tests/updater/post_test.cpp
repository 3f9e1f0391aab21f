#include "support/catch.hpp"
#include "support/rig.hpp"

#include <array>
#include <memory>
#include <thread>
#include <vector>

using namespace updater;
using support::Rig;

TEST_CASE("calls posted from other threads each run once, in their thread's order", "[threads]") {
    constexpr int posts = 2000;
    Rig rig;
    std::array<int, 3> next{};
    int received = 0;
    int out_of_order = 0;
    std::vector<std::thread> threads;
    threads.reserve(next.size());
    for (int& expected : next) {
        threads.emplace_back([&] {
            for (int i = 0; i < posts; ++i) {
                rig.loop.post([&, number = std::make_unique<int>(i)] {
                    out_of_order += *number == expected++ ? 0 : 1;
                    ++received;
                });
            }
        });
    }
    while (received < 3 * posts) {
        rig.loop.remove(rig.loop.add([] {}));
        rig.refresh();
    }
    for (std::thread& thread : threads) {
        thread.join();
    }
    rig.refresh();
    CHECK(received == 3 * posts);
    CHECK(out_of_order == 0);
}

TEST_CASE("a call posted during a frame runs at the start of the next") {
    Rig rig;
    rig.loop.add(rig.writer('f'));
    rig.loop.post([&] { rig.loop.post(rig.writer('p')); });
    CHECK(rig.next_log() == "f");
    CHECK(rig.next_log() == "pf");
}
