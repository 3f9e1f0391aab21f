#include "demo/app/app.hpp"

#include "demo/fuse/fuse_scene.hpp"
#include "demo/lessons/lesson.hpp"
#include "files/streams.hpp"
#include "pace/readouts.hpp"

#include <fmt/format.h>

#include <iostream>

namespace demo {

App::App(const Flags& flags)
    : flags_{flags},
      stage_{.seed = flags.seed, .most_frames = flags.frames, .headless = flags.headless},
      switches_{.fps = flags.fps, .smoothing = flags.smoothing} {
    if (flags.headless) { // On a clock that stands still, the machine's speed changes no result.
        stage_.source.set_clock([] { return updater::TimePoint{}; });
        stage_.source.set_sync(updater::Sync::on);
    }
    stage_.wanted_scene = flags.scene;
    await_refresh();
}

void App::handle(const SDL_Event& event, updater::TimePoint when) {
    scene_->handle(event, when);
    drew_a_still_ = false;
    await_refresh();
}

void App::point(Vec at, bool clicked) {
    scene_->point(at, clicked);
    drew_a_still_ = drew_a_still_ && !clicked;
    await_refresh();
}

void App::draw(Canvas& canvas) {
    const auto began = std::chrono::steady_clock::now();
    canvas.begin();
    scene_->draw(canvas);
    canvas.flush();
    drew_a_still_ = scene_->still();
    stage_.meter.note_drawing(std::chrono::steady_clock::now() - began);
}

std::string App::title() const {
    const std::string status = files::printable(scene_->status(), 300);
    return fmt::format("Updater - {} - {} fps{}{}{}",
                       scene_names.at(static_cast<std::size_t>(scene_id_)),
                       pace::rate_text(scene_->loop().fps()), status.empty() ? "" : " - ", status,
                       store_ && !store_->unsaved().empty() ? " - not saved yet" : "");
}

void App::close() {
    if (store_) {
        store_->save_again();
    }
    if (trace_.is_open()) {
        trace_.close();
        files::require_written(trace_, *flags_.record_trace);
    }
}

std::string App::report() const {
    const Meter::Totals& totals = stage_.meter.totals();
    return fmt::format("frames={} elapsed={:.3f} dropped={:.3f}{}", totals.frames,
                       pace::in_seconds(totals.elapsed), pace::in_seconds(totals.dropped),
                       scene_->report());
}

/// Requests run in the order in which they were made, and the scene may just have started an
/// updater. So the app makes its request anew each time, in order to come after all the frames.
void App::await_refresh() {
    if (const auto wanted = std::exchange(stage_.wanted_scene, std::nullopt)) {
        scene_.reset();
        scene_id_ = *wanted;
        stage_.meter.clear_history();
        scene_ = make_scene(scene_id_);
    }
    stage_.meter.begin_refresh(scene_->loop());
    stage_.source.cancel(request_);
    request_ = stage_.source.request([this](updater::TimePoint now) { end_refresh(now); });
}

void App::end_refresh(updater::TimePoint now) {
    record(now);
    stage_.meter.end_refresh(scene_->loop(), now);
    scene_->refresh();
    await_refresh();
}

void App::record(updater::TimePoint now) {
    if (const auto& path = flags_.record_trace) {
        if (!first_refresh_) {
            first_refresh_ = now;
            trace_.open(*path, std::ios::binary);
            trace_ << "# Refresh times in ms\n" << std::flush;
        }
        trace_ << fmt::format("{:.6f}\n", pace::in_ms(now - *first_refresh_));
        files::require_written(trace_, *path);
    }
}

std::unique_ptr<Scene> App::make_scene(SceneId id) {
    switch (id) {
    case SceneId::race:
        return make_race_scene(stage_, switches_);
    case SceneId::bomb:
        return make_bomb_scene(stage_, switches_);
    case SceneId::stress:
        return make_stress_scene(stage_, switches_);
    case SceneId::fuse:
        break;
    }
    const bool first_visit = !store_;
    if (first_visit) {
        store_.emplace(flags_.data_dir, [](const std::string& problem) {
            std::cerr << "updater-demo: " << files::printable(problem, 1000) << '\n';
        });
    }
    return make_fuse_scene(stage_, *store_,
                           {.garden_file = flags_.garden,
                            .replay_file = flags_.replay,
                            .smoothing = flags_.smoothing,
                            .first_visit = first_visit});
}

} // namespace demo
