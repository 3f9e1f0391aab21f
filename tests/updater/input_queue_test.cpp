#include "support/catch.hpp"
#include "support/rig.hpp"

#include <stdexcept>

using namespace updater;
using support::Rig;

namespace {

/// Logs each frame as its events and then a full stop.
struct Reader : Rig {
    explicit Reader(Rate fps, Config config = {.smoothing = false}) : Rig{fps, config} {
        loop.add([this](const Frame& frame) {
            for (const char event : input.take(frame)) {
                log += event;
            }
            log += '.';
        });
    }

    void push(Duration from_now, char event) { REQUIRE(input.push(now + from_now, event)); }

    InputQueue<char> input{4};
};

} // namespace

TEST_CASE("a key press before refreshes that run 0, 0 and 2 frames is seen once") {
    Reader reader{10};
    reader.jump(10ms);
    reader.push(1ms, 'k');
    CHECK(reader.jump(10ms) == 0);
    CHECK(reader.jump(10ms) == 0);
    CHECK(reader.jump(200ms) == 2);
    CHECK(reader.log == ".k..");
}

TEST_CASE("a press and a release between two frames are both seen") {
    Reader reader{60};
    reader.push(1ms, 'p');
    reader.push(2ms, 'r');
    CHECK(reader.next_log() == "pr.");
}

TEST_CASE("when a refresh runs several frames, the timestamp picks one") {
    Reader reader{100};
    reader.push(5ms, 'a');
    reader.push(25ms, 'b');
    reader.push(1ms, 'c');
    reader.push(35ms, 'd');
    reader.jump(40ms);
    CHECK(reader.log == "a..bc.d.");
}

TEST_CASE("input waits for no further refresh, even when the loop is behind") {
    Reader reader{100, {.max_frames_per_refresh = 2, .smoothing = false}};
    reader.push(99ms, 'a');
    reader.push(101ms, 'b');
    reader.jump(100ms);
    CHECK(reader.log == ".ab.");
}

TEST_CASE("a full queue refuses, and keeps what it has") {
    Reader reader{60};
    for (const char event : {'a', 'b', 'c', 'd'}) {
        reader.push(0s, event);
    }
    CHECK_FALSE(reader.input.push(reader.now, 'e'));
    CHECK(reader.input.size() == 4);
    CHECK(reader.next_log() == "abcd.");
}

TEST_CASE("a record plays back to the same frames on another display") {
    Reader live{60};
    live.input.start_recording();
    for (const char event : {'a', 'b', 'c'}) {
        live.refresh(7);
        live.push(0s, event);
    }
    live.refresh(39);
    CHECK(live.input.record().front() == Recorded<char>{8, 'a'});

    Reader replay{60};
    replay.hz = 25;
    replay.input.play(live.input.record());
    CHECK_FALSE(replay.input.push(replay.now, 'x'));
    replay.seconds(1);
    CHECK(replay.log == live.log);
    CHECK_FALSE(replay.input.playing());
    CHECK_THROWS_AS(replay.input.play({{2, 'a'}, {1, 'b'}}), std::invalid_argument);
}

TEST_CASE("a record stops growing when told to, and the next begins empty") {
    Reader reader{60};
    reader.input.start_recording();
    reader.push(0s, 'a');
    reader.refresh(1);
    reader.input.stop_recording();
    reader.push(0s, 'b');
    reader.refresh(1);
    CHECK(reader.log == "a.b.");
    CHECK(reader.input.record() == std::vector<Recorded<char>>{{1, 'a'}});

    reader.input.start_recording();
    CHECK(reader.input.record().empty());
}

TEST_CASE("clear drops the events that wait, and makes room for more") {
    Reader reader{60};
    for (const char event : {'a', 'b', 'c', 'd'}) {
        reader.push(0ms, event);
    }
    reader.input.clear();
    reader.push(0ms, 'e');
    CHECK(reader.next_log() == "e.");
}

TEST_CASE("a record that spans a restart is refused, with a message that names the cause") {
    Reader reader{60};
    reader.input.start_recording();
    reader.seconds(1);
    reader.push(0ms, 'a');
    reader.refresh();
    reader.loop.start();
    reader.push(0ms, 'b');
    reader.refresh(2);
    CHECK_THROWS_WITH(reader.input.play(reader.input.record()), ContainsSubstring("start()"));
}

TEST_CASE("a queue takes 100,000 events unless it is given a limit") {
    InputQueue<char> input;
    int accepted = 0;
    while (input.push({}, 'm')) {
        ++accepted;
    }
    CHECK(accepted == 100'000);
}

TEST_CASE("every function that takes a frame's events gets them, and no other frame does") {
    Reader reader{60};
    reader.loop.add([&](const Frame& frame) {
        const std::vector<char>& events = reader.input.take(frame);
        reader.log.append(events.begin(), events.end());
    });
    reader.push(1ms, 'a');
    CHECK(reader.next_log() == "a.a");
    reader.loop.set_frame(0);
    CHECK(reader.next_log() == ".");
}

TEST_CASE("a record whose first frame has passed is refused, and plays after a restart") {
    Reader reader{60};
    reader.refresh(10);
    reader.input.play({{2, 'a'}, {3, 'b'}});
    CHECK_THROWS_WITH(reader.refresh(), Catch::Contains("start()"));
    reader.loop.start();
    reader.log.clear();
    reader.refresh(4);
    CHECK(reader.log == ".a.b.");
}

TEST_CASE("an inner updater may take from a queue, but not in the same frame as another updater") {
    Rig rig;
    Updater inner{rig.loop.child()};
    InputQueue<char> input;
    const auto read = [&](const Frame& frame) {
        rig.log += std::to_string(input.take(frame).size());
    };
    inner.add(read);
    inner.start(120);
    REQUIRE(input.push(rig.now, 'a'));
    CHECK(rig.next_log() == "10");
    rig.loop.add(read);
    CHECK_THROWS_WITH(rig.refresh(), Catch::Contains("an InputQueue of its own"));
}
