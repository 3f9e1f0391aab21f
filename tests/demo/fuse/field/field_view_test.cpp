#include "demo/fuse/field/field_view.hpp"
#include "demo/fuse/field/layers.hpp"
#include "files/streams.hpp"
#include "game/fuse/chains.hpp"
#include "game/fuse/formats/gardens.hpp"
#include "game/fuse/formats/replay_file.hpp"
#include "game/fuse/pests.hpp"
#include "support/catch.hpp"
#include "support/screen.hpp"

#include <algorithm>
#include <array>

using namespace demo;
using namespace game::fuse;
using game::Point;

namespace {

Garden bare_garden(Look look = Look::day, Ground ground = Ground::lawn) {
    Garden garden{.look = look, .goal = {{Condition::Kind::score, 1'000'000}}, .start = {24, 10}};
    for_each_cell([&](Point cell) { garden.tiles[cell].ground = ground; });
    garden.tiles[garden.start].ground = Ground::lawn;
    return garden;
}

struct Picture {
    std::uint32_t at(Vec place) const {
        const Point pixel = to_point(place * (real(width) / 1280));
        const int index = pixel.y * width + pixel.x;
        return pixels.at(static_cast<std::size_t>(index));
    }

    int width;
    std::vector<std::uint32_t> pixels;
};

/// How many points of the box differ between the pictures.
int changes(const Picture& before, const Picture& after, Box box) {
    int count = 0;
    for (int y = 0; real(y) < box.h; ++y) {
        for (int x = 0; real(x) < box.w; ++x) {
            const Vec place = box.corner() + to_vec({x, y});
            count += before.at(place) != after.at(place) ? 1 : 0;
        }
    }
    return count;
}

Box middle_part_of(Point cell) {
    return Box::around(on_page(middle_of(cell)), {20, 20});
}

struct Studio {
    explicit Studio(const Garden& garden, int window_width = 640) : width{window_width} {
        open(garden);
    }

    void open(const Garden& garden) {
        match.emplace(source, false, garden, nullptr);
        match->loop().pause();
    }

    World& world() { return match->round().world(); }

    void run(int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            match->loop().step();
        }
    }

    Picture shoot(FieldStyle style = {}) {
        canvas.begin();
        draw_field(canvas, *match, style);
        return {width, screen.pixels()};
    }

    /// The labels alone, on a blank page.
    Picture shoot_labels(FieldStyle style = {}) {
        canvas.begin();
        canvas.fill(Canvas::page, palette::white);
        canvas.inside(Canvas::page, on_page({0, 0}), [&] {
            field::draw_labels({canvas, *match, style});
        });
        return {width, screen.pixels()};
    }

    Picture blank() {
        canvas.begin();
        canvas.fill(Canvas::page, palette::white);
        return {width, screen.pixels()};
    }

    int width;
    support::Screen screen{width, width * 9 / 16};
    Canvas canvas{screen.renderer()};
    updater::FrameSource source;
    std::optional<Match> match;
};

/// How many of the things that a player aims at have some of a label on them.
int things_covered(Studio& studio) {
    const World& world = studio.world();
    const Picture blank = studio.blank();
    const Picture labels = studio.shoot_labels({.aiming = true});
    const std::array gaps{
        nearest_gap(world, studio.match->forecast().reached_at, world.player.at(), true),
        missed_gap(world)};
    int covered = 0;
    const auto look_at = [&](Point position) {
        // The ring round a gap may cross what walks by.
        const bool by_ring = std::ranges::any_of(gaps, [&](std::optional<Point> gap) {
            return gap && position != middle_of(*gap) &&
                   within(position, middle_of(*gap), cell_size - 1);
        });
        const Box middle = Box::around(on_page(position), {20, 20});
        covered += changes(blank, labels, middle) > (by_ring ? 320 : 0) ? 1 : 0;
    };
    for_each_cell([&](Point cell) {
        const Plot* const plot = world.plot_at[cell];
        if ((plot != nullptr && plot->grown) || world.has_mark(cell) ||
            world.pickups[cell] != Pickup::none) {
            look_at(middle_of(cell));
        }
    });
    look_at(world.player.at());
    std::ranges::for_each(world.pests, look_at, &Pest::at);
    std::ranges::for_each(world.bombs, look_at, &Bomb::at);
    return covered;
}

/// The luminance of a pixel to eyes without red cones. The matrix is that of Machado, Oliveira and
/// Fernandes (2009) for protanopia, and works on linear RGB.
double protan_luminance(std::uint32_t pixel) {
    const auto linear = [&](int shift) {
        const double level = (pixel >> shift & 0xFF) / 255.0;
        return level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
    };
    const auto seen = [&](double red, double green, double blue) {
        return std::clamp(red * linear(16) + green * linear(8) + blue * linear(0), 0.0, 1.0);
    };
    return 0.2126 * seen(0.152286, 1.052583, -0.204868) +
           0.7152 * seen(0.114503, 0.786281, 0.099216) +
           0.0722 * seen(-0.003882, -0.048116, 1.051998);
}

