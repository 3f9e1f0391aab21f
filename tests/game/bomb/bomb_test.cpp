#include "game/bomb/lawn.hpp"
#include "support/catch.hpp"
#include "support/rig.hpp"

#include <algorithm>

using namespace game;
using namespace game::bomb;
using Kind = Event::Kind;
using support::Rig;

namespace {

std::ptrdiff_t count(const Lawn& scene, Role role) {
    return std::ranges::count(scene.actors(), role, &Actor::role);
}

bool nobody_is_harmed(const Lawn& scene) {
    return std::ranges::all_of(scene.actors(), [](const Actor& one) { return one.drift == 0; });
}

} // namespace

TEST_CASE("the first bomb kills 3, removes 20 flowers and adds 6, and nobody is skipped") {
    Rig rig;
    Lawn scene{rig.loop, GENERATE(range(0U, 30U))};
    scene.drop_bomb();
    rig.refresh(Lawn::fuse_frames);
    REQUIRE(scene.last_blast().has_value());
    const Recording& blast = scene.last_blast()->on(ListKind::updater);
    CHECK(blast.count(Kind::removed, Role::bomb) == 1);
    CHECK(blast.count(Kind::removed, Role::walker) == 3);
    CHECK(blast.count(Kind::removed, Role::flower) == 20);
    CHECK(blast.count(Kind::added, Role::smoke) == 5);
    CHECK(blast.count(Kind::added, Role::scorch) == 1);
    CHECK(blast.skipped() == 0);
    CHECK(blast.ran_twice() == 0);
    CHECK(scene.last_blast()->on(ListKind::erasing).skipped() > 0);

    const auto removed = [&](const Actor& one) { return blast.count({Kind::removed, one.id}) > 0; };
    const auto bomb = std::ranges::find(blast.present, Role::bomb, &Actor::role);
    CHECK(std::ranges::any_of(blast.present.begin(), bomb, removed));
    CHECK(std::ranges::any_of(bomb + 1, blast.present.end(), removed));
}

TEST_CASE("each of 100 random bombs that removes something harms both bad lists, and not Updater") {
    Rig rig;
    Lawn scene{rig.loop, 1};
    Random random{7};
    std::int64_t last_seen = 0;
    for (int blasts = 0; blasts < 100;) {
        REQUIRE(rig.loop.frame() < 20'000);
        if (count(scene, Role::bomb) == 0 && random.below(10) == 0) {
            scene.drop_bomb(Point{random.below(Lawn::size.x), random.below(Lawn::size.y)});
        }
        const auto living = count(scene, Role::flower) + count(scene, Role::walker);
        rig.refresh();
        const auto& blast = scene.last_blast();
        if (count(scene, Role::flower) + count(scene, Role::walker) < living) {
            REQUIRE(blast.value().frame == rig.loop.frame());
        }
        if (blast && std::exchange(last_seen, blast->frame) != blast->frame) {
            ++blasts;
            CAPTURE(blast->frame);
            CHECK(blast->on(ListKind::updater).skipped() == 0);
            CHECK(blast->on(ListKind::updater).ran_twice() == 0);
            CHECK(blast->on(ListKind::erasing).skipped() > 0);
            CHECK(blast->on(ListKind::stepping_back).ran_twice() > 0);
        }
    }
}

TEST_CASE("on a bad list a harmed walker stays 10 px from its ghost, until the list is changed") {
    const auto [list, drift] =
        GENERATE(std::pair{ListKind::erasing, -1}, std::pair{ListKind::stepping_back, 1});
    Rig rig;
    Lawn scene{rig.loop, 1};
    scene.use_list(list);
    scene.drop_bomb();
    rig.refresh(59);
    CHECK(nobody_is_harmed(scene));
    for (int frame = 0; frame < 80; ++frame) {
        rig.refresh();
        int harmed = 0;
        for (const Actor& actor : scene.actors()) {
            if (actor.walks() && actor.drift != 0) {
                ++harmed;
                REQUIRE(actor.age == rig.loop.frame() + drift);
                REQUIRE(distance(actor.place(), actor.place_after(actor.age - actor.drift)) == 10);
            }
        }
        REQUIRE(harmed > 0);
    }
    scene.use_list(ListKind::updater);
    CHECK(nobody_is_harmed(scene));
}

TEST_CASE("a blast sets off a bomb nearby, and the scene grows back") {
    Rig rig;
    Lawn scene{rig.loop, 1};
    const auto flowers = count(scene, Role::flower);
    const auto walkers = count(scene, Role::walker);
    scene.drop_bomb();
    rig.refresh(Lawn::fuse_frames - 5);
    scene.drop_bomb(Lawn::centre + Point{100, 0});
    rig.refresh(10);
    CHECK(count(scene, Role::bomb) == 0);
    CHECK(count(scene, Role::scorch) == 2);
    rig.refresh(Lawn::scorch_frames + 1);
    CHECK(count(scene, Role::flower) == flowers);
    CHECK(count(scene, Role::walker) == walkers);
    CHECK(count(scene, Role::smoke) + count(scene, Role::scorch) == 0);
}

TEST_CASE("under a rain of bombs no frame skips a function, and the scene leaves none behind") {
    Rig rig;
    {
        Lawn scene{rig.loop, 2};
        for (int frame = 0; frame < 600; ++frame) {
            scene.drop_bomb();
            rig.refresh();
            REQUIRE(nobody_is_harmed(scene));
        }
    }
    CHECK(rig.loop.size() == 0);
}
