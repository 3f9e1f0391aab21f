#include <updater/updater.hpp>

#include <iostream>

int main() {
    updater::FrameSource display;
    updater::Updater loop{display};
    int x = 0;
    const updater::Handle walk = loop.add([&] { x += 10; });
    loop.after(std::chrono::seconds{1}, [&] { loop.remove(walk); });
    loop.after(std::chrono::seconds{2}, [&] { loop.pause(); }); // loop.resume() would go on.
    loop.start(30);                                             // loop.set_fps(60) would change it.

    while (!loop.paused()) {
        display.wait();     // A game with a window draws here, and calls display.present(show).
        display.dispatch(); // This runs the frames that are due.
    }
    const std::chrono::duration<double> time = loop.time();
    std::cout << "x=" << x << " frame=" << loop.frame() << " seconds=" << time.count() << '\n';
}
