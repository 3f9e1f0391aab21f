#include "demo/lessons/details.hpp"

#include "demo/paint/widgets.hpp"
#include "pace/readouts.hpp"

#include <fmt/format.h>

namespace demo {
namespace {

using namespace palette;

void draw_figures(Canvas& canvas, std::span<const Figure> figures, Box box) {
    constexpr std::size_t columns = 5;
    canvas.panel(box, 12, slate);
    for (std::size_t index = 0; index < figures.size(); ++index) {
        const std::size_t row = index / columns;
        const Vec at = box.corner() + Vec{18 + real(index % columns) * 154,
                                          (real(row) + 0.5F) * (box.h - 12) / 3 - 7};
        canvas.text(figures[index].name, at, small_text, mist);
        canvas.text(figures[index].value, at + Vec{0, 26}, 22, cream);
    }
}

/// A hiccup has a dot above its bar as well as a colour of its own.
void draw_chart(Canvas& canvas, const Meter& meter, Box box) {
    canvas.panel(box, 12, slate);
    canvas.text("Frames run in each refresh", box.corner() + Vec{18, 24}, small_text, mist);
    canvas.text("hiccup", {box.right() - 18, box.y + 24}, small_text, mist, Align::right);
    canvas.sprite("disc", {box.right() - 88, box.y + 25}, 9, {.tint = coral});
    canvas.text("Hiccups count only once the loop has settled.", {box.x + 18, box.bottom() - 18},
                small_text, mist);

    std::int64_t most = 2;
    for (const Meter::Refresh& refresh : meter.history()) {
        most = std::max(most, refresh.frames);
    }
    const Box plot{box.x + 52, box.y + 62, box.w - 70, box.h - 102};
    for (const std::int64_t level : {std::int64_t{0}, most / 2, most}) {
        const float y = plot.bottom() - plot.h * real(level) / real(most);
        canvas.fill({plot.x, y, plot.w, 1}, steel);
        canvas.text(fmt::format("{}", level), {plot.x - 8, y}, small_text, mist, Align::right);
    }
    const float pitch = plot.w / Meter::history_length;
    float x = plot.right() - pitch * real(meter.history().size());
    for (const Meter::Refresh& refresh : meter.history()) {
        const float height = std::max(plot.h * real(refresh.frames) / real(most), 2.0F);
        canvas.fill({x, plot.bottom() - height, pitch - 1, height}, refresh.hiccup ? coral : sky);
        if (refresh.hiccup) {
            canvas.sprite("disc", {x + pitch / 2, plot.y - 10}, 9, {.tint = coral});
        }
        x += pitch;
    }
}

} // namespace

std::array<Figure, 15> figures_of(const Meter& meter, const Switches& switches,
                                  const updater::Updater& loop,
                                  std::optional<std::int64_t> past_frame) {
    const updater::Stats stats = loop.stats();
    const Meter::Readings& readings = meter.readings();
    const double hz =
        stats.locked ? 1 / pace::in_seconds(stats.refresh_period) : readings.refresh_hz;
    const auto on_off = [](bool on) { return on ? "on" : "off"; };
    return {{
        {"Target fps", "The frames, or updates, wanted in a second.", pace::rate_text(loop.fps())},
        {"Measured fps", "The frames that really ran in a second.",
         fmt::format("{:.1f}", readings.fps)},
        {"Frame", "The frames run since the start.",
         past_frame ? fmt::format("{} of {}", *past_frame, loop.frame())
                    : fmt::format("{}", loop.frame())},
        {"Elapsed", "Real time since the start, without pauses.",
         fmt::format("{:.1f} s", pace::in_seconds(loop.elapsed()))},
        {"Dropped", "Time given up after a stall.",
         fmt::format("{:.2f} s", pace::in_seconds(stats.dropped))},
        {"Refresh", "How often a new picture is drawn.", fmt::format("{:.2f} Hz", hz)},
        {"Rhythm", "Whether smoothing has found the screen's beat.",
         stats.locked ? "found" : "not found"},
        {"Smoothing", "It takes the jitter out of regular refreshes.", on_off(loop.smoothing())},
        {"Interpolation", "It draws things between two frames.", on_off(switches.interpolate)},
        {"Hiccups", "Stutters, except just after a pause, [R] or [M].",
         fmt::format("{}", meter.hiccups())},
        {"Functions", "The updater's functions, timers and scripts.",
         fmt::format("{}", loop.size())},
        {"Frame cost", "How long one frame takes to run.",
         fmt::format("{:.3f} ms", readings.frame_ms)},
        {"Drawing cost", "How long one picture takes to draw.",
         fmt::format("{:.1f} ms", readings.drawing_ms)},
        {"Time scale", "The speed of game time against real time.",
         fmt::format("×{:.3g}", loop.time_scale())},
        {"Busy", "The way in which refreshes are made late.", std::string{switches.load.name()}},
    }};
}

void draw_details(Canvas& canvas, std::span<const Figure> figures, const Meter& meter, Box box) {
    constexpr float chart_width = 445;
    canvas.fill({box.x, box.y - 4, box.w, box.h + 4}, ink);
    draw_figures(canvas, figures, {box.x, box.y, box.w - chart_width - 8, box.h});
    draw_chart(canvas, meter, {box.right() - chart_width, box.y, chart_width, box.h});
}

void draw_help(Canvas& canvas, const KeyTable& keys, std::span<const Figure> figures, Box box) {
    const Box left{box.x, box.y, box.w / 2 - 4, box.h};
    const Box right{left.right() + 8, box.y, left.w, box.h};
    const auto first_line = [&](Box column, std::string_view heading) {
        canvas.panel(column, 12, slate);
        canvas.text(with_key_labels(heading), column.corner() + Vec{18, 26}, 22, cream);
        return column.corner() + Vec{18, 62};
    };

    for (Vec at = first_line(left, "Keys"); const Key& key : keys) {
        draw_key_cap(canvas, label_of(key), at, 16);
        canvas.text(with_key_labels(key.help), at + Vec{122, 0}, small_text, cream);
        at.y += (box.h - 66) / real(keys.size());
    }
    for (Vec at = first_line(right, "Figures, which [D] shows"); const Figure& figure : figures) {
        canvas.text(figure.name, at, small_text, sun);
        canvas.text(with_key_labels(figure.meaning), at + Vec{140, 0}, small_text, cream);
        at.y += (box.h - 66) / real(figures.size());
    }
}

} // namespace demo
