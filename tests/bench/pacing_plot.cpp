// Prints the picture in docs/pacing.md, as SVG: one simulated display, with and without smoothing.

#include "support/displays.hpp"

#include <updater/updater.hpp>

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <vector>

namespace {

constexpr int fps = 60;
constexpr int seconds = 5;
constexpr int refreshes = fps * seconds;
constexpr support::Timing timing{.hz = fps, .jitter_ms = 1};
constexpr std::uint64_t seed = 1;

constexpr double left = 70;
constexpr double width = 750;
constexpr double panel_height = 215;
constexpr const char* grey = "#57606a";
constexpr const char* blue = "#0969da";
constexpr const char* red = "#cf222e";

struct Refresh {
    std::int64_t frames;
    double step_ms; // of the game time that is drawn
    bool smoothed;
};

std::vector<Refresh> simulate(bool smoothing) {
    support::Display display{timing, seed};
    updater::FrameSource source;
    source.set_sync(updater::Sync::on);
    updater::Updater loop{source, {.smoothing = smoothing}};
    loop.start(fps);
    source.dispatch(display.wait());

    std::vector<Refresh> run;
    for (int i = 0; i < refreshes; ++i) {
        const std::int64_t frame = loop.frame();
        const double alpha = loop.alpha();
        source.dispatch(display.wait());
        const std::int64_t frames = loop.frame() - frame;
        const double step = static_cast<double>(frames) + loop.alpha() - alpha;
        run.push_back({frames, step * 1000 / fps, smoothing && loop.stats().locked});
    }
    return run;
}

double x_of(int refresh) {
    return left + width * refresh / refreshes;
}

void text(double x, double y, const char* attributes, const char* words) {
    std::printf("<text x='%.1f' y='%.1f' %s>%s</text>\n", x, y, attributes, words);
}

void rule(double y, const char* label) {
    std::printf("<path d='M%.1f %.1fh%.1f' stroke='#d0d7de'/>\n", left, y, width);
    text(left - 8, y + 4, "text-anchor='end'", label);
}

void shade_smoothed(const std::vector<Refresh>& run, double top) {
    const auto first = std::ranges::find_if(run, &Refresh::smoothed);
    if (first != run.end()) {
        const double x = x_of(static_cast<int>(first - run.begin()));
        std::printf("<rect x='%.1f' y='%.1f' width='%.1f' height='175' fill='#ddf4ff'/>\n", x, top,
                    left + width - x);
        text(left + width - 6, top + 34, "text-anchor='end'", "locked");
    }
}

void draw_steps(const std::vector<Refresh>& run, double top) {
    const auto y_of = [top](double ms) { return top + (21 - ms) * 12; };
    rule(y_of(20), "20 ms");
    rule(y_of(1000.0 / fps), "16.7 ms");
    rule(y_of(14), "14 ms");
    std::printf("<polyline fill='none' stroke='%s' stroke-width='1.2' points='", blue);
    for (int i = 0; const Refresh& refresh : run) {
        std::printf("%.1f,%.1f ", x_of(i++) + 1, y_of(refresh.step_ms));
    }
    std::puts("'/>");
}

void draw_frames(const std::vector<Refresh>& run, double baseline) {
    constexpr double frame_height = 24;
    rule(baseline, "0 frames");
    rule(baseline - frame_height, "1");
    rule(baseline - 2 * frame_height, "2");
    for (int i = 0; const Refresh& refresh : run) {
        const double height = std::max(2.0, frame_height * static_cast<double>(refresh.frames));
        std::printf("<rect x='%.1f' y='%.1f' width='2' height='%.1f' fill='%s'/>\n", x_of(i++),
                    baseline - height, height, refresh.frames == 1 ? "#8c959f" : red);
    }
}

void draw_panel(bool smoothing, double top, const char* title) {
    const std::vector<Refresh> run = simulate(smoothing);
    text(left, top - 8, "font-size='14' font-weight='bold' fill='#1f2328'", title);
    shade_smoothed(run, top);
    draw_steps(run, top);
    draw_frames(run, top + 170);
}

} // namespace

int main() {
    std::printf("<svg xmlns='http://www.w3.org/2000/svg' width='840' height='490' "
                "viewBox='0 0 840 490' font-family='sans-serif' font-size='12' fill='%s'>\n"
                "<rect width='840' height='490' fill='white'/>\n",
                grey);
    text(left, 20, "",
         "60 fps on 60 Hz with 1 ms of jitter. Line: how far the drawn time moves at each "
         "refresh. Bars: frames run.");
    constexpr double top = 60;
    draw_panel(false, top, "Smoothing off");
    draw_panel(true, top + panel_height, "Smoothing on");
    for (int second = 0; second <= seconds; ++second) {
        std::printf("<text x='%.1f' y='472' text-anchor='middle'>%d s</text>\n", x_of(second * fps),
                    second);
    }
    std::puts("</svg>");
}
