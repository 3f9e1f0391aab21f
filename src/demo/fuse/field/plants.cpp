#include "demo/fuse/field/layers.hpp"
#include "demo/fuse/field/rings.hpp"
#include "demo/paint/figures.hpp"

#include <algorithm>

namespace demo::field {
namespace {

using namespace palette;
using namespace game::fuse;
using game::Point;

bool counts_daisies(const Garden* garden) {
    const auto in = [](const auto& conditions) {
        return std::ranges::count(conditions, Condition::Kind::daisies, &Condition::kind) > 0;
    };
    return garden != nullptr && (in(garden->goal) || in(garden->stars));
}

/// A slow wave from -1 to 1, which is out of step with that of the next cell.
float sway(const Shot& shot, const Plot& plot) {
    const float time = plot.bubbled ? 0 : shot.seconds();
    return heading(time / 2 + scatter(plot.at().x, plot.at().y)).y;
}

void draw_remains(const Shot& shot, const Plot& plot, Vec at) {
    if (const int frames = shot.world.rules.regrow_frames; frames > 0) {
        const float grown = 1 - shot.part_left(plot.regrowth, frames);
        shot.canvas.sprite("tuft", at + Vec{0, 4}, 6 + 22 * grown, {.tint = leaf});
    } else if (plot.plant == Plant::daisy) {
        shot.canvas.sprite("stem", at, 36, {.tint = rgb(0xC0A080)});
    } else {
        shot.canvas.sprite("scorch", at, 30, {.tint = faded(white, 0.7F)});
    }
}

/// A daisy that has to be saved wears a heart, or a warning if a blast or a snail is coming for it.
void draw_badge(const Shot& shot, const Plot& daisy, Vec at) {
    const auto is_near = [&](const Pest& pest) {
        return pest.meal == &daisy && within(pest.at(), daisy.at(), 2 * cell_size);
    };
    if (shot.outlook().reached_at[cell_at(daisy.at())] > 0 ||
        std::ranges::any_of(shot.world.pests, is_near)) {
        shot.canvas.sprite("warning", at + Vec{13, -14 - 2 * heading(shot.seconds() * 2).y}, 22);
    } else {
        shot.canvas.sprite("heart", at + Vec{13, 11}, 16);
    }
}

void draw_snapdragon(const Shot& shot, const Plot& plot, Vec at) {
    const float lunge = plot.link.chain != nullptr ? -4 : 1.5F * sway(shot, plot);
    shot.canvas.sprite("snapdragon", at + to_vec(plot.way) * lunge,
                       plot.link.chain != nullptr ? 56 : 46, {.degrees = degrees_of(plot.way)});
}

/// A line of dots runs along the cells that a snapdragon will hit.
void draw_line_of_fire(const Shot& shot, const Plot& plot) {
    const Point end = end_of_line(shot.world.terrain, cell_at(plot.at()), plot.way);
    const float drift = std::fmod(plot.bubbled ? 0 : shot.seconds() * 0.6F, 1.0F) - 0.5F;
    for (Point at = cell_at(plot.at()); at != end;) {
        at = at + plot.way;
        shot.canvas.sprite("bead", centre_of(at) + to_vec(plot.way) * (drift * cell), 8,
                           {.tint = rose});
    }
}

/// A gourd that has been lit swells, while a ring round it counts down.
void draw_gourd(const Shot& shot, const Plot& plot, Vec at) {
    if (plot.link.chain == nullptr) {
        shot.canvas.sprite("gourd", at, 44);
        return;
    }
    const float left = shot.part_left(plot.fuse, shot.world.rules.garden.gourd_frames);
    const float throb = heading((1 - left) * (1 - left) * 7).y;
    draw_solid(shot.canvas, {.centre = at, .radius = 32, .color = sun, .part = left});
    shot.canvas.sprite("gourd", at, 2 * std::round(29 - 7 * left + throb));
}

void draw_plant(const Shot& shot, const Plot& plot, Vec at) {
    switch (plot.plant) {
    case Plant::daisy: {
        const int look = static_cast<int>(scatter(plot.at().x, plot.at().y) * 100);
        // In a garden every daisy is white, so that colour is left to the plants that pop.
        draw_daisy(shot.canvas, at, 38, shot.world.garden != nullptr ? 2 * look : look,
                   plot.bubbled ? 0 : shot.seconds());
        break;
    }
    case Plant::puffball:
        shot.canvas.sprite("puffball", at, plot.link.chain != nullptr ? 56 : 42,
                           {.stretch = 1 + 0.03F * sway(shot, plot)});
        break;
    case Plant::snapdragon:
        draw_snapdragon(shot, plot, at);
        break;
    case Plant::gourd:
        draw_gourd(shot, plot, at);
        break;
    case Plant::none:
        break;
    }
    if (plot.bubbled && plot.link.chain != nullptr) {
        shot.canvas.sprite("held", at, 60);
    }
}

void draw_pickups(const Shot& shot) {
    for_each_cell([&](Point at) {
        if (const Pickup pickup = shot.world.pickups[at]; pickup != Pickup::none) {
            const Vec bob = heading(shot.seconds() * 0.7F + scatter(at.x, at.y));
            const Vec place = centre_of(at) + Vec{0, 2.5F * bob.y - 3};
            shot.canvas.sprite("glow", centre_of(at), 80, {.tint = faded(sun, 0.6F)});
            draw_shadow(shot.canvas, centre_of(at), 42);
            shot.canvas.sprite(sprite_of(pickup), place, 40);
            shot.canvas.sprite("star", place + Vec{15, -15}, 16 * bob.x);
        }
    });
}

void draw_fireflies(const Shot& shot) {
    for (int fly = 0; fly < 14; ++fly) {
        const float time = shot.seconds() / 14 + scatter(fly, 0);
        const Vec at = Vec{scatter(fly, 1) * lawn_box.w, scatter(fly, 2) * lawn_box.h} +
                       heading(time) * 30 + heading(-2.3F * time) * 14;
        shot.canvas.sprite("glow", at, 16 + 8 * heading(time * 5).y, {.tint = rgb(0xE4FF8C)});
    }
}

} // namespace

void draw_plants(const Shot& shot) {
    const World& world = shot.world;
    for (const Plot& plot : world.plots) {
        if (!plot.grown) {
            draw_remains(shot, plot, shot.place(plot));
        } else if (plot.plant == Plant::snapdragon) {
            draw_line_of_fire(shot, plot);
        }
    }
    if (shot.look == Look::night) {
        draw_fireflies(shot);
    }
    draw_pickups(shot);
    // What has been lit is larger, so it goes on top.
    for (const bool lit : {false, true}) {
        for (const Plot& plot : world.plots) {
            if (plot.grown && (plot.link.chain != nullptr) == lit) {
                draw_plant(shot, plot, shot.place(plot));
            }
        }
    }
    if (counts_daisies(world.garden)) {
        for (const Plot& plot : world.plots) {
            if (plot.grown && plot.plant == Plant::daisy) {
                draw_badge(shot, plot, shot.place(plot));
            }
        }
    }
}

} // namespace demo::field
