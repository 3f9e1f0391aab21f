// A server at 64 ticks a second, with no display. It sleeps until each tick is due, and stops after
// two seconds.

#include <updater/updater.hpp>

#include <iostream>

using namespace std::chrono_literals;

int main() {
    updater::FrameSource source;
    updater::Updater loop{source};

    double metres = 0;
    int snapshots = 0;
    loop.add([&](const updater::Frame& frame) { metres += 5 * frame.seconds(); });
    loop.every(125ms, [&] { ++snapshots; }); // A real server would send its state here.
    loop.after(2s, [&] { loop.stop(); });
    loop.start(64);

    int wakes = 0;
    while (loop.running()) {
        source.wait();
        source.dispatch();
        ++wakes;
    }

    std::cout << "ticks=" << loop.frame() << " wakes=" << wakes << " snapshots=" << snapshots
              << " metres=" << metres << " seconds=" << loop.elapsed() / 1.0s << '\n';
}
