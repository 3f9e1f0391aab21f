#include "demo/lessons/lesson.hpp"

#include "demo/lessons/details.hpp"
#include "demo/paint/widgets.hpp"
#include "demo/stage/key_label.hpp"
#include "demo/stage/tabs.hpp"
#include "pace/readouts.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace demo {
namespace {

using namespace palette;

constexpr Box header{16, 14, 1248, 92};
constexpr Box help_box{16, 54, 1248, Lesson::exhibit.bottom() - 54};

Box rate_box(std::size_t preset) {
    return {438 + real(preset) * 102, header.y, 98, 32};
}

/// Each of the keys 1 to 6 stands beside the rate that it chooses.
void draw_rates(Canvas& canvas, updater::Rate rate) {
    for (std::size_t preset = 0; preset < preset_rates.size(); ++preset) {
        const Box box = rate_box(preset);
        const bool lit = rate == preset_rates[preset];
        canvas.panel(box, 8, lit ? sun : slate);
        const auto key = static_cast<SDL_Scancode>(SDL_SCANCODE_1 + preset);
        draw_key_cap(canvas, key_label(key), {box.x + 3, box.centre().y}, 16);
        canvas.text(fmt::format("{} fps", preset_rates[preset]), {box.x + 62, box.centre().y},
                    small_text, lit ? ink : cream, Align::centre);
    }
}

/// The line shrinks if it must, since the build may have embedded a wider font than usual.
void draw_caption_line(Canvas& canvas, std::string_view line, float y, Color color) {
    const float size =
        size_to_fit(20, header.w - 4, [&](float tried) { return canvas.text_width(line, tried); });
    canvas.text(line, {header.x + 2, y}, size, color);
}

} // namespace

Lesson::Lesson(Stage& stage, Switches& switches, SceneId id, Steps steps)
    : Scene{stage, switches.fps, switches.smoothing}, stage_{stage}, switches_{switches}, id_{id},
      steps_{steps} {
    loop().set_time_scale(switches.time_scale);
}

Lesson::~Lesson() {
    switches_.fps = loop().fps();
    switches_.time_scale = loop().time_scale();
    switches_.smoothing = loop().smoothing();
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
    const bool on_details = switches_.panel != Panel::none && details_box().contains(at);
    if (const auto code = button_at(buttons(), at)) {
        press(keys(), *code, false);
    } else if (const auto tab = tab_at(at)) {
        stage_.wanted_scene = tab;
    } else if (const auto preset = box_at(at, preset_rates.size(), rate_box)) {
        loop().set_fps(preset_rates.at(*preset));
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
        canvas.cached(
            "help", help_box, fmt::format("{} {}", table.front().help, table.size()), [&] {
                draw_help(canvas, table, figures_of(stage_.meter, switches_, loop()), help_box);
            });
    } else {
        draw_exhibit(canvas);
        draw_badge(canvas);
        if (census_) {
            census_->update(loop());
            draw_census(canvas, *census_, details_box());
        } else if (switches_.panel == Panel::details) {
            draw_details(canvas, figures_of(stage_.meter, switches_, loop(), past_frame()),
                         stage_.meter, details_box());
        }
    }
    draw_buttons(canvas, buttons());
}

std::string Lesson::status() const {
    return !loop().running() && !stage_.out_of_frames() ? "stopped"
           : loop().paused()                            ? "paused"
                                                        : "";
}

Caption Lesson::shown_caption() const {
    const Caption words = caption();
    const std::string place =
        steps_.last > 0 ? fmt::format("{} of {}.  ", step() + 1, steps_.last + 1) : "";
    return {place + with_key_labels(words.what_you_see), with_key_labels(words.what_to_try)};
}

std::string Lesson::shown_rate() const {
    const std::string wanted = pace::rate_text(loop().fps());
    const Meter::Readings& readings = stage_.meter.readings();
    const double measured = std::round(readings.fps / loop().time_scale());
    return readings.behind && !Lesson::still() && measured < loop().fps().per_second()
               ? fmt::format("behind: {} of {} fps", measured, wanted)
               : wanted + " fps";
}

