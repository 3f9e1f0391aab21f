// This program uses every name in release 0.3's manual, as a game written for that release might.
// It changes only together with an upgrade step in docs/changelog.md. If it stops compiling or a
// check fails, and no such step says why, mend the library.
//
// Usage: SDL_VIDEODRIVER=dummy released-program FONT_FILE

#include <updater/fwd.hpp>

#include <memory>

/// This comes before the library's other headers, to show that fwd.hpp is enough for it.
struct LightActor {
    explicit LightActor(updater::Updater& loop);
    ~LightActor();

    std::unique_ptr<updater::Scope> scope;
};

#include <updater/sdl/error.hpp>
#include <updater/sdl/font.hpp>
#include <updater/sdl/present_loop.hpp>
#include <updater/sdl/ptr.hpp>
#include <updater/sdl/reset_watch.hpp>
#include <updater/sdl/window.hpp>
#include <updater/throttle.hpp>
#include <updater/updater.hpp>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <fstream>
#include <functional>
#include <iterator>
#include <optional>
#include <source_location>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#define EXPECT(...) expect(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __LINE__)

LightActor::LightActor(updater::Updater& loop) : scope{std::make_unique<updater::Scope>(loop)} {}
LightActor::~LightActor() = default;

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
using updater::Interpolated;
using updater::MemberScope;
using updater::Priority;
using updater::Profiler;
using updater::Rate;
using updater::Receipt;
using updater::Recorded;
using updater::Refresh;
using updater::Schedule;
using updater::Scheduled;
using updater::Scope;
using updater::Script;
using updater::Signal;
using updater::Stats;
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

template <class Exception, class Fn>
bool throws(Fn fn) {
    try {
        fn();
    } catch (const Exception&) {
        return true;
    }
    return false;
}

/// A loop at time zero, on a made-up clock. At the usual 50 fps, a frame lasts exactly 20 ms.
struct Rig {
    explicit Rig(int fps = 50, Config config = {.smoothing = false})
        : period{Duration{1s} / fps}, loop{source, config} {
        source.set_clock([] { return TimePoint{}; });
        loop.start(fps);
        source.dispatch(now);
    }

    void refresh_after(Duration interval) { source.dispatch(now += interval); }

    void frames(int count) {
        for (int i = 0; i < count; ++i) {
            refresh_after(period);
        }
    }

    Duration period;
    TimePoint now{1h};
    FrameSource source;
    Updater loop;
};

static_assert(std::is_same_v<TimePoint, std::chrono::steady_clock::time_point>);
static_assert(std::is_same_v<Duration, std::chrono::nanoseconds>);

static_assert(!std::is_constructible_v<Rate, double>);
static_assert(!std::is_constructible_v<Rate, double, int>);
static_assert(std::is_copy_constructible_v<Handle> && std::is_copy_assignable_v<Handle>);
static_assert(!std::is_move_constructible_v<Updater>);

void plain_values() {
    const Config usual;
    EXPECT(usual.max_lag == 250ms && usual.max_frames_per_refresh == 0 && usual.smoothing);

    EXPECT(Rate{60, 2}.per_second() == 30 && Rate{25, 2}.per_second() == 12.5);
    EXPECT(Rate{60000, 1001}.numerator() == 60000 && Rate{60000, 1001}.denominator() == 1001);
    EXPECT(Rate{1}.per_second() == 1 && Rate{1'000'000, 1000}.per_second() == 1000);
}

void refusals() {
    using Invalid = std::invalid_argument;
    Rig rig;
    EXPECT(throws<Invalid>([&] { rig.loop.set_fps(0); }));
    EXPECT(throws<Invalid>([&] { rig.loop.set_fps(1001); }));
    EXPECT(throws<Invalid>([&] { rig.loop.set_fps(Rate{1'000'001, 2000}); }));
    EXPECT(throws<Invalid>([&] { rig.loop.set_time_scale(-1); }));
    EXPECT(throws<Invalid>([&] { rig.loop.every(Frames{0}, [] {}); }));
    EXPECT(throws<Invalid>([&] { rig.loop.add(std::function<void()>{}); }));
    EXPECT(throws<Invalid>([&] { const Updater loop{rig.source, {.max_lag = 0s}}; }));
    EXPECT(rig.loop.size() == 0 && rig.loop.fps().per_second() == 50);

    rig.loop.defer([&] { rig.loop.step(); });
    EXPECT(throws<std::logic_error>([&] { rig.frames(1); }));
}

