#pragma once

#include "demo/fuse/screens/background.hpp"
#include "demo/fuse/screens/prompts.hpp"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace demo {

/// What the player of Fuse has in front of them.
class Screen {
public:
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// Unless it is overridden, this calls `act` with what the control means in a menu.
    virtual void press(Press press);
    virtual void act(Action action) = 0;
    /// Called after every event, since any may have changed what the player holds down.
    virtual void steer(updater::TimePoint /*when*/) {}
    /// The mouse has moved, or its button has gone down.
    virtual void point(Vec /*at*/, bool /*clicked*/) {}
    /// The window has lost the focus, or a pad has been unplugged.
    virtual void interrupt() {}

    /// Called each time that the screen comes to the top of the stack.
    void appear() {
        frames_ = 0;
        background_->refresh();
        enter();
    }
    /// Called 60 times a second, even while the round is paused.
    void frame() {
        ++frames_;
        update();
    }
    /// Called once a refresh, after the frames of both the screen and the round.
    virtual void refresh() {}

    virtual void draw(Canvas& canvas) const = 0;
    virtual Prompts prompts() const = 0;
    virtual Box prompts_box() const { return foot_box; }
    virtual bool has_room_for_a_notice() const { return true; }

    /// The window's title has the screen's name, and then its status.
    std::string_view name() const { return name_; }
    virtual std::string status() const { return background_->status(); }
    const BackgroundPtr& background() const { return background_; }

protected:
    Screen(std::string_view name, BackgroundPtr behind)
        : name_{name}, background_{std::move(behind)} {}

    /// Does the screen's own part of `appear`.
    virtual void enter() {}
    /// Does the screen's own work for one frame.
    virtual void update() {}

    Session& session() const { return background_->session(); }
    ScreenStack& screens() const { return session().screens; }
    /// The frames since the screen came up. `age` is the same between two frames, for drawing.
    std::int64_t frames() const { return frames_; }
    float age() const { return Instant{0, real(session().loop.alpha())}.age(frames_); }

    /// A prompt that names the action's control, and that can be clicked.
    Prompt prompt(Action action, std::string help) const;

private:
    std::string_view name_;
    BackgroundPtr background_;
    std::int64_t frames_ = 0;
};

using ScreenPtr = std::shared_ptr<Screen>;

ScreenPtr make_title(Session& session, std::optional<std::filesystem::path> garden_file);
ScreenPtr make_map(const BackgroundPtr& behind);
ScreenPtr make_scores(const BackgroundPtr& behind);
ScreenPtr make_how_to_play(const BackgroundPtr& behind);
ScreenPtr make_options(const BackgroundPtr& behind);
ScreenPtr make_controls(const BackgroundPtr& behind);

// The screens of a round take each other's place on the stack, except that a pause is pushed.
ScreenPtr make_intro(Session& session, const Challenge& challenge);
ScreenPtr make_countdown(Session& session, const Challenge& challenge);
ScreenPtr make_playing(const AttemptPtr& attempt);
ScreenPtr make_paused(const AttemptPtr& attempt);
/// `verdict` says what the round has earned. A round that was only watched has none.
ScreenPtr make_results(const AttemptPtr& attempt, std::optional<std::string> verdict);
ScreenPtr make_finale(const BackgroundPtr& behind);

enum class AfterReplay : std::uint8_t { show_results, go_back };
ScreenPtr make_replay(Session& session, const Challenge& challenge,
                      const game::fuse::Replay& replay,
                      AfterReplay after = AfterReplay::show_results);

/// A new garden for Score attack, unless `--seed` has fixed it.
Challenge score_attack(Session& session);

/// -1 for `less`, 1 for `more`, and 0 for any other action.
constexpr int way_of(Action action, Action less, Action more) {
    return action == less ? -1 : action == more ? 1 : 0;
}

} // namespace demo