/// The contrast ratio of a circle with the ground that it covers, in the worst of its 16 arcs.
double contrast_of_circle(const Picture& ground, const Picture& drawn, Vec centre, float radius) {
    std::array<double, 16> arcs{};
    for (std::size_t ray = 0; ray < 320; ++ray) {
        for (int off = -5; off <= 5; ++off) {
            const Vec place = centre + heading(real(ray) / 320) * (radius + real(off));
            const double ratio = (protan_luminance(drawn.at(place)) + 0.05) /
                                 (protan_luminance(ground.at(place)) + 0.05);
            arcs.at(ray / 20) = std::max({arcs.at(ray / 20), ratio, 1 / ratio});
        }
    }
    return std::ranges::min(arcs);
}

} // namespace

TEST_CASE("under protanopia, a bomb's rings have a contrast of 3 to 1 on any ground in any look") {
    const Look look = GENERATE(Look::day, Look::dusk, Look::night);
    const Vec centre = on_page(middle_of({12, 5}));
    const float cell = on_page(middle_of({13, 5})).x - centre.x;
    Studio studio{bare_garden()};
    for (const Ground ground : {Ground::lawn, Ground::path, Ground::pond}) {
        CAPTURE(look, ground);
        studio.open(bare_garden(look, ground));
        const Picture bare = studio.shoot();
        drop_bomb(studio.world(), {12, 5});
        studio.run(75);
        const Picture half_burnt = studio.shoot();
        CHECK(contrast_of_circle(bare, half_burnt, centre, cell) >= 3);
        CHECK(contrast_of_circle(bare, half_burnt, centre, 1.5F * cell) >= 3);
        studio.run(75 + 14);
        CHECK(contrast_of_circle(bare, studio.shoot({.calm = true}), centre, 1.5F * cell) >= 3);
    }
}

TEST_CASE("the hat and the fuses of the top row are drawn whole") {
    Studio studio{bare_garden(), 1280};
    const Picture bare = studio.shoot();
    studio.world().player.move(middle_of({3, 0}));
    drop_bomb(studio.world(), {8, 0});
    studio.run(2);
    const Picture after = studio.shoot();
    for (const int column : {3, 8}) {
        const Vec edge = on_page({middle_of({column, 0}).x, 0});
        CHECK(changes(bare, after, {edge.x - 30, edge.y - 6, 60, 4}) > 0);
        CHECK(changes(bare, after, {edge.x - 30, field_box.y, 60, 4}) == 0);
    }
}

TEST_CASE("neither the warning of a blast nor its fire shows behind a hedge") {
    Garden garden = bare_garden();
    for (int y = 0; y < grid.y; ++y) {
        garden.tiles[{11, y}].ground = Ground::hedge;
    }
    Studio studio{garden};
    const Picture bare = studio.shoot();
    studio.world().player.reach = cell_size * 7 / 2;
    drop_bomb(studio.world(), {10, 5});
    for (const int frames : {140, 14}) {
        studio.run(frames);
        const Picture now = studio.shoot();
        CHECK(changes(bare, now, middle_part_of({7, 5})) > 100);
        CHECK(changes(bare, now, middle_part_of({13, 5})) < 100);
    }
}

TEST_CASE("aiming marks the cells that a bomb would reach, and no others") {
    Garden garden = bare_garden();
    garden.start = {2, 5};
    garden.tiles[{3, 5}] = {.plant = Plant::snapdragon, .way = {1, 0}};
    garden.tiles[{15, 5}].ground = Ground::hedge;
    Studio studio{garden};
    const Picture plain = studio.shoot();
    const Picture aiming = studio.shoot({.aiming = true});
    CHECK(changes(plain, aiming, middle_part_of({14, 5})) > 100);
    CHECK(changes(plain, aiming, middle_part_of({16, 5})) == 0);
    CHECK(changes(plain, aiming, middle_part_of({14, 6})) == 0);
}

TEST_CASE("no label covers what is aimed at, while any built-in garden is being solved") {
    Studio studio{bare_garden()};
    for (const Garden& garden : built_in_gardens()) {
        const Replay solution = files::read_file(
            std::string{UPDATER_SOLUTIONS} + "/" + garden.name + ".replay", read_replay);
        studio.match.emplace(studio.source, false, solution, nullptr);
        studio.match->loop().pause();
        int covered = 0;
        while (!studio.match->round().over()) {
            studio.run(23);
            covered += things_covered(studio);
        }
        CAPTURE(garden.name);
        CHECK(covered == 0);
    }
}

