#include "demo/app/app.hpp"

#include "files/streams.hpp"
#include "demo/app/seconds.hpp"
#include "demo/fuse/fuse_scene.hpp"
#include "demo/lessons/scenes.hpp"

#include <fmt/format.h>

namespace demo {
namespace {

/// They are in the order of `SceneId`.
constexpr std::array scene_makers{&make_race_scene, &make_bomb_scene, &make_stress_scene,
                                  &make_fuse_scene};

} // namespace

App::App(const Options& options) : stage_{options} {
    stage_.wanted_scene = options.scene;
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
    const std::string status = scene_->status();
    return fmt::format("Updater - {} - {} fps{}{}",
                       scene_names.at(static_cast<std::size_t>(scene_id_)),
                       rate_text(scene_->loop().fps()), status.empty() ? "" : " - ", status);
}

void App::close() {
    if (trace_.is_open()) {
        trace_.close();
        require_written(trace_, *stage_.options.record_trace);
    }
}

std::string App::report() const {
    const Meter::Totals& totals = stage_.meter.totals();
    return fmt::format("frames={} elapsed={:.3f} dropped={:.3f}{}", totals.frames,
                       in_seconds(totals.elapsed), in_seconds(totals.dropped), scene_->report());
}

/// Requests run in the order in which they were made, and the scene may just have started an
/// updater. So the app makes its request anew each time, in order to come after all the frames.
void App::await_refresh() {
    if (const auto wanted = std::exchange(stage_.wanted_scene, std::nullopt)) {
        show(*wanted);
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
    if (const auto& path = stage_.options.record_trace) {
        if (!first_refresh_) {
            first_refresh_ = now;
            trace_ = open_to_write(*path);
            trace_ << "# Refresh times in ms\n" << std::flush;
        }
        trace_ << fmt::format("{:.6f}\n", 1000 * in_seconds(now - *first_refresh_));
        require_written(trace_, *path);
    }
}

void App::show(SceneId id) {
    scene_.reset();
    scene_id_ = id;
    stage_.meter.clear_history();
    scene_ = scene_makers.at(static_cast<std::size_t>(id))(stage_);

    const auto begin_frame = [this](const updater::Frame&) { stage_.meter.begin_frame(); };
    const auto end_frame = [this](const updater::Frame&) {
        stage_.meter.end_frame();
        if (stage_.out_of_frames()) {
            scene_->loop().stop();
        }
    };
    scene_->loop().set_profiler({begin_frame, end_frame});
}

} // namespace demo
