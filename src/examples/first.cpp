#include <updater/updater.hpp>

#include <iostream>

int main() {
    updater::FrameSource display;
    updater::Updater loop{display};
    int x = 0;
    const updater::Handle walk = loop.add([&] { x += 10; });
    loop.start(30); // loop.set_fps(60) would change the rate.

    while (loop.frame() < 30) {
        display.wait();     // With a window, use display.present([] { swap_buffers(); }) instead.
        display.dispatch(); // This runs the frames that are due.
    }
    loop.remove(walk);
    loop.pause(); // loop.resume() would go on.
    const std::chrono::duration<double> time = loop.time();
    std::cout << "x=" << x << " frame=" << loop.frame() << " seconds=" << time.count() << '\n';
}
