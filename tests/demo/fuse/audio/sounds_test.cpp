#include "demo/fuse/audio/sounds.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <set>

using namespace demo;
using namespace game::fuse;
using Kind = Happening::Kind;

namespace {

/// A measure of pitch, for sounds of the same length.
int crossings(const Sound& sound) {
    const std::vector<std::int16_t> samples = synthesise(sound);
    int count = 0;
    for (std::size_t index = 1; index < samples.size(); ++index) {
        count += samples[index - 1] < 0 && samples[index] >= 0 ? 1 : 0;
    }
    return count;
}

Sound pop_of(Plant plant, int link) {
    return sound_of({.kind = Kind::pop, .depth = link, .plant = plant});
}

} // namespace

TEST_CASE("pops rise in pitch along a chain") {
    for (int link = 1; link + 3 <= highest_link; link += 3) {
        CHECK(crossings(pop_of(Plant::puffball, link + 3)) >
              crossings(pop_of(Plant::puffball, link)));
    }
}

TEST_CASE("each star of a result rings higher than the last") {
    CHECK(crossings({Cue::star, 2}) > crossings({Cue::star, 1}));
    CHECK(crossings({Cue::star, 3}) > crossings({Cue::star, 2}));
}

TEST_CASE("every cue, plant and pickup has a sound of its own, which neither clips nor clicks") {
    std::vector<Sound> sounds;
    for (const Cue cue : {Cue::move, Cue::choose, Cue::back, Cue::refuse, Cue::count, Cue::go,
                          Cue::win, Cue::lose, Cue::star}) {
        sounds.push_back({cue});
    }
    for (const Plant plant : {Plant::puffball, Plant::snapdragon, Plant::gourd}) {
        sounds.push_back(pop_of(plant, 1));
    }
    for (const Pickup pickup : {Pickup::bomb, Pickup::reach, Pickup::time}) {
        sounds.push_back(sound_of({.kind = Kind::pickup, .pickup = pickup}));
    }
    std::set<std::vector<std::int16_t>> heard;
    for (const Sound& sound : sounds) {
        const std::vector<std::int16_t> samples = synthesise(sound);
        REQUIRE(!samples.empty());
        CHECK(std::ranges::max(samples) > 2000);
        CHECK(std::ranges::max(samples) < 32'000);
        CHECK(std::abs(samples.front()) < 100);
        CHECK(std::abs(samples.back()) < 100);
        heard.insert(samples);
    }
    CHECK(heard.size() == sounds.size());
}

TEST_CASE("the volume runs from silence to full, and each step is louder") {
    CHECK(gain_of(0) == 0);
    CHECK(gain_of(100) == 1);
    CHECK(gain_of(250) == 1);
    CHECK(gain_of(-5) == 0);
    for (int percent = 10; percent <= 100; percent += 10) {
        CHECK(gain_of(percent) > gain_of(percent - 10));
    }
}
