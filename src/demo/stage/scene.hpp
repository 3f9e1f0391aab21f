#pragma once

#include "demo/paint/canvas.hpp"
#include "demo/stage/meter.hpp"
#include "demo/stage/scene_id.hpp"

#include <updater/updater.hpp>

#include <SDL_events.h>

#include <cstdint>
#include <optional>
#include <string>

namespace demo {

/// What outlasts a scene, and what a scene may ask of the program.
struct Stage {
    /// Whether the frames that `--frames` allows have all been run.
    bool out_of_frames() const { return most_frames && meter.totals().frames >= *most_frames; }

    const std::optional<std::uint32_t> seed;
    const std::optional<std::int64_t> most_frames;
    const bool headless;

    /// The display's refresh. Every updater in the demo hangs on this one source.
    updater::FrameSource source{};
    Meter meter{};

    // The app carries these wishes out once the scene's own code has returned.
    std::optional<SceneId> wanted_scene{};
    bool wants_fullscreen_toggled = false;
    bool wants_to_quit = false;
};

/// One of the things that the demo shows, with the updater that it runs on.
class Scene {
public:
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

    /// When the next refresh may begin. A scene can make it late, as a busy machine would.
    virtual updater::TimePoint next_refresh(updater::TimePoint now) { return now; }

    /// The words that follow the scene's name and rate in the window's title.
    virtual std::string status() const = 0;
    /// Fields for the line that is printed on exit, each with a space before it.
    virtual std::string report() const { return {}; }

    updater::Updater& loop() { return loop_; }
    const updater::Updater& loop() const { return loop_; }

protected:
    /// Starts the scene's updater.
    Scene(Stage& stage, updater::Rate fps, bool smoothing)
        : loop_{stage.source, {.smoothing = smoothing}} {
        loop_.set_profiler(metering(stage));
        loop_.start(fps);
    }

    /// The hooks that time each frame, and stop the loop once `--frames` have run.
    updater::Profiler metering(Stage& stage) {
        const auto end = [this, &stage](const updater::Frame&) {
            stage.meter.end_frame();
            if (stage.out_of_frames()) {
                loop_.stop();
            }
        };
        return {[&stage](const updater::Frame&) { stage.meter.begin_frame(); }, end};
    }

private:
    updater::Updater loop_;
};

} // namespace demo
