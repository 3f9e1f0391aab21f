// The small loop of docs/how-it-works.md, and a test of each thing that the page says of it.

#include "support/catch.hpp"

#include <updater/updater.hpp>

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace {

struct Entry {
    std::function<void()> call;
    bool removed = false;
};

struct Loop {
    void request_refresh() { // 1. Request a refresh.
        display.request([this](updater::TimePoint now) { refresh(now); });
    }

    void refresh(updater::TimePoint now) { // 2. Count the frames due.
        request_refresh();
        start = start.value_or(now);
        for (const auto due = (now - *start) * fps / 1s; frames < due; ++frames) {
            run_frame();
        }
    }

    void run_frame() { // 3. Run the list safely.
        const std::size_t count = list.size();
        for (std::size_t i = 0; i < count; ++i) {
            if (!list[i].removed) {
                list[i].call();
            }
        }
        std::erase_if(list, [](const Entry& entry) { return entry.removed; });
    }

    updater::FrameSource& display;
    int fps = 30;
    std::deque<Entry> list{};
    std::optional<updater::TimePoint> start{};
    std::int64_t frames = 0;
};

struct Walker {
    explicit Walker(updater::Updater& loop) : scope{loop} { scope.add(&Walker::step, this); }
    void step() { x += 10; }

    int x = 0;
    updater::MemberScope scope;
};

} // namespace

TEST_CASE("how it works: the small loop runs 30 frames a second on any display") {
    const int hz = GENERATE(7, 24, 60, 144);
    updater::FrameSource display;
    int x = 0;
    Loop loop{display};
    loop.list.push_back({[&] { x += 10; }});
    loop.request_refresh();

    for (int refresh = 0; refresh <= 10 * hz; ++refresh) {
        display.dispatch(updater::TimePoint{1h + refresh * updater::Duration{1s} / hz});
    }
    CHECK(x == 3000);
}

TEST_CASE("how it works: the small loop makes up for a late refresh") {
    updater::FrameSource display;
    Loop loop{display};
    loop.request_refresh();
    const auto frames_by = [&](updater::Duration now) {
        display.dispatch(updater::TimePoint{now});
        return loop.frames;
    };
    CHECK(frames_by(0ms) == 0);
    CHECK(frames_by(17ms) == 0);
    CHECK(frames_by(34ms) == 1);
    CHECK(frames_by(134ms) == 4);
    CHECK(frames_by(150ms) == 4);
}

TEST_CASE("how it works: removing in mid-frame skips only what was removed") {
    updater::FrameSource display;
    Loop loop{display};
    std::string calls;
    loop.list.push_back({[&] { calls += 'A'; }});
    loop.list.push_back({[&] {
        loop.list[0].removed = loop.list[1].removed = loop.list[3].removed = true;
        calls += 'B';
    }});
    loop.list.push_back({[&] { calls += 'C'; }});
    loop.list.push_back({[&] { calls += 'D'; }});
    loop.run_frame();
    CHECK(calls == "ABC");
    CHECK(loop.list.size() == 1);
}

TEST_CASE("how it works: a function added in mid-frame first runs in the next frame") {
    updater::FrameSource display;
    Loop loop{display};
    int calls = 0;
    loop.list.push_back({[&] {
        for (int i = 0; i < 1000; ++i) {
            loop.list.push_back({[&] { ++calls; }});
        }
        loop.list[0].removed = true;
    }});
    loop.run_frame();
    CHECK(calls == 0);
    loop.run_frame();
    CHECK(calls == 1000);
}

TEST_CASE("how it works: a method runs on its own object, and goes when that does") {
    updater::FrameSource display;
    updater::Updater loop{display};
    loop.start();
    loop.pause();
    Walker stays{loop};
    auto leaves = std::make_unique<Walker>(loop);
    loop.step();
    CHECK(leaves->x == 10);
    leaves.reset();
    loop.step();
    CHECK(stays.x == 20);
    CHECK(loop.size() == 1);
}
