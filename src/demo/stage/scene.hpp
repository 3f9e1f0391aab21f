#pragma once

#include "demo/lessons/load.hpp"
#include "demo/stage/meter.hpp"
#include "demo/app/flags.hpp"
#include "demo/paint/canvas.hpp"

#include <updater/updater.hpp>

#include <SDL_events.h>

#include <optional>
#include <string>

namespace demo {

/// The rate and switches that one lesson hands on to the next.
struct Settings {
    updater::Rate fps;
    double time_scale = 1;
    bool smoothing = true;
    bool interpolate = true;
    /// Whether the full panel of figures is shown.
    bool details = false;
};

/// What outlasts a scene, and what a scene may ask of the program.
struct Stage {
    explicit Stage(const Options& chosen)
        : options{chosen}, settings{.fps = chosen.fps, .smoothing = chosen.smoothing} {}

    /// Whether the frames that `--frames` allows have all been run.
    bool out_of_frames() const {
        return options.frames && meter.totals().frames >= *options.frames;
    }

    Options options;
    Settings settings;
    /// The display's refresh. Every updater in the demo hangs on this one source.
    updater::FrameSource source;
    Meter meter;
    Load load;

    // The app carries these wishes out once the scene's own code has returned.
    std::optional<SceneId> wanted_scene;
    bool wants_fullscreen_toggled = false;
    bool wants_to_quit = false;
};

/// One of the things that the demo shows, with the updater that it runs on.
class Scene {
public:
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    virtual ~Scene() = default;

    /// Gets every event that `point` does not.
    virtual void handle(const SDL_Event& event, updater::TimePoint when) = 0;
    /// The mouse has moved, or its left button has gone down.
    virtual void point(Vec /*at*/, bool /*clicked*/) {}
    /// Called once a refresh, after the frames.
    virtual void refresh() {}
    virtual void draw(Canvas& canvas) = 0;
    /// Whether the picture will stay as it is until a key is pressed or the mouse is clicked.
    virtual bool still() const { return false; }

    /// The words that follow the scene's name and rate in the window's title.
    virtual std::string status() const = 0;
    /// Fields for the line that is printed on exit, each with a space before it.
    virtual std::string report() const { return {}; }

    updater::Updater& loop() { return loop_; }
    const updater::Updater& loop() const { return loop_; }

protected:
    /// Starts the scene's updater.
    Scene(Stage& stage, updater::Rate fps)
        : loop_{stage.source, {.smoothing = stage.settings.smoothing}} {
        loop_.start(fps);
    }

private:
    updater::Updater loop_;
};

} // namespace demo
