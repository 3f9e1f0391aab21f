#pragma once

#include "demo/app/flags.hpp"
#include "demo/fuse/store/store.hpp"
#include "demo/lessons/switches.hpp"
#include "demo/stage/scene.hpp"

#include <fstream>
#include <memory>
#include <optional>
#include <string>

namespace demo {

/// The stage and its current scene. It does not care where its refreshes and events come from.
class App {
public:
    explicit App(const Flags& flags);
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    void handle(const SDL_Event& event, updater::TimePoint when);
    void point(Vec at, bool clicked);
    /// Dispatches the stage's source. A host that has a loop of its own may do that itself instead.
    void refresh(updater::TimePoint now) { stage_.source.dispatch(now); }
    void draw(Canvas& canvas);
    /// Whether the picture may differ from the one that was last drawn.
    bool needs_drawing() const { return !drew_a_still_ || !scene_->still(); }

    const Flags& flags() const { return flags_; }
    bool wants_low_latency() const { return flags_.low_latency && scene_id_ == SceneId::fuse; }
    Stage& stage() { return stage_; }
    Scene& scene() { return *scene_; }
    bool done() const { return stage_.wants_to_quit || stage_.out_of_frames(); }
    std::string title() const;
    /// Tries a last time to save what Fuse could not, and finishes any trace.
    void close();
    std::string report() const;

private:
    void await_refresh();
    void end_refresh(updater::TimePoint now);
    void record(updater::TimePoint now);
    std::unique_ptr<Scene> make_scene(SceneId id);

    Flags flags_;
    Stage stage_;
    Switches switches_;
    /// It is opened when Fuse is first shown, and holds what is not saved yet while Fuse is not.
    std::optional<Store> store_;
    SceneId scene_id_{};
    std::unique_ptr<Scene> scene_;
    bool drew_a_still_ = false;
    updater::Receipt request_;
    std::ofstream trace_;
    std::optional<updater::TimePoint> first_refresh_;
};

} // namespace demo
