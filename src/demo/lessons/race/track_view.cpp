#include "demo/lessons/race/views.hpp"

#include "demo/paint/figures.hpp"
#include "game/race/camera.hpp"

#include <fmt/format.h>

namespace demo {
namespace {

using namespace palette;
using game::Camera;
using game::Race;
using Lane = Race::Lane;

constexpr float ruler_height = 38;
constexpr float lane_label_width = 244;
/// The path along the foot of a lane takes the footprints.
constexpr float path_height = 32;

Box lane_box(Box box, const TrackView& view, std::size_t index) {
    const float top = view.flag ? ruler_height + 4 : 0;
    const float pitch = (box.h - top + 4) / real(view.lanes.size());
    return {box.x, box.y + top + real(index) * pitch, box.w, pitch - 4};
}

Box without_label(Box box) {
    return {box.x + lane_label_width, box.y, box.w - lane_label_width, box.h};
}

std::pair<std::string_view, std::string> name_and_method(const Race& race, const TrackView& view,
                                                         Lane lane) {
    switch (lane) {
    case Lane::updater:
        return {"Updater", view.flag ? "runs all that is due" : "moves 10 px a frame"};
    case Lane::interpolated:
        return {"Updater, interpolated",
                race.interpolating() ? "is drawn between frames" : "is switched off"};
    case Lane::rearmed_timer:
        return {"Simple timer",
                fmt::format("moves, then waits {} ms", race.timer_interval().count())};
    case Lane::per_refresh:
        break;
    }
    return {"Once a refresh", "goes at the screen's rate"};
}

std::string verdict(std::int64_t lead) {
    const std::int64_t frames = std::abs(lead);
    return lead == 0 ? "on time"
                     : fmt::format("{} frame{} {}", frames, frames == 1 ? "" : "s",
                                   lead > 0 ? "ahead" : "behind");
}

/// The ruler travels with the flag, and has a tick for every frame.
void draw_ruler(Canvas& canvas, Box box) {
    const Box scale = without_label(box);
    canvas.panel(box, 8, slate);
    canvas.text("Frames from the flag", {box.x + 12, box.centre().y}, small_text, cream);
    const int reach = static_cast<int>(scale.w / 2) / Race::pixels_per_frame;
    for (int frames = -reach + 1; frames < reach; ++frames) {
        const float x = scale.centre().x + real(frames * Race::pixels_per_frame);
        const float length = frames % 10 == 0 ? 13.0F : frames % 5 == 0 ? 9.0F : 6.0F;
        canvas.fill({x - 1, box.bottom() - length, 2, length}, mist);
        if (frames % 10 == 0 && frames != 0) {
            const std::string_view side = std::abs(frames) != 20 ? ""
                                          : frames < 0           ? " behind"
                                                                 : " ahead";
            canvas.text(fmt::format("{}{}", std::abs(frames), side), {x, box.y + 13}, small_text,
                        mist, Align::centre);
        }
    }
    canvas.sprite("flag", {scale.centre().x + 7, box.y + 19}, 38);
}

void draw_backdrop(Canvas& canvas, const Race& race, const TrackView& view, Box box) {
    if (view.flag) {
        draw_ruler(canvas, {box.x, box.y, box.w, ruler_height});
    }
    for (std::size_t index = 0; const Lane lane : view.lanes) {
        const Box row = lane_box(box, view, index++);
        const Box ground = without_label(row);
        const auto [name, method] = name_and_method(race, view, lane);
        canvas.panel(row, 8, slate);
        canvas.text(name, {row.x + 12, row.centre().y - 14}, 20, color_of(lane));
        canvas.text(method, {row.x + 12, row.centre().y + 14}, small_text, mist);
        canvas.fill(ground, lawn);
        canvas.fill({ground.x, ground.bottom() - path_height, ground.w, path_height}, soil);
        if (view.flag) {
            canvas.fill({ground.centre().x - 1, ground.y - 4, 2, ground.h + 4}, cream);
        }
    }
}

/// The grass is what shows that the camera is moving. `distance` is at the middle of the view.
void draw_grass(Canvas& canvas, double distance, Lane lane, Vec size) {
    constexpr double spacing = 130;
    const auto middle = static_cast<std::int64_t>(distance / spacing);
    for (std::int64_t tuft = middle - 5; tuft <= middle + 5; ++tuft) {
        const auto seed = static_cast<int>(tuft % 1000 * 4) + static_cast<int>(lane);
        const float x = size.x / 2 + real(static_cast<double>(tuft) * spacing - distance);
        const float y = 14 + (size.y - path_height - 24) * scatter(seed, 1);
        canvas.sprite("tuft", {x + 90 * scatter(seed, 0), y}, 18, {.tint = faded(leaf, 0.6F)});
    }
}

/// Prints that were made on one spot are stacked, so that a step that is held too long stands out.
/// Those that would touch go left foot, right foot.
void draw_footprints(Canvas& canvas, const Camera& camera, const Race& race, Lane lane,
                     float height) {
    constexpr int tallest_stack = 4;
    constexpr float size = 6;
    constexpr float pitch = size + 2;
    std::size_t number = race.footprints_left() - race.footprints(lane).size();
    double previous = -pitch;
    int row = 0;
    for (const double print : race.footprints(lane)) {
        const double stride = print - std::exchange(previous, print);
        const bool left_foot = ++number % 2 == 0;
        row = stride == 0 ? row + 1 : stride < pitch && left_foot ? 1 : 0;
        const float x = real(camera.x_of(print));
        const bool is_fresh = race.shown_distance(lane) - print < 1.5 * camera.flag_x();
        if (row < tallest_stack && is_fresh && x > 0 && x < 2 * camera.flag_x()) {
            canvas.fill({x - size / 2, height - real(row + 1) * pitch, size, size}, color_of(lane));
        }
    }
}

/// The verdict stands beside the runner, on the side that is away from the flag if there is room.
void draw_runner(Canvas& canvas, const Camera& camera, const Race& race, const TrackView& view,
                 Lane lane, float height) {
    const float size = std::min(height * 0.68F, 96.0F);
    const float y = height - path_height - size * 0.36F;
    const auto [place, in_view] = camera.find(lane);
    const std::int64_t lead = race.lead(lane);
    float x = real(place);
    if (!in_view) { // It waits at the edge, behind an arrow.
        const float inwards = place < camera.flag_x() ? 1 : -1;
        canvas.sprite("arrow-right", {x + inwards * 24, y}, 42,
                      {.tint = color_of(lane), .mirrored = inwards > 0});
        x += inwards * (48 + size / 2);
    }
    const auto stride = real(std::fmod(race.shown_distance(lane), 7000));
    draw_walker(canvas, {x, y}, size, {.color = color_of(lane), .stride = stride});
    if (view.flag) {
        const bool on_left = x > real(camera.flag_x()) + 240 || (lead < 0 && x > 280);
        // The words of a runner who is on time keep still, though the runner shakes by up to 10 px.
        const float anchor = lead == 0 ? real(camera.flag_x()) + 12 : x;
        canvas.text(verdict(lead) + (in_view ? "" : ", past the edge"),
                    {anchor + size * (on_left ? -0.6F : 0.6F), y}, 20, cream,
                    on_left ? Align::right : Align::left);
    }
}

} // namespace

Color color_of(Lane lane) {
    constexpr std::array colors{sun, sky, coral, plum};
    return colors.at(static_cast<std::size_t>(lane));
}

void draw_track(Canvas& canvas, const Race& race, const TrackView& view, Box box) {
    const std::string content =
        fmt::format("{} {} {} {}", view.lanes.size(), static_cast<int>(view.lanes.back()),
                    race.interpolating(), race.timer_interval().count());
    canvas.cached("track", box, content, [&] { draw_backdrop(canvas, race, view, box); });
    const Camera camera{race, without_label(box).w, !view.flag};
    for (std::size_t index = 0; const Lane lane : view.lanes) {
        const Box ground = without_label(lane_box(box, view, index++));
        canvas.inside(ground, {}, [&] {
            draw_grass(canvas, view.flag ? race.clock_distance() : 0, lane, {ground.w, ground.h});
            if (view.footprints) {
                draw_footprints(canvas, camera, race, lane, ground.h);
            }
            draw_runner(canvas, camera, race, view, lane, ground.h);
        });
    }
}

} // namespace demo
