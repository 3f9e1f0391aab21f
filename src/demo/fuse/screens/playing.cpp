// The two screens of a round that the player has in hand: the countdown, and the play itself.

#include "demo/fuse/field/field_view.hpp"
#include "demo/fuse/screens/screen.hpp"
#include "demo/fuse/ui/words.hpp"
#include "game/fuse/chains.hpp"
#include "game/fuse/hints.hpp"
#include "game/fuse/player.hpp"

#include <fmt/format.h>

namespace demo {
namespace {

using namespace palette;
using game::fuse::World;

constexpr int beats = 3;
constexpr int beat_frames = 40;
/// The restart key lies next to the bubble's, so it has to be held for this long.
constexpr int restart_frames = 40;
/// The last blast is seen out before the results cover it.
constexpr std::int64_t closing_frames = 50;
/// A chain that removes this much wins its garden with a longer celebration.
constexpr int great_chain = 60;

constexpr Box hint_box{foot_box.x, foot_box.y, 970, foot_box.h};

/// What the two have in common: the controls, the hint, and the ways to pause.
class RoundScreen : public Screen {
public:
    void press(Press press) override {
        const std::optional<Action> action = session().pilot.bindings.in_round(press.control);
        if (action && !press.repeat) {
            act(*action);
        }
    }

    void act(Action action) override {
        if (action == Action::pause || action == Action::back) {
            interrupt();
        }
    }

    void interrupt() override {
        if (!session().match().round().over()) {
            session().places.erase(ScreenId::paused);
            session().go(ScreenId::paused);
        }
    }

    Prompts prompts() const override {
        const Pilot& pilot = session().pilot;
        const Prompt retry{pilot.label(Action::restart), "hold to retry"};
        if (hint() != nullptr) {
            return {retry, prompt(Action::pause, "pause")};
        }
        Prompts all{{pilot.walking_label(), "walk"}, {pilot.label(Action::bomb), "bomb"}};
        if (has_slow(world())) {
            all.push_back({pilot.label(Action::slow), "hold for slow motion"});
        }
        if (has_bubble(world())) {
            all.push_back({pilot.label(Action::bubble), "bubble"});
        }
        all.push_back(retry);
        all.push_back(prompt(Action::pause, "pause"));
        return all;
    }

    Box prompts_box() const override {
        return hint() == nullptr
                   ? foot_box
                   : Box{hint_box.right(), foot_box.y, foot_box.w - hint_box.w, foot_box.h};
    }

protected:
    using Screen::Screen;

    const World& world() const { return session().match().world(); }
    const game::fuse::Hint* hint() const { return current_hint(world()); }

    void draw_play(Canvas& canvas, float hint_age) const {
        draw_round(canvas, {.aiming = true});
        if (const int speed = session().store.preferences().speed; speed < 100) {
            draw_tag(canvas, fmt::format("Speed {}%", speed), {field_box.right(), field_box.y},
                     small_text, cream, field_box);
        }
        if (hint() != nullptr) {
            draw_hint(canvas, *hint(), session().pilot, hint_box, hint_age);
        }
    }
};

class Countdown final : public RoundScreen {
public:
    explicit Countdown(Session& session) : RoundScreen{session} { session.sound(Cue::count); }

    void press(Press press) override {
        if (session().pilot.bindings.in_menu(press.control) == Action::choose && !press.repeat) {
            session().pilot.devices.let_go(press.control);
            begin();
        } else {
            RoundScreen::press(press);
        }
    }

    void draw(Canvas& canvas) const override {
        draw_play(canvas, age());
        const Vec player = on_page(world().player.at());
        const float beat = std::fmod(age(), real(beat_frames)) / beat_frames;
        const Vec at{player.x, player.y + (player.y < field_box.y + 130 ? 84.0F : -84.0F)};
        const Vec badge{std::clamp(at.x, field_box.x + 46, field_box.right() - 46), at.y};
        canvas.inside(field_box, Vec{} - field_box.corner(), [&] {
            canvas.sprite("ring", player, 190 - 120 * ease_out(beat), {.tint = cream});
            canvas.sprite("disc", badge, 60 + 24 * spring(beat * 3), {.tint = faded(ink, 0.85F)});
            canvas.text(
                fmt::format("{}", std::max(beats - static_cast<int>(age()) / beat_frames, 1)),
                badge, 56, sun, Align::centre);
        });
    }

private:
    void update() override {
        if (frames() / beat_frames >= beats) {
            begin();
        } else if (frames() % beat_frames == 0) {
            session().sound(Cue::count);
        }
    }

    void begin() {
        if (!session().wanted_screen) {
            session().sound(Cue::go);
            session().go(ScreenId::playing);
        }
    }
};

class Playing final : public RoundScreen {
public:
    explicit Playing(Session& session) : RoundScreen{session}, hint_{hint()} {
        keep_pace();
        session.match().loop().resume();
    }

    void refresh() override {
        keep_pace();
        if (session().match().round().over() && !ended_) {
            ended_ = frames();
            session().verdict =
                record(session().store, session().challenge, session().match().round().replay());
        }
        if (restart_held_ >= restart_frames) {
            for (const Device device : {Device::keyboard, Device::pad}) {
                for (const Control control :
                     session().pilot.bindings.controls(Action::restart, device)) {
                    session().pilot.devices.let_go(control);
                }
            }
            session().play();
        } else if (ended_ &&
                   frames() - *ended_ >=
                       (world().best_chain.removed >= great_chain ? 2 : 1) * closing_frames) {
            session().go(ScreenId::results);
        }
    }

    void draw(Canvas& canvas) const override {
        draw_play(canvas, age() - real(hint_since_));
        if (restart_held_ > 0) {
            const Box plate = Box::around({field_box.centre().x, field_box.y + 44}, {300, 64});
            canvas.panel(plate, 14, faded(ink, 0.9F));
            canvas.text("Keep holding to retry", plate.centre() - Vec{0, 10}, 20, cream,
                        Align::centre);
            canvas.panel({plate.x + 20, plate.y + 44, 260, 8}, 4, steel);
            canvas.panel({plate.x + 20, plate.y + 44,
                          260 * std::min(real(restart_held_) / restart_frames, 1.0F), 8},
                         4, sun);
        }
    }

    /// The hint is also in the window's title, where a screen reader can find it.
    std::string status() const override {
        return RoundScreen::status() +
               (hint() != nullptr ? " - " + hint_text(*hint(), session().pilot.control_names())
                                  : "");
    }

private:
    void update() override {
        restart_held_ = session().pilot.holds(Action::restart) ? restart_held_ + 1 : 0;
        if (std::exchange(hint_, hint()) != hint()) {
            hint_since_ = frames();
        }
    }

    void keep_pace() { session().match().set_pace(session().store.preferences().speed / 100.0); }

    const game::fuse::Hint* hint_;
    /// A hint that was showing before this screen came up does not slide in again.
    std::int64_t hint_since_ = -beat_frames;
    int restart_held_ = 0;
    /// The frame of this screen in which the round ended.
    std::optional<std::int64_t> ended_;
};

} // namespace

std::unique_ptr<Screen> make_countdown(Session& session) {
    return std::make_unique<Countdown>(session);
}

std::unique_ptr<Screen> make_playing(Session& session) {
    return std::make_unique<Playing>(session);
}

} // namespace demo
