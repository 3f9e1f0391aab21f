// Prints how far an actor gets in a second. With two arguments, it then sets the rate, the time
// scale or a delay, whichever the first names, to the second.

#include <updater/updater.hpp>

#include <cstdio>
#include <cstdlib>
#include <string_view>

using namespace std::chrono_literals;

int main(int argc, char** argv) {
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
    const std::string_view setting = argc > 2 ? argv[1] : "";
    if (setting == "rate") {
        loop.set_fps(std::atoi(argv[2]));
    } else if (setting == "scale") {
        loop.set_time_scale(std::atof(argv[2]));
    } else if (setting == "delay") {
        loop.after(std::chrono::duration<double>{std::atof(argv[2])}, [] {});
    }
}
