#include "demo/fuse/screens/screen.hpp"
#include "demo/paint/widgets.hpp"

#include <fmt/format.h>

namespace demo {
namespace {

using namespace palette;
using game::fuse::fps;

constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};
constexpr std::size_t normal_speed = 2;
constexpr std::int64_t seek_frames = std::int64_t{3} * fps;

constexpr Box badge{foot_box.x, foot_box.y + 6, 136, 32};
constexpr Box timeline{badge.right() + 16, foot_box.y, 300, foot_box.h};

std::string clock_text(std::int64_t frames) {
    return fmt::format("{}:{:02}", frames / fps / 60, frames / fps % 60);
}

/// Plays a recorded round. It seeks backwards by playing the round again from its start.
class ReplayScreen final : public Screen {
public:
    ReplayScreen(const AttemptPtr& attempt, game::fuse::Replay replay, AfterReplay after)
        : Screen{"replay", attempt}, attempt_{attempt}, replay_{std::move(replay)}, after_{after} {
        attempt_->start(replay_);
        match().skip_to_end();
        length_ = position();
        attempt_->start(replay_);
    }

    void act(Action action) override {
        if (const int way = way_of(action, Action::left, Action::right); way != 0) {
            seek(position() + way * seek_frames);
        } else if (action == Action::up && speed_ + 1 < speeds.size()) {
            ++speed_;
        } else if (action == Action::down && speed_ > 0) {
            --speed_;
        } else if (action == Action::choose || action == Action::pause) {
            paused() ? match().loop().resume() : match().loop().pause();
        } else if (action == Action::restart) {
            seek(0);
        } else if (action == Action::back) {
            session().sound(Cue::back);
            screens().pop();
        }
    }

    void point(Vec at, bool clicked) override {
        if (clicked && timeline.contains(at)) {
            seek(std::lround(real(length_) * (at.x - timeline.x) / timeline.w));
        }
    }

    void refresh() override {
        match().set_pace(speeds.at(speed_));
        if (match().round().over()) {
            session().stage.wants_to_quit |= session().stage.headless;
            after_ == AfterReplay::go_back ? screens().pop()
                                           : screens().replace(make_results(attempt_, {}));
        }
    }

    void draw(Canvas& canvas) const override {
        background()->draw(canvas);
        canvas.panel(badge, small_text, coral);
        const Vec icon{badge.x + 22, badge.centre().y};
        if (paused()) {
            for (const float side : {-4.0F, 4.0F}) {
                canvas.fill(Box::around(icon + Vec{side, 0}, {4, 14}), ink);
            }
        } else {
            canvas.sprite("arrow", icon, 16, {.tint = ink});
        }
        canvas.text("REPLAY", icon + Vec{18, 0}, 20, ink);

        const Box track = Box::around(timeline.centre(), {timeline.w, 8});
        const float played = real(position()) / real(length_);
        draw_bar(canvas, track, played, coral, steel);
        canvas.sprite("disc", {track.x + track.w * played, track.centre().y}, 18, {.tint = cream});
        canvas.text(fmt::format("{} / {}", clock_text(position()), clock_text(length_)),
                    {track.right() + 18, track.centre().y}, small_text, cream);
        canvas.text(fmt::format("×{:g}", speeds.at(speed_)),
                    {track.right() + 130, track.centre().y}, small_text, sun);
    }

    Prompts prompts() const override {
        return {prompt(Action::pause, paused() ? "play" : "pause"),
                {"Left Right", "seek"},
                {"Up Down", "speed", Action::up},
                prompt(Action::back, "back")};
    }

    Box prompts_box() const override { return {660, foot_box.y, 604, foot_box.h}; }

    std::string status() const override { return Screen::status() + (paused() ? " - paused" : ""); }

private:
    Match& match() const { return attempt_->match(); }
    std::int64_t position() const { return match().loop().frame(); }
    bool paused() const { return match().loop().paused(); }

    /// It stops short of the last frame, so that a seek never leaves this screen by itself.
    void seek(std::int64_t frame) {
        const bool stays_paused = paused() || frame >= length_;
        if (frame < position()) {
            attempt_->start(replay_);
        }
        match().skip_to(std::min(frame, length_ - 1));
        if (!stays_paused) {
            match().loop().resume();
        }
    }

    AttemptPtr attempt_;
    game::fuse::Replay replay_;
    AfterReplay after_;
    std::int64_t length_ = 0;
    std::size_t speed_ = normal_speed;
};

} // namespace

ScreenPtr make_replay(Session& session, const Challenge& challenge,
                      const game::fuse::Replay& replay, AfterReplay after) {
    return std::make_shared<ReplayScreen>(std::make_shared<Attempt>(session, challenge), replay,
                                          after);
}

} // namespace demo
