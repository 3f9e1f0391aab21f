// A server at 64 ticks a second, with no display. It sleeps until each tick is due, and stops after
// two seconds.

#include <updater/updater.hpp>

#include <iostream>
#include <thread>

using namespace std::chrono_literals;

int main() {
    updater::FrameSource clock;
    updater::Updater loop{clock};

    double metres = 0;
    int snapshots = 0;
    loop.add([&](const updater::Frame& frame) { metres += 5 * frame.seconds(); });
    loop.every(125ms, [&] { ++snapshots; }); // A real server would send its state here.
    loop.after(2s, [&] { loop.stop(); });
    loop.start(64);

    int wakes = 0;
    while (const std::optional<updater::TimePoint> due = loop.next_due()) {
        std::this_thread::sleep_until(*due); // Or wait for packets, with this as the deadline.
        clock.dispatch(std::chrono::steady_clock::now());
        ++wakes;
    }

    std::cout << "ticks=" << loop.frame() << " wakes=" << wakes << " snapshots=" << snapshots
              << " metres=" << metres << " seconds=" << loop.elapsed() / 1.0s << '\n';
}
