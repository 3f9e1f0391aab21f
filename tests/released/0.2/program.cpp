// THIS FILE IS NEVER EDITED. It uses every public name that release 0.2 added, as a game written
// for that release might. If it stops compiling or a check fails, mend the library.
//
// Usage: SDL_VIDEODRIVER=dummy program

#include <updater/during.hpp>
#include <updater/interpolated.hpp>
#include <updater/refresh.hpp>
#include <updater/schedule.hpp>
#include <updater/sdl/present_loop.hpp>
#include <updater/signal.hpp>
#include <updater/sync.hpp>
#include <updater/throttle.hpp>
#include <updater/together.hpp>
#include <updater/updater.hpp>

#include <chrono>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#define EXPECT(...) expect(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __LINE__)

namespace {

using namespace std::chrono_literals;
namespace sdl = updater::sdl;
using updater::Frame;
using updater::Frames;
using updater::FrameSource;
using updater::Handle;
using updater::Interpolated;
using updater::Rate;
using updater::Refresh;
using updater::Schedule;
using updater::Scope;
using updater::Script;
using updater::Signal;
using updater::Sync;
using updater::Throttle;
using updater::TimePoint;
using updater::Updater;

int checks = 0;
int failures = 0;

void expect(bool passed, const char* what, int line) {
    ++checks;
    if (!passed) {
        ++failures;
        std::fprintf(stderr, "line %d: %s is false\n", line, what);
    }
}

bool close_to(double value, double wanted) {
    return std::abs(value - wanted) < 1e-6;
}

/// A loop at 10 fps, which is at time zero.
struct Game {
    Game() {
        loop.start(10);
        display.dispatch(now);
    }

    void wait(updater::Duration time) { display.dispatch(now += time); }

    void frames(int count) {
        while (count-- > 0) {
            wait(100ms);
        }
    }

    FrameSource display;
    Updater loop{display, {.smoothing = false}};
    TimePoint now;
};

struct Camera {
    void follow(const Refresh& refresh) { seconds += refresh.seconds(); }
    void count() { ++refreshes; }
    Script pan() {
        co_await Frames{1};
        panned = true;
    }

    double seconds = 0;
    int refreshes = 0;
    bool panned = false;
};

struct Vec2 {
    float x = 0;
    float y = 0;