void requests() {
    FrameSource source;
    std::vector<TimePoint> seen;
    const Receipt kept = source.request([&](TimePoint now) { seen.push_back(now); });
    const Receipt cancelled = source.request([&](TimePoint) { seen.clear(); });
    const Receipt unknown = FrameSource{}.request([](TimePoint) {});
    source.cancel(cancelled);
    source.cancel(unknown);
    source.dispatch(TimePoint{1s});
    source.cancel(kept);
    source.dispatch(TimePoint{2s});
    EXPECT(seen == std::vector{TimePoint{1s}});
}

void lending_a_clock() {
    Rig rig;
    TimePoint clock = rig.now;
    int readings = 0;
    rig.source.set_clock([&] {
        ++readings;
        return clock;
    });
    rig.refresh_after(200ms);
    EXPECT(rig.loop.frame() == 10);

    // Ten more frames fall due, but the third takes them past 100 ms.
    rig.loop.add([&] { clock += 40ms; });
    rig.refresh_after(200ms);
    EXPECT(rig.loop.frame() == 13 && readings > 0);

    rig.source.set_clock({});
    readings = 0;
    rig.frames(1);
    EXPECT(rig.loop.frame() > 13 && readings == 0);
}

void starting_and_stopping() {
    FrameSource source;
    Updater loop{source};
    const Updater& view = loop;
    EXPECT(!view.running() && view.smoothing() && view.time_scale() == 1);
    loop.start();
    EXPECT(view.running() && view.fps().per_second() == 30);
    loop.set_smoothing(false);
    EXPECT(!view.smoothing());
    source.dispatch(TimePoint{0ms});
    source.dispatch(TimePoint{10ms});
    loop.stop();
    source.dispatch(TimePoint{100ms});
    EXPECT(!view.running() && view.frame() == 1);
    loop.start(Rate{60000, 1001});
    EXPECT(view.frame() == 0 && view.fps().numerator() == 60000 &&
           view.fps().denominator() == 1001);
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
    EXPECT(view.fps().per_second() == 100 && view.frame() == 66);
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

void moving_the_clock() {
    Rig rig{10};
    int calls = 0;
    rig.loop.add([&] { ++calls; });
    rig.loop.advance(3);
    EXPECT(calls == 3 && rig.loop.frame() == 3);
    rig.loop.set_frame(50);
    EXPECT(calls == 3 && rig.loop.frame() == 50 && rig.loop.time() == 5s);

    const std::optional<TimePoint> due = rig.loop.next_due();
    EXPECT(due && *due <= rig.now + 100ms);
    rig.loop.resync();
    rig.refresh_after(200ms);
    EXPECT(rig.loop.stats().dropped == 200ms);
    rig.loop.pause();
    EXPECT(!rig.loop.next_due());
}

void statistics() {
    Rig stalled{50, {.max_lag = 100ms, .max_frames_per_refresh = 2, .smoothing = false}};
    stalled.refresh_after(1s);
    const Stats stats = std::as_const(stalled.loop).stats();
    EXPECT(stalled.loop.frame() == 2 && stats.dropped == 900ms && stats.lag == 60ms);

    Rig steady{50, Config{}};
    steady.source.set_sync(Sync::on);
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
        {.begin = [&](const Frame&) { order += '<'; }, .end = [&](const Frame&) { order += '>'; }});
    rig.frames(1);
    rig.loop.set_profiler({});
    rig.frames(1);
    EXPECT(order == "(pqt12d)<12>12");
}

