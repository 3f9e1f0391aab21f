#include "demo/lessons/race/views.hpp"

#include "pace/readouts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace demo {
namespace {

using namespace palette;
using game::Stretch;
using game::Wake;
using Lane = game::Race::Lane;

constexpr float token_size = 26;
/// The timer's waits are drawn this far below the middle of its line, under their labels.
constexpr float wait_drop = 10;

enum class Line : std::uint8_t { due, refresh, updater, timer };

/// The frames after `before`, up to `after`, which share one token.
struct Run {
    float x;
    std::int64_t before;
    std::int64_t after;

    /// Frames are numbered as they are on the line of those that were due.
    std::string label() const {
        return after == before + 1 ? fmt::to_string(after)
                                   : fmt::format("{}–{}", before + 1, after);
    }
};

class Chart {
public:
    Chart(Canvas& canvas, const Stretch& stretch, Box box)
        : canvas_{canvas}, stretch_{stretch}, first_{stretch.wakes.front()}, box_{box},
          plot_{box.x + 172, box.y, box.w - 286, box.h} {}

    void draw(std::chrono::milliseconds timer_interval) {
        draw_line(Line::due, "Frames", fmt::format("{} due", stretch_.due()), cream);
        draw_line(Line::refresh, "Refreshes", fmt::format("{} came", stretch_.wakes.size() - 1),
                  mist);
        draw_line(Line::updater, "Updater", fmt::format("ran {}", stretch_.updater_ran()), sun);
        draw_line(Line::timer, "Simple timer", fmt::format("ran {}", stretch_.timer_ran()), coral);
        draw_wakes();
        draw_due();
        draw_waits(timer_interval);
        draw_runs(Line::updater, &Wake::updater_ran, color_of(Lane::updater));
        draw_runs(Line::timer, &Wake::timer_ran, color_of(Lane::rearmed_timer));
    }

private:
    float y_of(Line line) const { return box_.y + 58 + real(line) * (box_.h - 62) / 4; }
    float x_of(double clock) const {
        return plot_.x + plot_.w * real((clock - first_.clock) /
                                        (stretch_.wakes.back().clock - first_.clock));
    }

    float token_width(std::string_view label) const {
        return std::max(canvas_.text_width(label, small_text) + 8, token_size);
    }

    void draw_line(Line line, std::string_view name, std::string_view total, Color color) {
        const float y = y_of(line);
        canvas_.text(name, {box_.x + 12, y}, small_text, color);
        canvas_.text(total, {box_.right() - 14, y}, 20, color, Align::right);
        canvas_.fill({plot_.x, line == Line::timer ? y + wait_drop : y, plot_.w, 1}, steel);
    }

    void draw_token(Vec at, std::string_view label, Color color) {
        canvas_.panel(Box::around(at, {token_width(label), token_size}), token_size / 2, color);
        canvas_.text(label, at, small_text, ink, Align::centre);
    }

    void draw_wakes() {
        const float top = y_of(Line::refresh);
        for (const Wake& wake : std::span{stretch_.wakes}.subspan(1)) {
            const float x = x_of(wake.clock);
            canvas_.fill({x - 1, top, 2, y_of(Line::timer) - top}, steel);
            canvas_.sprite("pointer-down", {x, top}, 18, {.tint = mist});
        }
    }

    void draw_due() {
        const std::int64_t due = stretch_.due();
        if (real(due) * token_size > plot_.w) { // Their tokens would not fit side by side.
            canvas_.fill({plot_.x, y_of(Line::due) - 3, plot_.w, 6}, cream);
            return;
        }
        for (std::int64_t frame = 0; frame < due; ++frame) {
            draw_token({x_of(static_cast<double>(first_.due() + frame)), y_of(Line::due)},
                       fmt::format("{}", frame + 1), cream);
        }
    }

    /// After each tick the timer waits, and then is late until the next refresh.
    void draw_waits(std::chrono::milliseconds interval) {
        const float y = y_of(Line::timer);
        const Wake* armed = &first_;
        for (const Wake& wake : stretch_.wakes) {
            if (wake.timer_ran == armed->timer_ran) {
                continue;
            }
            const float from = x_of(armed->clock);
            const float rings =
                x_of(armed->clock + pace::in_seconds(interval) * stretch_.frames_per_second);
            const float to = x_of(wake.clock);
            const double late = pace::in_ms(wake.at - armed->at - interval);
            canvas_.fill({from, y + wait_drop - 1, rings - from, 3}, coral);
            if (late >= 1) {
                canvas_.fill({rings, y + wait_drop - 3, to - rings, 7}, cream);
                const std::string words = fmt::format("{:.0f} ms lost", late);
                const float width = canvas_.text_width(words, small_text) + 4;
                if (const float end = to - token_size / 2 - 3;
                    end - width > from + token_size / 2) {
                    canvas_.fill({end - width, y - 14, width, 19}, slate);
                    canvas_.text(words, {end, y - 5}, small_text, cream, Align::right);
                }
            }
            armed = &wake;
        }
    }

    /// `ran` is the count of frames that the line shows. Runs that would overlap are joined.
    void draw_runs(Line line, std::int64_t Wake::*ran, Color color) {
        const auto overlap = [this](const Run& left, const Run& right) {
            return right.x - left.x < (token_width(left.label()) + token_width(right.label())) / 2;
        };
        std::vector<Run> runs;
        for (const Wake& wake : stretch_.wakes) {
            Run run{x_of(wake.clock), runs.empty() ? 0 : runs.back().after,
                    wake.*ran - first_.*ran};
            if (run.after == run.before) {
                continue;
            }
            while (!runs.empty() && overlap(runs.back(), run)) {
                run = {(runs.back().x + run.x) / 2, runs.back().before, run.after};
                runs.pop_back();
            }
            runs.push_back(run);
        }
        for (const Run& run : runs) {
            draw_token({run.x, y_of(line)}, run.label(), color);
        }
    }

    Canvas& canvas_;
    const Stretch& stretch_;
    const Wake& first_;
    Box box_;
    Box plot_;
};

} // namespace

void draw_timeline(Canvas& canvas, const game::Race& race, Box box) {
    const std::optional<Stretch>& stretch = race.timeline().shown();
    std::string heading = "A close-up will be here after a few more frames.";
    std::string content;
    if (stretch) {
        const updater::Duration end = stretch->wakes.back().at;
        heading = fmt::format(
            "A close-up of {:.0f} ms: {} frames due, {} run by the timer and {} by Updater",
            pace::in_ms(end - stretch->wakes.front().at), stretch->due(), stretch->timer_ran(),
            stretch->updater_ran());
        content = fmt::format("{} {}", end.count(), race.timer_interval().count());
    }
    canvas.cached("timeline", box, heading + content, [&] {
        canvas.panel(box, 8, slate);
        canvas.text(heading, box.corner() + Vec{12, 20}, small_text, cream);
        if (stretch) {
            Chart{canvas, *stretch, box}.draw(race.timer_interval());
        }
    });
}

} // namespace demo
