// The two screens of a round that the player has in hand: the countdown, and the play itself.

#include "demo/fuse/screens/screen.hpp"
#include "demo/paint/widgets.hpp"
#include "game/fuse/hints.hpp"

#include <fmt/format.h>

namespace demo {
namespace {

using namespace palette;

constexpr int beats = 3;
constexpr int beat_frames = 40;
/// The restart key lies next to the bubble's, so it has to be held for this long.
constexpr int restart_frames = 40;
/// The last blast is seen out before the results cover it.
constexpr std::int64_t closing_frames = 50;
/// A chain that removes this much wins its garden with a longer celebration.
constexpr int great_chain = 60;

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
        if (!match().round().over()) {
            screens().push(make_paused(attempt_));
        }
    }

    Prompts prompts() const override {
        const Pilot& pilot = session().pilot;
        Prompts all;
        if (hint() == nullptr) {
            all = {{pilot.walking_label(), "walk"}, {pilot.label(Action::bomb), "bomb"}};
            if (world().has_slow()) {
                all.push_back({pilot.label(Action::slow), "hold for slow motion"});
            }
            if (world().has_bubble()) {
                all.push_back({pilot.label(Action::bubble), "bubble"});
            }
        }
        all.push_back({pilot.label(Action::restart), "hold to retry"});
        all.push_back(prompt(Action::pause, "pause"));
        return all;
    }

    Box prompts_box() const override { return hint() == nullptr ? foot_box : foot_end; }

protected:
    RoundScreen(std::string_view name, const AttemptPtr& attempt)
        : Screen{name, attempt}, attempt_{attempt} {}

    const AttemptPtr& attempt() const { return attempt_; }
    Match& match() const { return attempt_->match(); }
    const game::fuse::World& world() const { return match().world(); }
    const game::fuse::Hint* hint() const { return current_hint(world(), attempt_->is_guided()); }

    void draw_play(Canvas& canvas, float hint_age, std::string_view remark) const {
        const int speed = session().store.preferences().speed;
        const std::string slowed = speed < 100 ? fmt::format("Speed {}%", speed) : "";
        background()->draw(canvas, {.aiming = true, .status = slowed, .remark = remark});
        if (hint() != nullptr) {
            draw_hint(canvas, *hint(), session().pilot, hint_box, hint_age);
        }
    }

private:
    AttemptPtr attempt_;
};

class Countdown final : public RoundScreen {
public:
    Countdown(Session& session, const Challenge& challenge)
        : RoundScreen{"countdown", std::make_shared<Attempt>(session, challenge)} {
        session.store.dismiss_problem();
    }

    void press(Press press) override {
        if (session().pilot.bindings.in_menu(press.control) == Action::choose && !press.repeat) {
            session().pilot.devices.let_go(press.control);
            begin();
        } else {
            RoundScreen::press(press);
        }
    }

    void refresh() override {
        if (frames() / beat_frames >= beats) {
            begin();
        }
    }

    void draw(Canvas& canvas) const override {
        const int count = std::max(beats - static_cast<int>(age()) / beat_frames, 1);
        draw_play(canvas, age(), fmt::format("Go in {}", count));
        const float beat = std::fmod(age(), real(beat_frames)) / beat_frames;
        canvas.inside(field_box, Vec{} - field_box.corner(), [&] {
            canvas.sprite("ring", on_page(world().player.at()), 190 - 120 * ease_out(beat),
                          {.tint = cream});
        });
    }

private:
    void enter() override { session().sound(Cue::count); }

    void update() override {
        if (frames() % beat_frames == 0 && frames() / beat_frames < beats) {
            session().sound(Cue::count);
        }
    }

    void begin() {
        session().sound(Cue::go);
        screens().replace(make_playing(attempt()));
    }
};

class Playing final : public RoundScreen {
public:
    explicit Playing(const AttemptPtr& attempt) : RoundScreen{"playing", attempt} {}

    /// A round that was tried and not won, however it was left, earns the garden's hints.
    ~Playing() override {
        if (world().outcome != game::fuse::Outcome::won && (ended_ || world().bombs_dropped > 0)) {
            attempt()->guide();
        }
    }

    /// Tells the round of any change in what the player holds down.
    void steer(updater::TimePoint when) override {
        if (!match().round().over()) {
            sent_.change_to(session().pilot.buttons(), match().round().input(), when);
        }
    }

    void refresh() override {
        keep_pace();
        steer(updater::TimePoint::min()); // The round's queue may have refused something.
        if (match().round().over() && !ended_) {
            ended_ = frames();
            verdict_ = record(session().store, attempt()->challenge(), match().round().replay(),
                              world().outcome);
        }
        if (restart_held_ >= restart_frames) {
            for (const Device device : {Device::keyboard, Device::pad}) {
                for (const Control control :
                     session().pilot.bindings.controls(Action::restart, device)) {
                    session().pilot.devices.let_go(control);
                }
            }
            screens().replace(make_countdown(session(), attempt()->challenge()));
        } else if (ended_ &&
                   frames() - *ended_ >=
                       (world().best_chain.removed >= great_chain ? 2 : 1) * closing_frames) {
            screens().replace(make_results(attempt(), verdict_));
        }
    }

    void draw(Canvas& canvas) const override {
        draw_play(canvas, age() - real(hint_since_),
                  restart_held_ > 0 ? "Keep holding to retry" : "");
        draw_bar(canvas, {field_box.x, field_box.bottom(), field_box.w, 6},
                 real(restart_held_) / restart_frames, sun);
    }

    bool has_room_for_a_notice() const override { return false; }

    /// The hint is also in the window's title, where a screen reader can find it.
    std::string status() const override {
        return RoundScreen::status() +
               (hint() != nullptr ? " - " + hint_text(*hint(), session().pilot.control_names())
                                  : "");
    }

private:
    void enter() override {
        hint_ = hint();
        hint_since_ = -beat_frames; // A hint that was showing already does not slide in again.
        restart_held_ = 0;
        keep_pace();
        match().loop().resume();
    }

    void update() override {
        restart_held_ = session().pilot.holds(Action::restart) ? restart_held_ + 1 : 0;
        if (std::exchange(hint_, hint()) != hint()) {
            hint_since_ = frames();
        }
    }

    void keep_pace() { match().set_pace(session().store.preferences().speed / 100.0); }

    /// The buttons that the round has been told are down.
    game::fuse::Buttons sent_;
    const game::fuse::Hint* hint_ = nullptr;
    std::int64_t hint_since_ = 0;
    int restart_held_ = 0;
    /// The frame of this screen in which the round ended.
    std::optional<std::int64_t> ended_;
    std::string verdict_;
};

} // namespace

ScreenPtr make_countdown(Session& session, const Challenge& challenge) {
    return std::make_shared<Countdown>(session, challenge);
}

ScreenPtr make_playing(const AttemptPtr& attempt) {
    return std::make_shared<Playing>(attempt);
}

} // namespace demo
