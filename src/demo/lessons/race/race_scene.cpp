#include "demo/lessons/race/steps.hpp"

#include <fmt/format.h>

namespace demo {
namespace {

using game::Race;
using Lane = Race::Lane;

constexpr int last_step = static_cast<int>(RaceStep::your_own);

/// What a program needs around its actors.
constexpr std::array<Passage, 5> program_code{{{"sdl2.cpp", "updater::sdl::Window"},
                                               {"sdl2.cpp", "updater::FrameSource"},
                                               {"sdl2.cpp", "updater::Updater"},
                                               {"sdl2.cpp", "loop.start"},
                                               {"sdl2.cpp", "updater::sdl::run"}}};

void draw_code_panel(Canvas& canvas, std::string_view title, std::span<const Passage> code,
                     std::string_view lit, Box box) {
    canvas.panel(box, 8, palette::slate);
    canvas.text(title, box.corner() + Vec{14, 20}, small_text, palette::mist);
    draw_code(canvas, code, lit, {box.x + 6, box.y + 42, box.w - 12, box.h - 50},
              box.w > 1000 && box.h > 250 ? 24 : small_text);
}

class RaceScene final : public Lesson {
public:
    explicit RaceScene(Stage& stage, Switches& switches)
        : Lesson{stage, switches, SceneId::race}, race_{loop()}, load_{switches.load.kind()} {
        show_panel(switches.panel);
    }

    void refresh() override {
        // A new window's first few presents can be very slow, and the race waits for them.
        if (++refreshes_ <= 4 && loop().stats().dropped > updater::Duration{} && loop().running()) {
            loop().start();
        }
        if (std::exchange(load_, switches().load.kind()) != switches().load.kind()) {
            race_.line_up();
        }
    }

    std::string report() const override {
        return fmt::format(" updater_lead={} timer_lead={} per_refresh_lead={}",
                           race_.lead(Lane::updater), race_.lead(Lane::rearmed_timer),
                           race_.lead(Lane::per_refresh));
    }

private:
    RaceStep step() const { return static_cast<RaceStep>(switches().race_step); }
    const StepPlan& plan() const { return plan_of(step()); }

    Caption caption() const override {
        Caption words = caption_of(step(), race_, loop(), switches());
        if (status() == "stopped") {
            words = {"The loop has stopped, so no frames run.", "Press [S] to start it from zero."};
        } else if (loop().paused()) {
            words = {"The loop is paused, and so is the clock.",
                     "Press [.] to run one frame, or [P] to go on."};
        } else if (plan().timeline && race_.lead(Lane::updater) < -1 &&
                   loop().stats().dropped > updater::Duration{}) {
            words = {"After a long stall Updater catches up only a little, so that the game does "
                     "not rush.",
                     "Press [R] to line the runners up again."};
        }
        words.what_you_see.insert(
            0, fmt::format("{} of {}.  ", switches().race_step + 1, last_step + 1));
        return words;
    }

    KeyTable own_keys() override {
        return {{{SDL_SCANCODE_RETURN, SDL_SCANCODE_RIGHT},
                 "Go on to the next step.",
                 [this] { go_to(switches().race_step + 1); }},
                {{SDL_SCANCODE_LEFT, SDL_SCANCODE_END},
                 "Go back a step, or skip to the race of all four.",
                 [this](std::size_t which) {
                     go_to(which == 0 ? switches().race_step - 1 : static_cast<int>(RaceStep::all));
                 }}};
    }

    std::vector<KeyButton> own_buttons() const override {
        std::vector<KeyButton> row{{SDL_SCANCODE_RETURN, "Next", 126}};
        if (step() > RaceStep::rate) {
            row.push_back({SDL_SCANCODE_LEFT, "Back", 114});
        }
        if (step() < RaceStep::all) {
            row.push_back({SDL_SCANCODE_END, "Skip", 108});
        }
        if (step() == RaceStep::timer || plan().timeline) {
            row.push_back({SDL_SCANCODE_L, fmt::format("Busy: {}", switches().load.name()), 164});
        }
        if (step() == RaceStep::interpolation) {
            row.push_back(interpolation_button());
        } else if (step() == RaceStep::all) {
            row.push_back(
                {SDL_SCANCODE_M, loop().smoothing() ? "Smoothing: on" : "Smoothing: off", 190});
        }
        row.push_back(pause_button());
        return row;
    }

    void go_to(int index) {
        if (index < 0 || index > last_step) {
            stage().wanted_scene = index < 0 ? std::nullopt : std::optional{SceneId::bomb};
            return;
        }
        switches().race_step = index;
        switches().load.set(plan().load);
        switches().interpolate = true;
        loop().set_fps(plan().fps);
        loop().resume();
        race_.line_up();
        show_panel(Panel::none);
    }

    void draw_exhibit(Canvas& canvas) override {
        const float track_height = plan().track.lanes.size() > 1 ? 350 : 244;
        const Box below{exhibit.x, exhibit.y + track_height + 8, exhibit.w,
                        exhibit.h - track_height - 8};
        const Box left{below.x, below.y, plan().timeline ? 724.0F : 620.0F, below.h};
        const Box right{left.right() + 8, below.y, below.w - left.w - 8, below.h};
        race_.set_interpolation(switches().interpolate);
        draw_track(canvas, race_, plan().track, {exhibit.x, exhibit.y, exhibit.w, track_height});
        const bool is_last = step() == RaceStep::your_own;
        if (plan().timeline) {
            draw_timeline(canvas, race_, left);
        } else if (is_last) {
            canvas.cached("program", left, "", [&] {
                draw_code_panel(canvas, "Once, in main", program_code, "", left);
            });
        }
        const Box code = plan().timeline || is_last ? right : below;
        canvas.cached("code", code, plan().code_title, [&] {
            draw_code_panel(canvas, plan().code_title, plan().code, plan().key_line, code);
        });
    }

    Race race_;
    Load::Kind load_;
    std::int64_t refreshes_ = 0;
};

} // namespace

std::unique_ptr<Scene> make_race_scene(Stage& stage, Switches& switches) {
    return std::make_unique<RaceScene>(stage, switches);
}

} // namespace demo
