#include "demo/lessons/lesson.hpp"

#include "demo/app/seconds.hpp"
#include "demo/stage/tabs.hpp"
#include "demo/lessons/details.hpp"
#include "demo/lessons/help.hpp"
#include "demo/lessons/loop_keys.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace demo {
namespace {

using namespace palette;

constexpr Box header{16, 14, 1248, 92};
/// A click on its left half lowers the rate, and one on its right half raises it.
constexpr Box rate_box{740, 14, 190, 32};
constexpr Box help_box{16, 54, 1248, Lesson::exhibit.bottom() - 54};

void draw_rate(Canvas& canvas, const std::string& rate) {
    canvas.panel(rate_box, 16, slate);
    canvas.text(rate + " fps", rate_box.centre(), 20, cream, Align::centre);
    for (const auto& [sign, x] : {std::pair{"−", rate_box.x}, {"+", rate_box.right() - 36}}) {
        const Box end{x, rate_box.y, 36, rate_box.h};
        canvas.panel(end, 16, steel);
        canvas.text(sign, end.centre() - Vec{0, 1}, 22, sun, Align::centre);
    }
}

/// The line shrinks if it must, since the build may have embedded a wider font than usual.
void draw_caption_line(Canvas& canvas, std::string_view line, float y, Color color) {
    float size = 20;
    while (size > 12 && canvas.text_width(line, size) > header.w - 4) {
        --size;
    }
    canvas.text(line, {header.x + 2, y}, size, color);
}

} // namespace

Lesson::Lesson(Stage& stage, SceneId id)
    : Scene{stage, stage.settings.fps}, stage_{stage}, id_{id} {
    loop().set_time_scale(stage.settings.time_scale);
}

Lesson::~Lesson() {
    stage_.settings.fps = loop().fps();
    stage_.settings.time_scale = loop().time_scale();
    stage_.settings.smoothing = loop().smoothing();
}

void Lesson::handle(const SDL_Event& event, updater::TimePoint /*when*/) {
    if (event.type == SDL_KEYDOWN) {
        press(keys(), event.key.keysym.scancode, event.key.repeat != 0);
    }
}

void Lesson::point(Vec at, bool clicked) {
    if (!clicked) {
        return;
    }
    const bool on_details = stage_.settings.details && details_box().contains(at);
    if (const auto code = button_at(buttons(), at)) {
        press(keys(), *code, false);
    } else if (const auto tab = tab_at(at)) {
        stage_.wanted_scene = tab;
    } else if (rate_box.contains(at)) {
        step_preset_rate(loop(), at.x > rate_box.centre().x);
    } else if (showing_help_) {
        showing_help_ = false;
    } else if (exhibit.contains(at) && !on_details) {
        click(at - exhibit.corner());
    }
}

void Lesson::draw(Canvas& canvas) {
    draw_header(canvas);
    if (showing_help_) {
        const KeyTable table = keys();
        canvas.cached("help", help_box, fmt::format("{} {}", table.front().help, table.size()),
                      [&] { draw_help(canvas, table, figures_of(stage_, loop()), help_box); });
    } else {
        draw_exhibit(canvas);
        if (stage_.settings.details) {
            draw_details(canvas, figures_of(stage_, loop(), past_frame()), stage_.meter,
                         details_box());
        }
    }
    draw_buttons(canvas, buttons());
}

std::string Lesson::status() const {
    return !loop().running() && !stage_.out_of_frames() ? "stopped"
           : loop().paused()                            ? "paused"
                                                        : "";
}

Button Lesson::pause_button() const {
    if (status() == "stopped") {
        return {SDL_SCANCODE_S, "S", "Start", 112};
    }
    return {SDL_SCANCODE_P, "P", loop().paused() ? "Go on" : "Pause", 112};
}

Button Lesson::interpolation_button() const {
    return {SDL_SCANCODE_I, "I",
            stage_.settings.interpolate ? "Interpolation: on" : "Interpolation: off", 208};
}

Instant Lesson::instant() const {
    return {loop().frame(), stage_.settings.interpolate ? real(loop().alpha()) : 1};
}

KeyTable Lesson::keys() {
    KeyTable table = own_keys();
    for (Key& key : loop_keys(stage_, loop(), id_)) {
        const auto takes_over = [&](const Key& own) {
            return std::ranges::count(own.codes, key.codes.front()) > 0;
        };
        if (std::ranges::none_of(table, takes_over)) {
            table.push_back(std::move(key));
        }
    }
    table.push_back({{SDL_SCANCODE_F1}, "F1", "Open or close this page.", always([this] {
                         showing_help_ = !showing_help_;
                     })});
    return table;
}

std::vector<Button> Lesson::buttons() const {
    std::vector<Button> all = own_buttons();
    all.push_back({SDL_SCANCODE_D, "D", stage_.settings.details ? "Less" : "Details", 118});
    all.push_back({SDL_SCANCODE_F1, "F1", showing_help_ ? "Close" : "Help", 112});
    return all;
}

void Lesson::draw_header(Canvas& canvas) const {
    const Caption words = caption();
    const std::string rate = rate_text(loop().fps());
    std::string badge = status();
    if (badge.empty() && loop().time_scale() != 1) {
        badge = fmt::format("time ×{:.3g}", loop().time_scale());
    }
    const std::string content = fmt::format("{} {} {} {} {}", static_cast<int>(id_), rate, badge,
                                            words.what_you_see, words.what_to_try);
    canvas.cached("header", header, content, [&] {
        draw_tabs(canvas, id_);
        draw_rate(canvas, rate);
        if (!badge.empty()) {
            const float width = canvas.text_width(badge, Canvas::small_text) + 24;
            const Box box{rate_box.x - 12 - width, rate_box.y, width, rate_box.h};
            canvas.panel(box, 6, cream);
            canvas.text(badge, box.centre(), Canvas::small_text, ink, Align::centre);
        }
        draw_caption_line(canvas, words.what_you_see, 66, cream);
        draw_caption_line(canvas, words.what_to_try, 92, sun);
    });
    const float y = rate_box.centre().y;
    const std::optional<std::int64_t> past = past_frame();
    canvas.text(fmt::format("frame {}", past.value_or(loop().frame())), {rate_box.right() + 30, y},
                20, cream);
    canvas.text(past ? "time frozen" : fmt::format("time {:.1f} s", in_seconds(loop().elapsed())),
                {rate_box.right() + 196, y}, 20, cream);
}

} // namespace demo
