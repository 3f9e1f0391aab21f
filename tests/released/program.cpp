// THIS FILE IS NEVER EDITED. It uses every public name of release 0.1, as a game written for that
// release might. If it stops compiling or a check fails, mend the library.
//
// Usage: SDL_VIDEODRIVER=dummy program FONT_FILE

#include <updater/config.hpp>
#include <updater/delay.hpp>
#include <updater/frame.hpp>
#include <updater/frame_source.hpp>
#include <updater/handle.hpp>
#include <updater/input_queue.hpp>
#include <updater/priority.hpp>
#include <updater/profiler.hpp>
#include <updater/rate.hpp>
#include <updater/scope.hpp>
#include <updater/script.hpp>
#include <updater/sdl/error.hpp>
#include <updater/sdl/font.hpp>
#include <updater/sdl/present_loop.hpp>
#include <updater/sdl/ptr.hpp>
#include <updater/sdl/window.hpp>
#include <updater/stats.hpp>
#include <updater/time.hpp>
#include <updater/updater.hpp>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <coroutine>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <fstream>
#include <functional>
#include <iterator>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#define EXPECT(...) expect(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __LINE__)

namespace {

using namespace std::chrono_literals;
namespace sdl = updater::sdl;
using updater::Config;
using updater::Delay;
using updater::Duration;
using updater::Frame;
using updater::Frames;
using updater::FrameSource;
using updater::Handle;
using updater::InputQueue;
using updater::Priority;
using updater::Profiler;
using updater::Rate;
using updater::Receipt;
using updater::Recorded;
using updater::Scope;
using updater::Script;
using updater::Stats;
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

template <class Exception, class Fn>
bool throws(Fn fn) {
    try {
        fn();
    } catch (const Exception&) {
        return true;
    }
    return false;
}

/// A started loop at 50 fps, where a frame lasts exactly 20 ms, on a made-up clock.
struct Rig {
    explicit Rig(Config config = {.smoothing = false}) : loop{source, config} {
        loop.start(50);
        source.dispatch(now);
    }

    void refresh_after(Duration interval) { source.dispatch(now += interval); }

    void frames(int count) {
        for (int i = 0; i < count; ++i) {
            refresh_after(20ms);
        }
    }

