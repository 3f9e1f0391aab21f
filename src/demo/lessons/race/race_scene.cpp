#include "demo/lessons/race/steps.hpp"

#include <fmt/format.h>

namespace demo {
namespace {

using game::Race;
using Lane = Race::Lane;

/// The timer must lose this many frames on a busy machine before the caption says so.
constexpr std::int64_t plain_loss = 8;

class RaceScene final : public Lesson {
public:
    explicit RaceScene(Stage& stage, Switches& switches)
        : Lesson{stage,
                 switches,
                 SceneId::race,
                 {static_cast<int>(RaceStep::program), static_cast<int>(RaceStep::all)}},
          race_{loop()} {
        show_panel(switches.panel);
    }

    void refresh() override {
        // A new window's first few presents can be very slow, and the race waits for them.
        if (++refreshes_ <= 4 && loop().stats().dropped > updater::Duration{} && loop().running()) {
            loop().start();
        }
        const std::int64_t lead = race_.lead(Lane::rearmed_timer);
        const std::int64_t lost = std::exchange(timer_lead_, lead) - lead;
        if (loop().frame() == 0) {
            lost_while_busy_ = 0;
        } else if (switches().load.kind() != Load::Kind::none) {
            lost_while_busy_ += lost;
        }
    }

    std::string report() const override {
        return fmt::format(" updater_lead={} timer_lead={} per_refresh_lead={}",
                           race_.lead(Lane::updater), race_.lead(Lane::rearmed_timer),
                           race_.lead(Lane::per_refresh));
    }

private:
    RaceStep race_step() const { return static_cast<RaceStep>(step()); }
    const StepPlan& plan() const { return plan_of(race_step()); }

    Caption caption() const override {
        return caption_of(race_step(), race_, loop(), switches(), lost_while_busy_ >= plain_loss);
    }

    bool is_ready() const override {
        return race_step() != RaceStep::problem || lost_while_busy_ >= plain_loss;
    }

    std::vector<KeyButton> own_buttons() const override {
        const KeyButton busy{SDL_SCANCODE_L, fmt::format("Busy: {}", switches().load.name()), 160};
        switch (race_step()) {
        case RaceStep::problem:
        case RaceStep::code:
        case RaceStep::refresh:
            return {busy};
        case RaceStep::close_up:
            return {busy, {SDL_SCANCODE_H, "Hang", 104}};
        case RaceStep::interpolation:
            return {{SDL_SCANCODE_I,
                     switches().interpolate ? "Interpolation: on" : "Interpolation: off", 208}};
        case RaceStep::all:
            return {busy,
                    {SDL_SCANCODE_M, loop().smoothing() ? "Smoothing: on" : "Smoothing: off", 190}};
        default:
            return {};
        }
    }

    void begin_step() override {
        switches().load.set(plan().goes_on ? Load::Kind::slow : Load::Kind::none);
        switches().interpolate = race_step() != RaceStep::interpolation;
        loop().set_fps(plan().fps);
        if (!plan().goes_on) {
            race_.line_up();
            timer_lead_ = lost_while_busy_ = 0;
        }
    }

    /// This is all that lies under the track, so that a panel hides the whole of any code.
    Box details_box() const override {
        const std::size_t lanes = plan().track.lanes.size();
        const float top = lanes == 0 ? 0.0F : lanes == 2 ? 308.0F : 358.0F;
        return {exhibit.x, exhibit.y + top, exhibit.w, exhibit.h - top};
    }

    void draw_exhibit(Canvas& canvas) override {
        const Box below = details_box();
        race_.set_interpolation(switches().interpolate);
        if (!plan().track.lanes.empty()) {
            draw_track(canvas, race_, plan().track,
                       {exhibit.x, exhibit.y, exhibit.w, below.y - exhibit.y - 8});
        }
        if (plan().code.empty()) {
            draw_timeline(canvas, race_, below);
        } else {
            canvas.cached("code", below, fmt::to_string(step()),
                          [&] { draw_listings(canvas, plan().code, below); });
        }
    }

    Race race_;
    std::int64_t timer_lead_ = 0;
    std::int64_t lost_while_busy_ = 0;
    std::int64_t refreshes_ = 0;
};

} // namespace

std::unique_ptr<Scene> make_race_scene(Stage& stage, Switches& switches) {
    return std::make_unique<RaceScene>(stage, switches);
}

} // namespace demo