void Lesson::go_to(int step) {
    if (step > steps_.last) {
        stage_.wanted_scene = scene_after(id_);
    } else if (step >= 0 && step != this->step()) {
        switches_.steps.at(static_cast<std::size_t>(id_)) = step;
        showing_help_ = false;
        show_panel(Panel::none);
        begin_step();
        loop().resume();
    }
}

Instant Lesson::instant() const {
    return {loop().frame(), switches_.interpolate ? real(loop().alpha()) : 1};
}

KeyTable Lesson::keys() {
    KeyTable table = own_keys();
    for (Key& key : loop_keys()) {
        const auto takes_over = [&](const Key& own) {
            return std::ranges::count(own.codes, key.codes.front()) > 0;
        };
        if (std::ranges::none_of(table, takes_over)) {
            table.push_back(std::move(key));
        }
    }
    return table;
}

std::vector<KeyButton> Lesson::buttons() const {
    std::vector<KeyButton> all = own_buttons();
    const auto offer = [&](bool is_needed, const KeyButton& button) {
        if (is_needed && std::ranges::count(all, button.code, &KeyButton::code) == 0) {
            all.push_back(button);
        }
    };
    const bool has_all = step() == steps_.overview;
    const bool details = switches_.panel == Panel::details;
    offer(has_all || Lesson::still(),
          status() == "stopped"
              ? KeyButton{SDL_SCANCODE_S, "Start", 104}
              : KeyButton{SDL_SCANCODE_P, loop().paused() ? "Go on" : "Pause", 104});
    offer(has_all || census_, {SDL_SCANCODE_O, census_ ? "Close" : "Scheduled", 146, true});
    offer(has_all || details, {SDL_SCANCODE_D, details ? "Close" : "Details", 112, true});
    offer(step() > 0, {SDL_SCANCODE_LEFT, "Back", 114, true});
    offer(is_ready(), {SDL_SCANCODE_RETURN, "Next", 126, true});
    offer(true, {SDL_SCANCODE_F1, showing_help_ ? "Close" : "Help", 106, true});
    return all;
}

void Lesson::show_panel(Panel panel) {
    switches_.panel = panel;
    census_.reset();
    updater::Profiler profiler = metering(stage_);
    if (panel == Panel::census) {
        profiler.enter = [this](const std::source_location&) { census_->enter(); };
        profiler.leave = [this](const std::source_location& origin) { census_->leave(origin); };
        census_.emplace(loop());
    }
    loop().set_profiler(profiler);
}

void Lesson::draw_header(Canvas& canvas) const {
    const Caption words = shown_caption();
    const std::string content =
        fmt::format("{} {} {} {}", static_cast<int>(id_), loop().fps().per_second(),
                    words.what_you_see, words.what_to_try);
    canvas.cached("header", header, content, [&] {
        draw_tabs(canvas, id_);
        draw_rates(canvas, loop().fps());
        draw_caption_line(canvas, words.what_you_see, 66, cream);
        draw_caption_line(canvas, words.what_to_try, 92, sun);
    });
    const std::string rate = shown_rate();
    const std::optional<std::int64_t> past = past_frame();
    const std::string count = past ? fmt::format("frame {}, frozen", *past)
                                   : fmt::format("frame {}, {:.1f} s", loop().frame(),
                                                 pace::in_seconds(loop().elapsed()));
    canvas.text(rate, {1060, 18}, small_text, rate.starts_with("behind") ? coral : cream);
    canvas.text(count, {1060, 40}, small_text, mist);
}

/// It names whatever keeps the loop from running as usual, since that carries over between lessons.
void Lesson::draw_badge(Canvas& canvas) const {
    std::vector<std::string> notes{past_frame() ? "" : status()};
    notes.push_back(loop().time_scale() != 1 ? fmt::format("time ×{:.3g}", loop().time_scale())
                                             : "");
    notes.push_back(switches_.load.kind() != Load::Kind::none
                        ? fmt::format("busy: {}", switches_.load.name())
                        : "");
    notes.emplace_back(switches_.interpolate ? "" : "interpolation off");
    std::erase(notes, "");
    if (const std::string words = fmt::to_string(fmt::join(notes, ", ")); !words.empty()) {
        draw_tag(canvas, {.text = words, .color = ink, .plate = cream, .bounds = exhibit},
                 {exhibit.right(), exhibit.y + 52});
    }
}

} // namespace demo
