#include "demo/lessons/race/views.hpp"

#include "demo/paint/figures.hpp"

#include <fmt/format.h>

namespace demo {
namespace {

using namespace palette;
using game::Race;
using Lane = Race::Lane;

constexpr float ruler_height = 38;
constexpr float lane_label_width = 244;

/// The path along the foot of a lane takes the bars of the strides.
float path_height(float lane_height) {
    return lane_height * 0.34F;
}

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
        return {"Updater", view.flag
                               ? "runs all that is due"
                               : fmt::format("goes {:.0f} px a second",
                                             Race::pixels_per_frame * race.frames_per_second())};
    case Lane::interpolated:
        return {"Updater, interpolated",
                race.interpolating() ? "is drawn between frames" : "interpolation is off"};
    case Lane::rearmed_timer:
        return {"Simple timer",
                fmt::format("moves, then waits {} ms", race.timer_interval().count())};
    case Lane::per_refresh:
        break;
    }
    return {"Once a refresh", "goes 10 px a refresh"};
}

std::string verdict(std::int64_t lead) {
    const std::int64_t frames = std::abs(lead);
    return lead == 0 ? "on time"
                     : fmt::format("{} frame{} {}", frames, frames == 1 ? "" : "s",
                                   lead > 0 ? "ahead" : "behind");
}

void draw_ruler(Canvas& canvas, Box box) {
    const Box scale = without_label(box);
    canvas.panel(box, 8, slate);
    canvas.text("Frames from the flag", {box.x + 12, box.centre().y}, small_text, cream);
    for (const int frames : {10, 30, 100, 300, 1000}) {
        for (const int side : {-1, 1}) {
            const float x = scale.centre().x + offset_from_flag(side * frames);
            canvas.fill({x - 1, box.bottom() - 11, 2, 11}, mist);
            canvas.text(fmt::format("{:+}", side * frames), {x, box.y + 14}, small_text, mist,
                        Align::centre);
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
        const float path = path_height(ground.h);
        canvas.fill({ground.x, ground.bottom() - path, ground.w, path}, soil);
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
        const float y = 14 + (size.y - path_height(size.y) - 24) * scatter(seed, 1);
        canvas.sprite("tuft", {x + 90 * scatter(seed, 0), y}, 18, {.tint = faded(leaf, 0.6F)});
    }
}

/// New bars replace old ones from left to right, so that the bars stand still and can be read.
void draw_strides(Canvas& canvas, const Race& race, Lane lane, double longest, Vec size) {
    const Race::Strides& strides = race.strides(lane);
    const float pitch = size.x / real(strides.size());
    const float tallest = path_height(size.y) - 4;
    for (std::size_t index = 0; index < strides.size(); ++index) {
        const float height = real(strides[index] / longest) * tallest;
        const float x = real(index) * pitch + 2;
        if (height > 0) {
            canvas.fill({x, size.y - height, pitch - 4, height}, color_of(lane));
        }
    }
}

/// The verdict stands beside the runner, on the side that is away from the flag if there is room.
void draw_runner(Canvas& canvas, const Race& race, const TrackView& view, Lane lane, Vec ground) {
    const float size = std::min(ground.y * 0.68F, 96.0F);
    const float y = ground.y - path_height(ground.y) - size * 0.36F;
    const double distance = race.shown_distance(lane);
    const float offset =
        offset_from_flag((distance - race.clock_distance()) / Race::pixels_per_frame);
    const float x = view.flag ? ground.x / 2 + offset : real(std::fmod(distance, ground.x));
    draw_walker(canvas, {x, y}, size,
                {.color = color_of(lane), .stride = real(std::fmod(distance, 7000))});
    if (view.flag) {
        const std::int64_t lead = race.lead(lane);
        const bool on_left = std::abs(offset) > 220 ? lead > 0 : lead < 0;
        // The words of a runner who is on time keep still, though the runner shakes by up to 10 px.
        const float anchor = lead == 0 ? ground.x / 2 + 12 : x;
        canvas.text(verdict(lead), {anchor + size * (on_left ? -0.6F : 0.6F), y}, 20, cream,
                    on_left ? Align::right : Align::left);
    }
}

} // namespace

Color color_of(Lane lane) {
    constexpr std::array colors{sun, sky, coral, plum};
    return colors.at(static_cast<std::size_t>(lane));
}

float offset_from_flag(double frames) {
    constexpr double bend = 65; // Up to about so many pixels, the scale is the track's own.
    return real(
        std::clamp(bend * std::asinh(frames * Race::pixels_per_frame / bend), -460.0, 460.0));
}

void draw_track(Canvas& canvas, const Race& race, const TrackView& view, Box box) {
    std::string content;
    double longest_stride = Race::pixels_per_frame;
    for (const Lane lane : view.lanes) {
        content += name_and_method(race, view, lane).second;
        longest_stride = std::max(longest_stride, std::ranges::max(race.strides(lane)));
    }
    canvas.cached("track", box, content, [&] { draw_backdrop(canvas, race, view, box); });
    for (std::size_t index = 0; const Lane lane : view.lanes) {
        const Box ground = without_label(lane_box(box, view, index++));
        const Vec size{ground.w, ground.h};
        canvas.inside(ground, {}, [&] {
            draw_grass(canvas, view.flag ? race.clock_distance() : 0, lane, size);
            if (view.strides) {
                draw_strides(canvas, race, lane, longest_stride, size);
            }
            draw_runner(canvas, race, view, lane, size);
        });
    }
}

} // namespace demo
