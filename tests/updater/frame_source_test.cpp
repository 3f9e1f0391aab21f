#include "support/catch.hpp"

#include <updater/updater.hpp>

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

using namespace updater;

TEST_CASE("requests run once, in order, with the dispatch's time") {
    FrameSource source;
    std::string log;
    TimePoint seen;
    source.request([&](TimePoint) { log += 'a'; });
    source.request([&, letter = std::make_unique<char>('b')](TimePoint now) {
        log += *letter;
        seen = now;
    });
    source.dispatch(TimePoint{5s});
    source.dispatch(TimePoint{6s});
    CHECK(log == "ab");
    CHECK(seen == TimePoint{5s});
}

TEST_CASE("a request made during a dispatch waits for the next") {
    FrameSource source;
    int calls = 0;
    source.request([&](TimePoint) { source.request([&](TimePoint) { ++calls; }); });
    source.dispatch({});
    CHECK(calls == 0);
    source.dispatch({});
    CHECK(calls == 1);
}

TEST_CASE("a request can be cancelled before or during a dispatch") {
    FrameSource source;
    std::string log;
    Receipt third;
    source.request([&](TimePoint) { source.cancel(third); });
    const Receipt second = source.request([&](TimePoint) { log += '2'; });
    third = source.request([&](TimePoint) { log += '3'; });
    source.request([&](TimePoint) { log += '4'; });
    source.cancel(second);
    source.dispatch({});
    CHECK(log == "4");
}

TEST_CASE("spent, default and foreign receipts are ignored") {
    FrameSource source;
    FrameSource other;
    int calls = 0;
    const Receipt spent = source.request([](TimePoint) {});
    source.dispatch({});
    source.request([&](TimePoint) { ++calls; });
    source.cancel(spent);
    source.cancel({});
    for (int i = 0; i < 3; ++i) {
        source.cancel(other.request([](TimePoint) {}));
    }
    source.dispatch({});
    CHECK(calls == 1);
}

TEST_CASE("when a request throws, those after it wait for the next dispatch") {
    FrameSource source;
    std::string log;
    source.request([&](TimePoint) {
        source.request([&](TimePoint) { log += 'c'; });
        throw std::runtime_error{"first"};
    });
    source.request([&](TimePoint) { log += 'b'; });
    CHECK_THROWS_WITH(source.dispatch({}), "first");
    CHECK(log.empty());
    source.dispatch({});
    CHECK(log == "bc");
}

TEST_CASE("a source refuses an empty request and a dispatch within a dispatch") {
    FrameSource source;
    CHECK_THROWS_AS(source.request(std::function<void(TimePoint)>{}), std::invalid_argument);
    source.request([&](TimePoint now) { source.dispatch(now); });
    CHECK_THROWS_AS(source.dispatch({}), std::logic_error);
}

TEST_CASE("source and updater may be destroyed in either order") {
    auto source = std::make_unique<FrameSource>();
    auto loop = std::make_unique<Updater>(*source);
    int calls = 0;
    loop->add([&] { ++calls; });
    loop->start();
    source->dispatch({});

    SECTION("the updater first") {
        loop.reset();
        source->dispatch(TimePoint{1s});
        CHECK(calls == 0);
    }
    SECTION("the source first") {
        source.reset();
        loop->start();
        loop->pause();
        loop->step();
        CHECK(calls == 1);
    }
    SECTION("the source from inside a frame") {
        loop->add([&] { source.reset(); });
        source->dispatch(TimePoint{10ms});
        CHECK(calls == 1);
    }
}

TEST_CASE("a receipt means nothing to a later source at the same address") {
    std::optional<FrameSource> source{std::in_place};
    const Receipt old = source->request([](TimePoint) {});
    source.emplace();
    int calls = 0;
    source->request([&](TimePoint) { ++calls; });
    source->cancel(old);
    source->dispatch({});
    CHECK(calls == 1);
}