    friend Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend Vec2 operator*(Vec2 a, float by) { return {a.x * by, a.y * by}; }
};

void schedules() {
    static_assert(std::is_base_of_v<Schedule, Updater> && std::is_base_of_v<Schedule, Scope>);
    Game game;
    Scope scope{game.loop};
    double seconds = 0;
    const auto add_to = [&](Schedule& schedule) {
        return schedule.add([&](const Frame& frame) { seconds += frame.seconds(); });
    };
    const Handle on_loop = add_to(game.loop);
    add_to(scope);
    game.frames(1);
    EXPECT(close_to(seconds, 0.2));

    EXPECT(scope.contains(on_loop));
    EXPECT(scope.remove(on_loop));
    EXPECT(!scope.contains(on_loop));
    const Handle timer = scope.after(1s, [] {});
    EXPECT(scope.remaining(timer) == std::optional<updater::Duration>{1s});
    EXPECT(scope.reschedule(timer, 2s));
    EXPECT(scope.remaining(timer) == std::optional<updater::Duration>{2s});

    Camera camera;
    scope.run(&Camera::pan, &camera);
    game.frames(2);
    EXPECT(camera.panned);
}

void refreshes() {
    const Refresh blank{.dt = 500ms, .alpha = 0.25, .frames = 2};
    EXPECT(close_to(blank.seconds(), 0.5));

    Game game;
    Camera camera;
    Scope scope{game.loop};
    Refresh last;
    int calls = 0;
    game.loop.on_refresh([&](const Refresh& refresh) { last = refresh; });
    const Handle plain = scope.on_refresh([&] { ++calls; });
    scope.on_refresh(&Camera::follow, &camera);
    game.loop.on_refresh(&Camera::count, &camera);
    game.wait(150ms);
    EXPECT(last.dt == 150ms && last.frames == 2 && close_to(last.alpha, game.loop.alpha()));
    EXPECT(scope.remove(plain));
    game.loop.pause();
    game.wait(50ms);
    EXPECT(calls == 1 && camera.refreshes == 2 && close_to(camera.seconds, 0.2));
}

void interpolation() {
    Game game;
    Interpolated<float> x{game.loop, 0};
    Interpolated<int> whole{game.loop, 0};
    Interpolated<Vec2> place{game.loop, {}};
    game.loop.add([&] {
        x.set(x.get() + 10);
        whole.set(whole.get() + 1);
        place.set(place.get() + Vec2{2, 4});
    });
    game.wait(150ms);
    EXPECT(close_to(x.previous(), 10) && close_to(x.get(), 20) && close_to(x.drawn(), 15));
    EXPECT(close_to(whole.drawn(), 1.5));
    EXPECT(close_to(place.drawn().x, 3) && close_to(place.drawn().y, 6));
    x.teleport(100);
    EXPECT(close_to(x.drawn(), 100));
}

void moving_the_clock() {
    Game game;
    int calls = 0;
    game.loop.add([&] { ++calls; });
    game.loop.advance(3);
    EXPECT(calls == 3 && game.loop.frame() == 3);
    game.loop.set_frame(50);
    EXPECT(calls == 3 && game.loop.frame() == 50 && game.loop.time() == 5s);

    const std::optional<TimePoint> due = game.loop.next_due();
    EXPECT(due && *due <= game.now + 100ms);
    game.loop.resync();
    game.wait(200ms);
    EXPECT(game.loop.stats().dropped == 200ms);
    game.loop.pause();
    EXPECT(!game.loop.next_due());
}

void input() {
    updater::InputQueue<char> keys;
    EXPECT(keys.push(TimePoint{}, 'a'));
    keys.clear();
    EXPECT(keys.size() == 0);
}

void signals() {
    Game game;
    Signal<> knock;
    Signal<std::string> made;
    Signal<std::string> said = std::move(made);
    std::string heard;
    game.loop.run([&]() -> Script {
        co_await knock;
        for (;;) {
            heard += co_await said;
        }
    });
    said.emit("nobody listens yet");
    game.frames(1);
    knock.emit();
    game.frames(1);
    said.emit("a");
    said.emit(std::string{"b"});
    game.frames(1);
    EXPECT(heard == "ab");
}

Script nap(int frames) {
    co_await Frames{frames};
}

void waiting_together() {
    Game game;
    const Signal<> never;
    std::vector<double> steps;
    std::vector<std::int64_t> ended;
    std::size_t winner = 0;
    game.loop.run([&]() -> Script {
        co_await updater::during(400ms, [&](double progress) { steps.push_back(progress); });
        ended.push_back(game.loop.frame());
        winner = co_await updater::first_of(never, 200ms, nap(9));
        ended.push_back(game.loop.frame());
        co_await updater::all_of(nap(1), Frames{3}, updater::until([] { return true; }));
        ended.push_back(game.loop.frame());
    });
    game.frames(12);
    EXPECT(!steps.empty() && close_to(steps.back(), 1));
    EXPECT(winner == 1);
    EXPECT(ended == std::vector<std::int64_t>{5, 7, 10});
}

void throttling() {
    FrameSource display;
    EXPECT(display.sync() == Sync::unknown);
    display.set_sync(Sync::on);
    EXPECT(display.sync() == Sync::on);

    Throttle throttle;
    throttle.set_display(20ms, false);
    TimePoint now;
    const auto time_for_100_pictures = [&] {
        const TimePoint start = now = throttle.next(now);
        for (int picture = 0; picture < 100; ++picture) {
            now = throttle.next(now + 1ms);
        }
        return now - start;
    };
    EXPECT(std::chrono::abs(time_for_100_pictures() - 2s) < 50ms);
    throttle.set_limit(Rate{25});
    EXPECT(std::chrono::abs(time_for_100_pictures() - 4s) < 100ms);
    throttle.set_limit(std::nullopt);
    EXPECT(throttle.sync() == Sync::off);
}

void a_window_without_a_renderer() {
    const sdl::Window window{{.title = "Own", .flags = SDL_WINDOW_BORDERLESS, .renderer = false}};
    EXPECT(window.renderer() == nullptr);
    EXPECT((SDL_GetWindowFlags(window.native()) & SDL_WINDOW_RESIZABLE) == 0);

    FrameSource display;
    sdl::PresentLoop presenter{window.native(), display, false};
    presenter.set_limit(Rate{1000});
    presenter.set_vsync(false);
    int presents = 0;
    EXPECT(presenter.refresh({.present = [&] { ++presents; }}));
    EXPECT(presents == 1 && presenter.is_open());
    presenter.close();
    EXPECT(!presenter.is_open() && !presenter.refresh({}));
    EXPECT(sdl::PresentLoop{window.native(), display}.is_open());
}

void hooks() {
    sdl::Window window{{.title = "Hooks", .width = 64, .height = 64}};
    FrameSource display;
    int draws = 0;
    int quits = 0;
    int sleeps = 0;
    const auto next_due = [&]() -> std::optional<TimePoint> {
        ++sleeps;
        SDL_Event quit{};
        quit.type = SDL_QUIT;
        SDL_PushEvent(&quit);
        return TimePoint{};
    };
    const sdl::Hooks all{.draw = [&] { ++draws; },
                         .should_quit = [&] { return ++quits == 2; },
                         .should_draw = [] { return false; },
                         .next_due = next_due};
    EXPECT(sdl::PresentLoop{window, display}.is_open());
    sdl::run(window, display, all, Rate{1000});
    EXPECT(draws >= 1 && sleeps == 2 && quits == 2 && !window.is_open());
}

} // namespace

int main() {
    schedules();
    refreshes();
    interpolation();
    moving_the_clock();
    input();
    signals();
    waiting_together();
    throttling();
    a_window_without_a_renderer();
    hooks();
    std::printf("%d of %d checks failed\n", failures, checks);
    return failures == 0 ? 0 : 1;
}
