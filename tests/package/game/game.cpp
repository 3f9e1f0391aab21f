// Prints how far an actor gets in a second. With an argument, it then misuses the library.

#include <updater/updater.hpp>

#include <cstdio>

using namespace std::chrono_literals;

int main(int argc, char** /*argv*/) {
    updater::FrameSource display;
    display.set_clock([] { return updater::TimePoint{}; });
    updater::Updater loop{display};
    int x = 0;
    loop.add([&] { x += 10; });
    loop.run([&]() -> updater::Script {
        co_await 500ms;
        x += 1;
    });
    loop.start(30);
    for (auto now = 0ms; now <= 1s; now += 40ms) {
        display.dispatch(updater::TimePoint{now});
    }
    std::printf("x=%d\n", x);
    if (argc > 1) {
        loop.set_fps(0);
    }
}
