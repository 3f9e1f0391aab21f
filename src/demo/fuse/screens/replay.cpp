#include "demo/fuse/field/field_view.hpp"
#include "demo/fuse/screens/screen.hpp"
#include "demo/fuse/ui/words.hpp"

#include <fmt/format.h>

#include <limits>

namespace demo {
namespace {

using namespace palette;
using game::fuse::fps;

constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};
constexpr std::size_t normal_speed = 2;
constexpr std::int64_t seek_frames = std::int64_t{3} * fps;
constexpr std::int64_t the_end = std::numeric_limits<std::int64_t>::max();

constexpr Box badge{foot_box.x, foot_box.y + 6, 136, 32};
constexpr Box timeline{badge.right() + 16, foot_box.y, 300, foot_box.h};

std::string clock_text(std::int64_t frames) {
    return fmt::format("{}:{:02}", frames / fps / 60, frames / fps % 60);
}

/// Plays a recorded round. It seeks backwards by playing the round again from its start.
class ReplayScreen final : public Screen {
public:
    explicit ReplayScreen(Session& session) : Screen{session} {
        session.rewind();
        match().skip_to(the_end);
        length_ = position();
        session.rewind();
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
            leave();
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
            session().stage.wants_to_quit |= session().stage.options.headless;
            session().go(ScreenId::results);
        }
    }

    void draw(Canvas& canvas) const override {
        draw_round(canvas);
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
        const float played = track.w * real(position()) / real(length_);
        canvas.panel(track, 4, steel);
        canvas.panel({track.x, track.y, played, track.h}, 4, coral);
        canvas.sprite("disc", {track.x + played, track.centre().y}, 18, {.tint = cream});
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
    Match& match() const { return session().match(); }
    std::int64_t position() const { return match().loop().frame(); }
    bool paused() const { return match().loop().paused(); }

    /// It stops short of the last frame, so that a seek never leaves this screen by itself.
    void seek(std::int64_t frame) {
        const bool stays_paused = paused() || frame >= length_;
        if (frame < position()) {
            session().rewind();
        }
        match().skip_to(std::min(frame, length_ - 1));
        if (!stays_paused) {
            match().loop().resume();
        }
    }

    void leave() {
        session().sound(Cue::back);
        if (session().viewing.from == ScreenId::results) {
            match().skip_to(the_end); // The results describe the round that is in view.
        }
        session().go(session().viewing.from);
    }

    std::int64_t length_ = 0;
    std::size_t speed_ = normal_speed;
};

} // namespace

std::unique_ptr<Screen> make_replay(Session& session) {
    return std::make_unique<ReplayScreen>(session);
}

} // namespace demo
