#include "demo/app/flags.hpp"
#include "pace/readouts.hpp"
#include "support/catch.hpp"

#include <vector>

using updater::Rate;

namespace {

auto parse(std::vector<const char*> words) {
    words.insert(words.begin(), "updater-demo");
    return demo::parse_command_line(static_cast<int>(words.size()), words.data());
}

} // namespace

TEST_CASE("a rate may be whole, a decimal or a fraction") {
    const auto rate = [](const char* text) {
        return std::get<demo::Flags>(parse({"--fps", text})).fps;
    };
    CHECK(rate("30") == Rate{30});
    CHECK(rate("59.94") == Rate{5994, 100});
    CHECK(rate("60.0000000") == Rate{60});
    CHECK(rate("60000/1001") == Rate{60000, 1001});
    CHECK(pace::rate_text(Rate{60000, 1001}) == "59.94");
}

TEST_CASE("a garden of one's own is played in Fuse") {
    const auto flags = std::get<demo::Flags>(parse({"--garden", "mine.garden"}));
    CHECK(flags.garden == "mine.garden");
    CHECK(flags.scene == demo::SceneId::fuse);
}

TEST_CASE("a bad flag or value gets one line that names it") {
    const auto refused = [](const std::vector<const char*>& words, const std::string& name) {
        CHECK_THROWS_WITH(parse(words), ContainsSubstring(name) && !ContainsSubstring("\n"));
    };
    for (const char* rate :
         {"0", "1001", "abc", "30/0", "1/2", "nan", "3e1", "30.5.1", "1.0000001"}) {
        refused({"--fps", rate}, std::string{"--fps: '"} + rate);
    }
    refused({"--fly"}, "--fly");
    refused({"--scene", "moon"}, "'moon'");
    refused({"--frames", "0"}, "--frames");
    refused({"--seed=-1"}, "--seed");
    refused({"--size", "100"}, "--size");
    refused({"--headless"}, "needs an end");
    refused({"--scene", "race", "--replay", "x"}, "--replay");
    refused({"--scene", "race", "--garden", "x"}, "--garden");
    refused({"--replay", "x", "--garden", "y"}, "--garden");
    refused({"pace", "trace.txt"}, "--fps");
    refused({"--no-smoothing", "pace", "trace.txt", "--fps", "60"}, "--no-smoothing");
}