    TimePoint now{1h};
    FrameSource source;
    Updater loop;
};

static_assert(std::is_same_v<TimePoint, std::chrono::steady_clock::time_point>);
static_assert(std::is_same_v<Duration, std::chrono::nanoseconds>);

static_assert(Rate::min_fps == 1 && Rate::max_fps == 1000 && Rate::max_term == 1'000'000);
static_assert(Rate{60, 2} == 30 && Rate{30} != Rate{60});
static_assert(Rate{60000, 1001}.numerator() == 60000 && Rate{60000, 1001}.denominator() == 1001);
static_assert(Rate{25, 2}.per_second() == 12.5);
static_assert(!std::is_constructible_v<Rate, double>);

static_assert(Frames{}.count == 0 && Frames{3}.count == 3 && Frames{.count = 4}.count == 4);
static_assert(Delay{Frames{3}}.in_frames() && Delay{Frames{3}}.frames() == 3);
static_assert(Delay{Frames{3}}.time() == 0s);
static_assert(!Delay{2s}.in_frames() && Delay{2s}.frames() == 0 && Delay{2s}.time() == 2s);
static_assert(Delay{0.25s}.time() == 250ms);

static_assert(Priority{}.value == 0 && Priority{-2}.value == -2 && Priority{.value = 1}.value == 1);
static_assert(std::is_trivially_copyable_v<Handle> && std::is_trivially_copyable_v<Receipt>);
static_assert(std::is_same_v<std::coroutine_traits<Script>::promise_type, Script::promise_type>);

void plain_values() {
    const Config usual;
    EXPECT(usual.max_lag == 250ms && usual.max_frames_per_refresh == 0 && usual.smoothing);
    const Config placed{1s, 3, false};
    EXPECT(placed.max_lag == 1s && placed.max_frames_per_refresh == 3 && !placed.smoothing);

    const Stats stats{1s, 2s, 3s, 4s, true};
    EXPECT(stats.paused == 1s && stats.dropped == 2s && stats.lag == 3s);
    EXPECT(stats.refresh_period == 4s && stats.locked);

    Frame frame;
    EXPECT(frame.index == 0 && frame.time == 0s && frame.dt == 0s && frame.self() == Handle{});
    frame.index = 7;
    frame.time = 140ms;
    frame.dt = 20ms;
    EXPECT(frame.time == frame.index * frame.dt);
}

void refusals() {
    using Invalid = std::invalid_argument;
    Rig rig;
    EXPECT(throws<Invalid>([&] { rig.loop.set_fps(0); }));
    EXPECT(throws<Invalid>([&] { rig.loop.set_time_scale(-1); }));
    EXPECT(throws<Invalid>([&] { rig.loop.after(-1s, [] {}); }));
    EXPECT(throws<Invalid>([&] { rig.loop.every(Frames{0}, [] {}); }));
    EXPECT(throws<Invalid>([&] { rig.loop.add(std::function<void()>{}); }));
    EXPECT(throws<Invalid>([&] { const Updater loop{rig.source, {.max_lag = 0s}}; }));
    EXPECT(rig.loop.size() == 0 && rig.loop.fps() == 50);

    rig.loop.defer([&] { rig.loop.step(); });
    EXPECT(throws<std::logic_error>([&] { rig.frames(1); }));
}

void requests() {
    FrameSource source;
    std::vector<TimePoint> seen;
    const Receipt kept = source.request([&](TimePoint now) { seen.push_back(now); });
    const Receipt cancelled = source.request([&](TimePoint) { seen.clear(); });
    constexpr Receipt none;
    EXPECT(kept != cancelled && kept != none && none == Receipt{});
    source.cancel(cancelled);
    source.cancel(none);
    source.dispatch(TimePoint{1s});
    source.dispatch(TimePoint{2s});
    EXPECT(seen == std::vector{TimePoint{1s}});
}

void starting_and_stopping() {
    FrameSource source;
    Updater loop{source};
    const Updater& view = loop;
    EXPECT(!view.running() && view.smoothing() && view.time_scale() == 1);
    loop.start();
    EXPECT(view.running() && view.fps() == 30);
    loop.set_smoothing(false);
    EXPECT(!view.smoothing());
    source.dispatch(TimePoint{0ms});
    source.dispatch(TimePoint{10ms});
    loop.stop();
    source.dispatch(TimePoint{100ms});
    EXPECT(!view.running() && view.frame() == 1);
    loop.start(Rate{60000, 1001});
    EXPECT(view.frame() == 0 && view.fps() == Rate{60000, 1001});
}

void keeping_time() {
    Rig rig;
    const Updater& view = rig.loop;
    rig.frames(50);
    EXPECT(view.frame() == 50 && view.time() == 1s && view.elapsed() == 1s);
    rig.refresh_after(5ms);
    EXPECT(view.frame() == 51 && std::abs(view.alpha() - 0.25) < 1e-6);
    rig.refresh_after(15ms);

    rig.loop.set_time_scale(0.5);
    rig.frames(10);
    EXPECT(view.time_scale() == 0.5 && view.frame() == 56);
    rig.loop.set_fps(100);
    rig.frames(10);
    EXPECT(view.fps() == 100 && view.frame() == 66);
}

void pausing() {
    Rig rig;
    EXPECT(!rig.loop.step());
    rig.loop.pause();
    rig.frames(5);
    EXPECT(std::as_const(rig.loop).paused() && rig.loop.frame() == 0);
    EXPECT(rig.loop.stats().paused == 100ms);
    EXPECT(rig.loop.step() && rig.loop.frame() == 1);
    rig.loop.resume();
    rig.frames(3);
    EXPECT(!rig.loop.paused() && rig.loop.frame() == 3);
}

void statistics() {
    Rig stalled{{.max_lag = 100ms, .max_frames_per_refresh = 2, .smoothing = false}};
    stalled.refresh_after(1s);
    const Stats stats = std::as_const(stalled.loop).stats();
    EXPECT(stalled.loop.frame() == 2 && stats.dropped == 900ms && stats.lag == 60ms);

    Rig steady{Config{}};
    steady.frames(500);
    EXPECT(steady.loop.stats().locked);
    EXPECT(std::chrono::abs(steady.loop.stats().refresh_period - 20ms) < 100us);
}

void order_within_a_frame() {
    Rig rig;
    std::string order;
    rig.loop.set_profiler(Profiler{.begin = [&](const Frame&) { order += '('; },
                                   .end = [&](const Frame&) { order += ')'; }});
    rig.loop.defer([&] { order += 'd'; });
    rig.loop.add([&] { order += '2'; }, Priority{1});
    rig.loop.add([&] { order += '1'; });
    rig.loop.after(Frames{1}, [&] { order += 't'; });
    rig.loop.post([&] { order += 'p'; });
    rig.loop.post([&](const Frame& frame) { order += frame.index == 1 ? 'q' : '?'; });
    rig.frames(1);
    rig.loop.set_profiler(
        {[&](const Frame&) { order += '<'; }, [&](const Frame&) { order += '>'; }});
    rig.frames(1);
    rig.loop.set_profiler({});
    rig.frames(1);
    EXPECT(order == "(pqt12d)<12>12");
}

void handles() {
    Rig rig;
    const Updater& view = rig.loop;
    Frame seen;
    const Handle function = rig.loop.add([&](const Frame& frame) { seen = frame; });
    bool fired = false;
    const Handle timer = rig.loop.after(1s, [&] { fired = true; });
    constexpr Handle none;
    EXPECT(function != timer && view.size() == 2 && view.contains(timer) && !view.contains(none));

    rig.frames(2);
    EXPECT(seen.index == 2 && seen.time == 40ms && seen.dt == 20ms && seen.self() == function);
    const std::optional<Duration> left = view.remaining(timer);
    EXPECT(left == 960ms && !view.remaining(function));
    EXPECT(rig.loop.reschedule(timer, 40ms) && !rig.loop.reschedule(function, Frames{1}));
    rig.frames(1);
    EXPECT(!fired);
    rig.frames(1);
    EXPECT(fired && !view.contains(timer));
    EXPECT(rig.loop.remove(function) && !rig.loop.remove(function) && view.size() == 0);
}

struct Counter {
    void count() { ++calls; }
    void count_frame(const Frame& frame) { calls += frame.index > 0 ? 1 : 0; }