void handles() {
    Rig rig;
    const Updater& view = rig.loop;
    std::int64_t index = 0;
    Duration time{};
    Duration dt{};
    Handle self;
    const Handle function = rig.loop.add([&](const Frame& frame) {
        index = frame.index;
        time = frame.time;
        dt = frame.dt;
        self = frame.self();
    });
    bool fired = false;
    const Handle timer = rig.loop.after(1s, [&] { fired = true; });
    const Handle none;
    EXPECT(function != timer && view.size() == 2 && view.contains(timer) && !view.contains(none));

    rig.frames(2);
    EXPECT(index == 2 && time == 40ms && dt == 20ms && self == function);
    const std::optional<Duration> left = view.remaining(timer);
    EXPECT(left == 960ms && !view.remaining(function));
    EXPECT(rig.loop.reschedule(timer, 40ms) && !rig.loop.reschedule(function, Frames{1}));
    rig.frames(1);
    EXPECT(!fired);
    rig.frames(1);
    EXPECT(fired && !view.contains(timer));
    EXPECT(rig.loop.remove(function) && !rig.loop.remove(function) && view.size() == 0);
}

void delays() {
    Rig rig;
    const auto length_of = [&](Delay delay) {
        return rig.loop.remaining(rig.loop.after(delay, [] {}));
    };
    EXPECT(length_of(2s) == 2s && length_of(0.25s) == 250ms && length_of(Frames{3}) == 60ms);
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

struct Camera {
    void follow(const Refresh& refresh) { seconds += refresh.seconds(); }
    Script pan() {
        co_await Frames{1};
        panned = true;
    }

    double seconds = 0;
    bool panned = false;
};

void schedules() {
    static_assert(std::is_base_of_v<Schedule, Updater> && std::is_base_of_v<Schedule, Scope>);
    Rig rig{10};
    Scope scope{rig.loop};
    double seconds = 0;
    const auto add_to = [&](Schedule& schedule) {
        return schedule.add([&](const Frame& frame) { seconds += frame.seconds(); });
    };
    const Handle on_loop = add_to(rig.loop);
    add_to(scope);
    rig.frames(1);
    EXPECT(close_to(seconds, 0.2));

    EXPECT(scope.contains(on_loop));
    EXPECT(scope.remove(on_loop));
    EXPECT(!scope.contains(on_loop));
    const Handle timer = scope.after(1s, [] {});
    EXPECT(scope.remaining(timer) == std::optional<Duration>{1s});
    EXPECT(scope.reschedule(timer, 2s));
    EXPECT(scope.remaining(timer) == std::optional<Duration>{2s});

    Camera camera;
    scope.run(&Camera::pan, &camera);
    rig.frames(2);
    EXPECT(camera.panned);
}

void refreshes() {
    Rig rig{10};
    Camera camera;
    Scope scope{rig.loop};
    Counter counter;
    Duration dt{};
    std::int64_t frames = 0;
    double alpha = 0;
    int calls = 0;
    rig.loop.on_refresh([&](const Refresh& refresh) {
        dt = refresh.dt;
        frames = refresh.frames;
        alpha = refresh.alpha;
    });
    const Handle plain = scope.on_refresh([&] { ++calls; });
    scope.on_refresh(&Camera::follow, &camera);
    rig.loop.on_refresh(&Counter::count, &counter);
    rig.refresh_after(150ms);
    EXPECT(dt == 150ms && frames == 2 && close_to(alpha, rig.loop.alpha()));
    EXPECT(scope.remove(plain));
    rig.loop.pause();
    rig.refresh_after(50ms);
    EXPECT(calls == 1 && counter.calls == 2 && close_to(camera.seconds, 0.2));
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

struct Walker {
    explicit Walker(Updater& loop) : scope{loop} { scope.add(&Walker::step, this); }
    explicit Walker(Scope& parent) : scope{parent.child()} { scope.add(&Walker::step, this); }
    void step() { x += 10; }

    int x = 0;
    MemberScope scope;
};

void scopes_as_members() {
    static_assert(!std::is_move_constructible_v<Walker> && !std::is_move_assignable_v<Walker>);
    Rig rig;
    Scope world{rig.loop};
    {
        Walker alone{rig.loop};
        Walker within{world};
        const LightActor light{rig.loop};
        light.scope->add([] {});
        world.hold();
        rig.loop.after(Frames{2}, &Scope::release, &world);
        EXPECT(within.scope.held() && !alone.scope.held());
        rig.frames(3);
        EXPECT(alone.x == 30 && within.x == 10 && rig.loop.size() == 3);
    }
    EXPECT(rig.loop.size() == 0);
}

struct Vec2 {
    float x = 0;
    float y = 0;

    friend Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend Vec2 operator*(Vec2 a, float by) { return {a.x * by, a.y * by}; }
};

void interpolation() {
    Rig rig{10};
    Interpolated<float> x{rig.loop, 0};
    Interpolated<int> whole{rig.loop, 0};
    Interpolated<Vec2> place{rig.loop, {}};
    rig.loop.add([&] {
        x.set(x.get() + 10);
        whole.set(whole.get() + 1);
        place.set(place.get() + Vec2{2, 4});
    });
    rig.refresh_after(150ms);
    EXPECT(close_to(x.previous(), 10) && close_to(x.get(), 20) && close_to(x.drawn(), 15));
    EXPECT(close_to(whole.drawn(), 1.5));
    EXPECT(close_to(place.drawn().x, 3) && close_to(place.drawn().y, 6));
    x.teleport(100);
    EXPECT(close_to(x.drawn(), 100));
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
    Script named = mark_each_wait(rig.loop, marks);
    const Handle script = rig.loop.run(std::move(named));
    rig.frames(12);
    EXPECT(marks == Marks{1, 3, 6, 8, 11} && !rig.loop.contains(script));
}

void signals() {
    Rig rig{10};
    Signal<> knock;
    Signal<std::string> made;
    Signal<std::string> said = std::move(made);
    std::string heard;
    rig.loop.run([&]() -> Script {
        co_await knock;
        for (;;) {
            heard += co_await said;
        }
    });
    said.emit("nobody listens yet");
    rig.frames(1);
    knock.emit();
    rig.frames(1);
    said.emit("a");
    said.emit(std::string{"b"});
    rig.frames(1);
    EXPECT(heard == "ab");
}

void listeners() {
    Rig rig;
    Signal<> knock;
    Signal<int> hit;
    Scope scope{rig.loop};
    Counter counter;
    int health = 100;
    const Handle listener = scope.on(hit, [&](int damage) { health -= damage; });
    rig.loop.on(hit, [&] { counter.count(); });
    rig.loop.on(knock, &Counter::count, &counter);
    hit.emit(10);
    knock.emit();
    EXPECT(health == 90 && counter.calls == 2);
    EXPECT(scope.remove(listener));
    hit.emit(10);
    EXPECT(health == 90 && counter.calls == 3);
}

Script nap(int frames) {
    co_await Frames{frames};
}

void waiting_together() {
    Rig rig{10};
    const Signal<> never;
    std::vector<double> steps;
    std::vector<std::int64_t> ended;
    std::size_t winner = 0;
    rig.loop.run([&]() -> Script {
        co_await updater::during(400ms, [&](double progress) { steps.push_back(progress); });
        ended.push_back(rig.loop.frame());
        winner = co_await updater::first_of(never, 200ms, nap(9));
        ended.push_back(rig.loop.frame());
        co_await updater::all_of(nap(1), Frames{3}, updater::until([] { return true; }));
        ended.push_back(rig.loop.frame());
    });
    rig.frames(12);
    EXPECT(!steps.empty() && close_to(steps.back(), 1));
    EXPECT(winner == 1);
    EXPECT(ended == std::vector<std::int64_t>{5, 7, 10});
}

void running_a_wait() {
    Rig rig;
    Signal<> knock;
    double opacity = 0;
    bool ready = false;
    rig.loop.run(40ms);
    rig.loop.run(Frames{2});
    rig.loop.run(updater::until([&] { return ready; }));
    rig.loop.run(knock);
    rig.loop.run(updater::during(40ms, [&](double progress) { opacity = progress; }));
    rig.loop.run(updater::first_of(knock, 5s));
    rig.loop.run(updater::all_of(knock, Frames{1}));
    rig.frames(2);
    EXPECT(rig.loop.size() == 7 && close_to(opacity, 0.5));
    ready = true;
    knock.emit();
    rig.frames(1);
    EXPECT(rig.loop.size() == 0 && opacity == 1);
}

using Place = std::source_location;

bool is_at(const Place& place, const Place& mark, unsigned lines_below = 0) {
    return std::string_view{place.file_name()} == mark.file_name() &&
           place.line() == mark.line() + lines_below;
}

void listing() {
    using Kind = Scheduled::Kind;
    Rig rig;
    Scope scope{rig.loop};
    const Place mark = Place::current();
    const Handle function = rig.loop.add([] {});
    const Handle timer = scope.after(1s, [] {});
    scope.hold();

    const std::vector<Scheduled> all = std::as_const(rig.loop).scheduled();
    EXPECT(all.size() == 2 && std::ranges::count(all, timer, &Scheduled::handle) == 1);
    const Scheduled& first = all.at(0);
    EXPECT(first.handle == function && first.kind == Kind::function && !first.held);
    EXPECT(is_at(first.origin, mark, 1) && !first.remaining && first.waits_at.empty());
    const Scheduled& second = all.at(1);
    EXPECT(second.handle == timer && second.kind == Kind::timer && second.held);
    EXPECT(is_at(second.origin, mark, 2) && second.remaining == 1s);
    EXPECT(scope.scheduled().size() == 1 && scope.scheduled().at(0).handle == timer);
}

void where_a_script_waits() {
    Rig rig;
    const Place mark = Place::current();
    rig.loop.run([]() -> Script { co_await nap(9); });
    EXPECT(rig.loop.scheduled().at(0).waits_at.empty());
    rig.frames(1);
    const Scheduled script = rig.loop.scheduled().at(0);
    EXPECT(script.waits_at.size() == 2 && is_at(script.waits_at.at(0), mark, 1));
}

void passing_an_origin() {
    using Kind = Scheduled::Kind;
    Rig rig;
    const Signal<> knock;
    const Place caller = Place::current();
    const auto nothing = [] {};
    const auto kind_from_caller = [&](Handle handle) {
        const Scheduled entry = rig.loop.scheduled().back();
        const bool as_given = entry.handle == handle && is_at(entry.origin, caller);
        return as_given ? std::optional{entry.kind} : std::nullopt;
    };
    EXPECT(kind_from_caller(rig.loop.add(nothing, Priority{1}, caller)) == Kind::function);
    EXPECT(kind_from_caller(rig.loop.after(1s, nothing, caller)) == Kind::timer);
    EXPECT(kind_from_caller(rig.loop.every(1s, nothing, caller)) == Kind::timer);
    EXPECT(kind_from_caller(rig.loop.every(1s, nothing, 2s, caller)) == Kind::timer);
    EXPECT(kind_from_caller(rig.loop.defer(nothing, caller)) == Kind::deferred);
    EXPECT(kind_from_caller(rig.loop.on_refresh(nothing, caller)) == Kind::refresh);
    EXPECT(kind_from_caller(rig.loop.run(nap(1), caller)) == Kind::script);
    EXPECT(kind_from_caller(rig.loop.on(knock, nothing, caller)) == Kind::listener);
}

void profiling_by_origin() {
    Rig rig;
    std::string order;
    const Place mark = Place::current();
    rig.loop.add([&] { order += 'f'; });
    rig.loop.post([&] { order += 'p'; }, mark);
    const auto line_of = [&](Place origin) { return std::to_string(origin.line() - mark.line()); };
    rig.loop.set_profiler({.enter = [&](Place origin) { order += '(' + line_of(origin); },
                           .leave = [&](Place origin) { order += line_of(origin) + ')'; }});
    rig.frames(1);
    EXPECT(order == "(0p0)(1f1)");
}

void input() {
    Rig rig;
    InputQueue<char> queue{2};
    const InputQueue<char>& view = queue;
    std::string taken;
    rig.loop.add([&](const Frame& frame) {
        for (const char event : queue.take(frame)) {
            taken += event;
        }
        taken += '|';
    });
    queue.start_recording();
    EXPECT(queue.push(rig.now + 5ms, 'a') && queue.push(rig.now + 35ms, 'b'));
    EXPECT(!queue.push(rig.now + 36ms, 'c') && view.size() == 2);
    rig.refresh_after(40ms);
    queue.stop_recording();
    const std::vector<Recorded<char>> record = view.record();
    EXPECT(record.size() == 2 && record.at(0).frame == 1 && record.at(0).event == 'a');
    EXPECT(record.at(1).frame == 2 && record.at(1).event == 'b');

    rig.loop.start();
    queue.play(record);
    EXPECT(view.playing());
    rig.frames(3);
    EXPECT(!view.playing() && taken == "a|b|a|b|");

    const std::vector backwards{Recorded<char>{2, 'a'}, Recorded<char>{1, 'b'}};
    EXPECT(throws<std::invalid_argument>([&] { queue.play(backwards); }));
}

void input_that_waits() {
    Rig rig;
    InputQueue<char> keys;
    int accepted = 0;
    for (int i = 0; i < 2000; ++i) {
        accepted += keys.push(rig.now, 'a') ? 1 : 0;
    }
    EXPECT(accepted == 2000);
    keys.clear();
    EXPECT(keys.size() == 0);

    InputQueue<std::unique_ptr<int>> move_only;
    int taken = 0;
    rig.loop.add([&](const Frame& frame) {
        for (const std::unique_ptr<int>& event : move_only.take(frame)) {
            taken += *event;
        }
    });
    EXPECT(move_only.push(rig.now, std::make_unique<int>(5)));
    rig.frames(1);
    EXPECT(taken == 5);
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

void low_latency() {
    Throttle throttle;
    throttle.set_display(20ms, true);
    TimePoint shown;
    TimePoint wake;
    // A picture takes 2 ms to make, and present then waits for a display that refreshes at 50 Hz.
    const auto show_200_pictures = [&] {
        for (int picture = 0; picture < 200; ++picture) {
            const TimePoint ready = wake + 2ms;
            while (shown < ready) {
                shown += 20ms;
            }
            wake = throttle.next(ready, shown);
        }
    };
    show_200_pictures();
    EXPECT(throttle.sync() == Sync::on && wake == shown);
    EXPECT(throttle.timestamp(wake + 1ms) == wake + 1ms);
    throttle.set_low_latency(true);
    show_200_pictures();
    EXPECT(wake > shown + 5ms && wake < shown + 18ms && throttle.timestamp(wake) == shown);
    throttle.set_low_latency(false);
    show_200_pictures();
    EXPECT(wake == shown);
}

void sdl_errors() {
    static_assert(std::is_base_of_v<std::runtime_error, sdl::Error>);
    static_assert(std::is_base_of_v<sdl::Error, sdl::NoDisplay>);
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
    EXPECT(usual.flags == (SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI) && usual.renderer);
    EXPECT(sdl::Window{}.vsync());

    sdl::Window window{{.title = "First", .width = 320, .height = 200, .vsync = false}};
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
    window.reset();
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
    sdl::Font font{window.renderer(), file, 32};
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

void sdl_lost_textures() {
    const sdl::Window window{{.width = 64, .height = 64}};
    sdl::ResetWatch watch;
    EXPECT(!watch.textures_lost());
    push_event(SDL_RENDER_DEVICE_RESET);
    EXPECT(watch.textures_lost());
    EXPECT(!watch.textures_lost());
}

void sdl_order_within_a_refresh() {
    sdl::Window window{{.title = "Loop", .width = 64, .height = 64}};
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
    sdl::run(window, display, {.event = event, .draw = draw, .presented = presented});
    EXPECT(order == "event dispatch draw presented");
}

void sdl_quitting() {
    sdl::Window window{{.width = 64, .height = 64}};
    FrameSource display;
    push_event(SDL_QUIT);
    sdl::run(window, display, {});
    EXPECT(!window.is_open());
}

void sdl_without_a_renderer() {
    const sdl::Window window{{.title = "Own", .flags = SDL_WINDOW_BORDERLESS, .renderer = false}};
    EXPECT(window.renderer() == nullptr);
    EXPECT((SDL_GetWindowFlags(window.native()) & SDL_WINDOW_RESIZABLE) == 0);

    FrameSource display;
    sdl::PresentLoop presenter{window.native(), display, false};
    presenter.set_limit(Rate{1000});
    presenter.set_vsync(false);
    int presents = 0;
    EXPECT(presenter.refresh({.present = [&] { ++presents; }}));
    EXPECT(presents == 1 && presenter.is_open() && display.sync() == Sync::off);
    presenter.close();
    EXPECT(!presenter.is_open() && !presenter.refresh({}));
    EXPECT(sdl::PresentLoop{window.native(), display}.is_open());
}

void sdl_idling() {
    sdl::Window window{{.title = "Hooks", .width = 64, .height = 64}};
    FrameSource display;
    int draws = 0;
    int quits = 0;
    int sleeps = 0;
    const auto next_due = [&]() -> std::optional<TimePoint> {
        ++sleeps;
        push_event(SDL_QUIT);
        return TimePoint{};
    };
    const sdl::Hooks all{.event = {},
                         .draw = [&] { ++draws; },
                         .presented = {},
                         .present = {},
                         .should_quit = [&] { return ++quits == 2; },
                         .should_draw = [] { return false; },
                         .next_due = next_due};
    EXPECT(sdl::PresentLoop{window, display}.is_open());
    sdl::run(window, display, all, Rate{1000});
    EXPECT(draws >= 1 && sleeps == 2 && quits == 2 && !window.is_open());
}

/// The dummy driver has no vsync, so low latency must leave each loop drawing as it did.
void sdl_low_latency() {
    sdl::Window window{{.width = 64, .height = 64}};
    FrameSource display;
    int draws = 0;
    sdl::Hooks hooks;
    hooks.draw = [&] { ++draws; };
    {
        sdl::PresentLoop presenter{window, display};
        presenter.set_low_latency(true);
        EXPECT(presenter.refresh(hooks) && draws == 1);
    }
    hooks.presented = [&] { window.close(); };
    sdl::run(window, display, hooks, std::nullopt, true);
    EXPECT(draws == 2 && !window.is_open());
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::fprintf(stderr, "Usage: SDL_VIDEODRIVER=dummy released-program FONT_FILE\n");
        return 2;
    }
    plain_values();
    refusals();
    requests();
    lending_a_clock();
    starting_and_stopping();
    keeping_time();
    pausing();
    moving_the_clock();
    statistics();
    order_within_a_frame();
    handles();
    delays();
    scheduling();
    schedules();
    refreshes();
    scopes();
    scopes_as_members();
    interpolation();
    scripts();
    signals();
    listeners();
    waiting_together();
    running_a_wait();
    listing();
    where_a_script_waits();
    passing_an_origin();
    profiling_by_origin();
    input();
    input_that_waits();
    throttling();
    low_latency();
    sdl_errors();
    sdl_windows();
    sdl_pointers(argv[1]);
    sdl_fonts(argv[1]);
    sdl_lost_textures();
    sdl_order_within_a_refresh();
    sdl_quitting();
    sdl_without_a_renderer();
    sdl_idling();
    sdl_low_latency();
    std::printf("%d of %d checks failed\n", failures, checks);
    return failures == 0 ? 0 : 1;
}
