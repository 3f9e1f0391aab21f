#pragma once

#include "demo/fuse/field/field_view.hpp"
#include "demo/fuse/screens/session.hpp"
#include "demo/fuse/screens/prompts.hpp"

#include <cstdint>
#include <memory>
#include <string>

namespace demo {

/// What the player of Fuse has in front of them. It lasts until the session goes to another.
class Screen {
public:
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// Unless it is overridden, this calls `act` with what the control means in a menu.
    virtual void press(Press press);
    virtual void act(Action action) = 0;
    /// The mouse has moved, or its button has gone down.
    virtual void point(Vec /*at*/, bool /*clicked*/) {}
    /// The window has lost the focus, or a pad has been unplugged.
    virtual void interrupt() {}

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
    /// What follows the screen's name in the window's title.
    virtual std::string status() const;

protected:
    explicit Screen(Session& session) : session_{session} {}

    /// Does the screen's own work for one frame.
    virtual void update() {}

    Session& session() const { return session_; }
    /// The frames since the screen came up. `age` is the same between two frames, for drawing.
    std::int64_t frames() const { return frames_; }
    float age() const { return Instant{0, real(session_.loop.alpha())}.age(frames_); }

    /// Draws the round that is in view, and the bar above it. The options decide `style.calm`.
    void draw_round(Canvas& canvas, FieldStyle style = {}) const;
    /// A prompt that names the action's control, and that can be clicked.
    Prompt prompt(Action action, std::string help) const;
    /// Follows a click on one of the tabs that lead to the lessons.
    void click_tabs(Vec at) const;

private:
    Session& session_;
    std::int64_t frames_ = 0;
};

std::unique_ptr<Screen> make_title(Session& session);
std::unique_ptr<Screen> make_map(Session& session);
std::unique_ptr<Screen> make_intro(Session& session);
std::unique_ptr<Screen> make_countdown(Session& session);
std::unique_ptr<Screen> make_playing(Session& session);
std::unique_ptr<Screen> make_paused(Session& session);
std::unique_ptr<Screen> make_results(Session& session);
std::unique_ptr<Screen> make_replay(Session& session);
std::unique_ptr<Screen> make_scores(Session& session);
std::unique_ptr<Screen> make_how_to_play(Session& session);
std::unique_ptr<Screen> make_options(Session& session);
std::unique_ptr<Screen> make_controls(Session& session);

/// -1 for `less`, 1 for `more`, and 0 for any other action.
constexpr int way_of(Action action, Action less, Action more) {
    return action == less ? -1 : action == more ? 1 : 0;
}

} // namespace demo