    int calls = 0;
};

int free_calls = 0;

void count_freely() {
    ++free_calls;
}

/// Schedules work in every way there is on `owner`, which is the rig's updater or a scope of it.
template <class Owner>
void every_way_to_schedule(Rig& rig, Owner& owner) {
    Counter counter;
    const auto count = [&] { counter.count(); };
    const auto calls_in_six_frames = [&](Handle handle) {
        rig.frames(6);
        rig.loop.remove(handle);
        return std::exchange(counter.calls, 0);
    };
    EXPECT(calls_in_six_frames(owner.add(count)) == 6);
    EXPECT(calls_in_six_frames(owner.add(count, Priority{1})) == 6);
    EXPECT(calls_in_six_frames(owner.add(std::function<void()>{count})) == 6);
    EXPECT(calls_in_six_frames(owner.add(&Counter::count, &counter)) == 6);
    EXPECT(calls_in_six_frames(owner.add(&Counter::count_frame, &counter, Priority{-1})) == 6);
    EXPECT(calls_in_six_frames(owner.after(120ms, count)) == 1);
    EXPECT(calls_in_six_frames(owner.after(Frames{7}, count)) == 0);
    EXPECT(calls_in_six_frames(owner.after(0.1s, &Counter::count_frame, &counter)) == 1);
    EXPECT(calls_in_six_frames(owner.every(40ms, count)) == 3);
    EXPECT(calls_in_six_frames(owner.every(Frames{1}, count, Frames{3})) == 4);
    EXPECT(calls_in_six_frames(owner.every(Frames{3}, &Counter::count, &counter)) == 2);
    EXPECT(calls_in_six_frames(owner.every(10ms, &Counter::count, &counter, 100ms)) == 3);
    EXPECT(calls_in_six_frames(owner.defer(count)) == 1);
    EXPECT(calls_in_six_frames(owner.defer(&Counter::count_frame, &counter)) == 1);

    auto move_only = [&, step = std::make_unique<int>(2)] { return counter.calls += *step; };
    EXPECT(calls_in_six_frames(owner.add(std::move(move_only))) == 12);
    const auto large = [&, steps = std::array<int, 100>{3}] { counter.calls += steps[0]; };
    EXPECT(calls_in_six_frames(owner.add(large)) == 18);
    const auto script = [&]() -> Script {
        count();
        co_await Frames{1};
        count();
    };
    EXPECT(calls_in_six_frames(owner.run(script)) == 2);
    EXPECT(calls_in_six_frames(owner.run(script())) == 2);
    free_calls = 0;
    EXPECT(calls_in_six_frames(owner.add(count_freely)) == 0 && free_calls == 6);
}

void scheduling() {
    Rig rig;
    every_way_to_schedule(rig, rig.loop);
    Scope scope{rig.loop};
    every_way_to_schedule(rig, scope);
}

void scopes() {
    Rig rig;
    Counter counter;
    Scope world{rig.loop};
    Scope actor = world.child();
    actor.add(&Counter::count, &counter);
    world.hold();
    rig.frames(2);
    EXPECT(std::as_const(actor).held() && counter.calls == 0);
    world.release();
    rig.frames(2);
    EXPECT(!actor.held() && counter.calls == 2);

    Scope moved{std::move(actor)};
    EXPECT(rig.loop.size() == 1);
    moved = Scope{rig.loop};
    EXPECT(rig.loop.size() == 0);
    world.add([] {});
    world.clear();
    Scope{rig.loop}.add([] {});
    EXPECT(rig.loop.size() == 0);
}

using Marks = std::vector<std::int64_t>;

Script wait_and_fail() {
    co_await Delay{Frames{2}};
    throw std::runtime_error{"failed"};
}

Script mark_each_wait(const Updater& loop, Marks& marks) {
    marks.push_back(loop.frame());
    co_await 40ms;
    marks.push_back(loop.frame());
    co_await Frames{3};
    marks.push_back(loop.frame());
    co_await updater::until([&] { return loop.frame() == 8; });
    marks.push_back(loop.frame());
    const auto named = [&] { return loop.frame() == 9; };
    co_await updater::until(named);
    try {
        co_await wait_and_fail();
    } catch (const std::runtime_error&) {
        marks.push_back(loop.frame());
    }
}

void scripts() {
    Rig rig;
    Marks marks;
    Script first = mark_each_wait(rig.loop, marks);
    Script second = wait_and_fail();
    second = std::move(first);
    const Handle script = rig.loop.run(std::move(second));
    rig.frames(12);
    EXPECT(marks == Marks{1, 3, 6, 8, 11} && !rig.loop.contains(script));
}

void input() {
    using Queue = InputQueue<char>;
    static_assert(Queue::default_capacity == 1024);
    static_assert(std::is_same_v<Queue::Record, std::vector<Recorded<char>>>);

    Rig rig;
    Queue queue{2};
    const Queue& view = queue;
    std::string taken;
    rig.loop.add([&](const Frame& frame) {
        const std::vector<char>& events = queue.take(frame);
        taken.append(events.begin(), events.end());
        taken += '|';
    });
    queue.start_recording();
    EXPECT(queue.push(rig.now + 5ms, 'a') && queue.push(rig.now + 35ms, 'b'));
    EXPECT(!queue.push(rig.now + 36ms, 'c') && view.size() == 2);
    rig.refresh_after(40ms);
    queue.stop_recording();
    const Queue::Record record = view.record();
    EXPECT(record == Queue::Record{{1, 'a'}, {.frame = 2, .event = 'b'}});
    EXPECT(record.at(0).frame == 1 && record.at(0).event == 'a' && record.at(0) != record.at(1));

    rig.loop.start();
    queue.play(record);
    EXPECT(view.playing());
    rig.frames(3);
    EXPECT(!view.playing() && taken == "a|b|a|b|");

    InputQueue<std::unique_ptr<int>> move_only;
    EXPECT(move_only.push(rig.now, std::make_unique<int>(5)));
    EXPECT(*move_only.take(Frame{}).at(0) == 5);
}

void sdl_errors() {
    static_assert(std::is_base_of_v<std::runtime_error, sdl::Error>);
    EXPECT(throws<sdl::Error>([] { throw sdl::NoDisplay{"no display"}; }));
    EXPECT(sdl::Error{std::string{"why"}}.what() == std::string{"why"});
    std::string message;
    try {
        SDL_SetError("the reason");
        sdl::own(static_cast<SDL_Surface*>(nullptr), "the failure");
    } catch (const sdl::Error& error) {
        message = error.what();
    }
    EXPECT(message.starts_with("the failure") && message.ends_with("the reason"));
}

void sdl_windows() {
    const sdl::WindowConfig usual;
    EXPECT(usual.title == "Game" && usual.width == 1280 && usual.height == 720 && usual.vsync);
    EXPECT(sdl::Window{}.vsync());

    sdl::Window window{sdl::WindowConfig{"First", 320, 200, false}};
    const sdl::Window& view = window;
    SDL_Point size{};
    SDL_GetWindowSize(view.native(), &size.x, &size.y);
    EXPECT(size.x == 320 && size.y == 200 && !view.vsync() && view.visible());
    EXPECT(view.renderer() == SDL_GetRenderer(view.native()));
    EXPECT(view.refresh_period() > 1ms && view.refresh_period() < 100ms);
    const SDL_FPoint pixel = view.to_pixels(SDL_Point{30, 40});
    EXPECT(pixel.x == 30 && pixel.y == 40);

    EXPECT(SDL_GetWindowTitle(view.native()) == std::string{"First"});
    window.set_title("Second");
    EXPECT(SDL_GetWindowTitle(view.native()) == std::string{"Second"});
    window.toggle_fullscreen();
    EXPECT((SDL_GetWindowFlags(view.native()) & SDL_WINDOW_FULLSCREEN) != 0);
    window.toggle_fullscreen();
    EXPECT((SDL_GetWindowFlags(view.native()) & SDL_WINDOW_FULLSCREEN) == 0);
    EXPECT(view.is_open());
    window.close();
    EXPECT(!view.is_open());
}

void sdl_pointers(const char* font_path) {
    static_assert(std::is_same_v<sdl::Ptr<SDL_Window>, std::unique_ptr<SDL_Window, sdl::Deleter>>);
    const sdl::Window keeps_video_started{{.width = 64, .height = 64}};
    sdl::Ptr<SDL_Window> window = sdl::own(SDL_CreateWindow("", 0, 0, 64, 64, 0), "window");
    sdl::Ptr<SDL_Renderer> renderer = sdl::own(SDL_CreateRenderer(window.get(), -1, 0), "renderer");
    const sdl::Ptr<SDL_Surface> surface =
        sdl::own(SDL_CreateRGBSurfaceWithFormat(0, 8, 8, 32, SDL_PIXELFORMAT_RGBA32), "surface");
    sdl::Ptr<SDL_Texture> texture =
        sdl::own(SDL_CreateTextureFromSurface(renderer.get(), surface.get()), "texture");
    const Uint32 id = SDL_GetWindowID(window.get());
    texture.reset();
    renderer.reset();
    EXPECT(SDL_GetRenderer(window.get()) == nullptr);
    sdl::Deleter{}(window.release());
    EXPECT(SDL_GetWindowFromID(id) == nullptr);

    const sdl::Ptr<SDL_GameController> no_pad{SDL_GameControllerOpen(-1)};
    EXPECT(no_pad == nullptr);
    const sdl::Ptr<SDL_RWops> stream = sdl::own(SDL_RWFromFile(font_path, "rb"), "stream");
    EXPECT(TTF_Init() == 0);
    sdl::Ptr<TTF_Font> font = sdl::own(TTF_OpenFontRW(stream.get(), 0, 12), "font");
    EXPECT(TTF_FontHeight(font.get()) > 0);
    font.reset();
    TTF_Quit();
}

void sdl_fonts(const char* font_path) {
    std::ifstream stream{font_path, std::ios::binary};
    const std::vector<unsigned char> file(std::istreambuf_iterator<char>{stream}, {});
    const sdl::Window window{{.title = "Text", .width = 64, .height = 64, .vsync = false}};
    sdl::Font first{window.renderer(), file, 32};
    sdl::Font font{window.renderer(), file, 8};
    sdl::Font moved{std::move(first)};
    font = std::move(moved);
    EXPECT(std::as_const(font).height() >= 32 && std::as_const(font).rasterised() == 0);

    SDL_SetRenderDrawColor(window.renderer(), 0, 0, 0, 255);
    SDL_RenderClear(window.renderer());
    font.draw("HH", SDL_Point{2, 2}, SDL_Color{255, 0, 0, 255});
    EXPECT(font.rasterised() == 1);
    EXPECT(font.width("") == 0 && font.width("HH") > font.width("H"));
    std::vector<Uint32> pixels(std::size_t{64} * 64);
    SDL_RenderReadPixels(window.renderer(), nullptr, SDL_PIXELFORMAT_ARGB8888, pixels.data(), 256);
    EXPECT(std::ranges::count(pixels, 0xFFFF0000U) > 0);
}

void push_event(Uint32 type) {
    SDL_Event event{};
    event.type = type;
    SDL_PushEvent(&event);
}

/// Runs one refresh, and notes each hook that it calls. `make_hooks` puts the hooks together.
template <class MakeHooks>
std::string one_refresh(MakeHooks make_hooks) {
    sdl::Window window{{"Loop", 64, 64}};
    FrameSource display;
    std::string order;
    const auto event = [&](const SDL_Event& given, TimePoint when) {
        if (given.type == SDL_USEREVENT && when <= std::chrono::steady_clock::now()) {
            order += "event ";
        }
    };
    const auto draw = [&] { order += "draw "; };
    const auto presented = [&] {
        order += "presented";
        window.close();
    };
    display.request([&](TimePoint) { order += "dispatch "; });
    push_event(SDL_USEREVENT);
    sdl::run(window, display, make_hooks(event, draw, presented));
    return order;
}

void sdl_loop() {
    const auto designated = [](auto event, auto draw, auto presented) {
        return sdl::Hooks{.event = event, .draw = draw, .presented = presented};
    };
    const auto positional = [](auto event, auto draw, auto presented) {
        return sdl::Hooks{event, draw, presented};
    };
    EXPECT(one_refresh(designated) == "event dispatch draw presented");
    EXPECT(one_refresh(positional) == "event dispatch draw presented");

    sdl::Window window{{.width = 64, .height = 64}};
    FrameSource display;
    push_event(SDL_QUIT);
    sdl::run(window, display, {});
    EXPECT(!window.is_open());
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::fprintf(stderr, "Usage: SDL_VIDEODRIVER=dummy program FONT_FILE\n");
        return 2;
    }
    plain_values();
    refusals();
    requests();
    starting_and_stopping();
    keeping_time();
    pausing();
    statistics();
    order_within_a_frame();
    handles();
    scheduling();
    scopes();
    scripts();
    input();
    sdl_errors();
    sdl_windows();
    sdl_pointers(argv[1]);
    sdl_fonts(argv[1]);
    sdl_loop();
    std::printf("%d of %d checks failed\n", failures, checks);
    return failures == 0 ? 0 : 1;
}