TEST_CASE("the cost of being hurt is shown, and covers nothing even in a field full of daisies") {
    Garden garden = bare_garden();
    garden.start = {12, GENERATE(0, 5)};
    for_each_cell([&](Point cell) { garden.tiles[cell].plant = Plant::daisy; });
    Studio studio{garden};
    drop_bomb(studio.world(), garden.start);
    while (studio.world().times_hurt == 0) {
        studio.run(1);
    }
    for (int look = 0; look < 4; ++look) {
        CHECK(changes(studio.blank(), studio.shoot_labels(), field_box) > 2000);
        CHECK(things_covered(studio) == 0);
        studio.run(15);
    }
}

TEST_CASE("a long chain is praised if it wins the garden, and not if it falls short") {
    const auto words_after_chain = [](bool wins) {
        Garden garden = bare_garden();
        garden.goal = {{Condition::Kind::clear}};
        for (int plant = 0; plant < 60; ++plant) {
            garden.tiles[{3 + plant / 3, 2 + plant % 3}].plant = Plant::puffball;
        }
        garden.tiles[{1, 10}].plant = wins ? Plant::none : Plant::puffball;
        Studio studio{garden};
        drop_bomb(studio.world(), {2, 3});
        while (burning(studio.world())) {
            studio.run(1);
        }
        return changes(studio.blank(), studio.shoot_labels(), field_box);
    };
    const int points_alone = words_after_chain(false);
    CHECK(points_alone > 0);
    CHECK(words_after_chain(true) > points_alone * 3 / 2);
}

TEST_CASE("the forecast stays on the ground while a chain runs") {
    Garden garden = bare_garden();
    for (int x = 3; x < 20; ++x) {
        garden.tiles[{x, 5}].plant = Plant::puffball;
    }
    Studio studio{garden};
    const Picture bare = studio.shoot();
    drop_bomb(studio.world(), {2, 5});
    studio.run(170);
    REQUIRE(studio.world().chains.size() == 1);
    CHECK(changes(bare, studio.shoot(), middle_part_of({19, 6})) > 100);
}

TEST_CASE("the kept backdrop follows the garden and the look") {
    Studio studio{bare_garden()};
    const Picture day = studio.shoot();
    Garden garden = bare_garden();
    garden.tiles[{5, 5}].ground = Ground::pond;
    studio.open(garden);
    CHECK(changes(day, studio.shoot(), middle_part_of({5, 5})) == 400);
    studio.open(bare_garden(Look::dusk));
    CHECK(changes(day, studio.shoot(), middle_part_of({9, 9})) == 400);
}

TEST_CASE("with the calm option, a long chain does not flash the edge of the field") {
    Garden garden = bare_garden();
    for (int x = 3; x < 16; ++x) {
        garden.tiles[{x, 5}].plant = Plant::puffball;
    }
    Studio studio{garden};
    const Picture bare = studio.shoot();
    drop_bomb(studio.world(), {2, 5});
    while (!studio.world().action.held()) {
        studio.run(1);
    }
    const Box edge{field_box.right() - 10, 300, 10, 10};
    CHECK(changes(bare, studio.shoot(), edge) == 100);
    CHECK(changes(bare, studio.shoot({.calm = true}), edge) == 0);
}

TEST_CASE("a mark can be hidden, and no tag is shown for a single daisy") {
    Garden garden = bare_garden();
    garden.start = {12, 5};
    garden.tiles[{12, 6}].mark = true;
    const bool daisy = GENERATE(false, true);
    garden.tiles[{12, 4}].plant = daisy ? Plant::daisy : Plant::gourd;
    Studio studio{garden};
    const Picture plain = studio.shoot();
    const Box nearby = Box::around(on_page(middle_of(garden.start)), {300, 200});
    CHECK((changes(studio.blank(), studio.shoot_labels({.aiming = true}), nearby) > 0) == !daisy);
    CHECK(changes(plain, studio.shoot({.marks = false}), middle_part_of({12, 6})) > 0);
}

TEST_CASE("each further snail on a cell shows") {
    Garden garden = bare_garden();
    Studio studio{garden};
    const Box around = Box::around(on_page(middle_of({5, 5})), {100, 100});
    const Picture bare = studio.shoot();
    int covered = 0;
    for (int snail = 0; snail < 3; ++snail) {
        spawn_pest(studio.world(), Creature::snail, {5, 5});
        const int now = changes(bare, studio.shoot(), around);
        CHECK(now > std::exchange(covered, now) + 300);
    }
}

TEST_CASE("a very long forecast is not made afresh in every frame") {
    Garden garden = bare_garden();
    garden.seconds = 600;
    for (int x = 2; x < 22; ++x) {
        garden.tiles[{x, 5}].plant = Plant::gourd;
    }
    Studio studio{garden};
    drop_bomb(studio.world(), {1, 5});
    const std::int64_t first = studio.match->forecast().frames;
    REQUIRE(first > 2000);
    studio.run(1);
    CHECK(studio.match->forecast().frames == first);
    studio.run(10);
    CHECK(studio.match->forecast().frames == first - 11);
}
