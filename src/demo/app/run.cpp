#include "demo/app/run.hpp"

#include "demo/app/app.hpp"
#include "demo/paint/picture.hpp"
#include "files/disk.hpp"
#include "files/streams.hpp"

#include <updater/sdl/present_loop.hpp>

#include <iostream>

namespace demo {
namespace {

namespace sdl = updater::sdl;

constexpr int headless_hz = 60;

void finish(App& app) {
    std::cout << app.report() << std::endl;
    app.close();
}

void save_screenshot(App& app, Canvas& canvas, SDL_Renderer* renderer,
                     const std::filesystem::path& path) {
    app.draw(canvas);
    const bool as_bmp = SDL_strcasecmp(files::to_utf8(path.extension()).c_str(), ".bmp") == 0;
    files::write_atomically(path, capture(renderer, as_bmp));
}

void run_headless(App& app) {
    SDL_InitSubSystem(SDL_INIT_EVENTS); // With this, a signal ends the run in good order.
    for (std::int64_t refresh = 0; !app.done() && !SDL_QuitRequested(); ++refresh) {
        const updater::Duration second = std::chrono::seconds{1};
        app.refresh(updater::TimePoint{refresh / headless_hz * second +
                                       refresh % headless_hz * second / headless_hz});
    }
    finish(app);
    const Flags& flags = app.flags();
    if (!flags.screenshot) {
        return;
    }
    const game::Point size = flags.size;
    const auto surface =
        sdl::own(SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888),
                 "cannot make a surface");
    const auto renderer =
        sdl::own(SDL_CreateSoftwareRenderer(surface.get()), "cannot make a renderer");
    Canvas canvas{renderer.get()};
    save_screenshot(app, canvas, renderer.get(), *flags.screenshot);
}

void route(const SDL_Event& event, updater::TimePoint when, App& app, sdl::Window& window,
           const Canvas& canvas) {
    const auto on_page = [&](int x, int y) { return canvas.to_page(window.to_pixels({x, y})); };
    if (event.type == SDL_MOUSEMOTION) {
        app.point(on_page(event.motion.x, event.motion.y), false);
    } else if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT) {
        app.point(on_page(event.button.x, event.button.y), true);
    } else if (!app.done()) {
        app.handle(event, when);
    }
    if (std::exchange(app.stage().wants_fullscreen_toggled, false)) {
        window.toggle_fullscreen();
    }
}

void run_in_window(App& app) {
    const Flags& flags = app.flags();
    sdl::Window window{{app.title(), flags.size.x, flags.size.y, flags.vsync}};
    SDL_SetWindowIcon(window.native(), rasterise("updater-demo", 128).get());
    SDL_StopTextInput(); // Otherwise an input method would swallow the keys.
    Canvas canvas{window.renderer()};
    updater::FrameSource& display = app.stage().source;

    const auto event = [&](const SDL_Event& what, updater::TimePoint when) {
        route(what, when, app, window, canvas);
    };
    const auto presented = [&] {
        window.set_title(app.title());
        if (app.done()) {
            window.close();
        } else {
            display.sleep_until(app.scene().next_refresh(display.now()));
        }
    };
    // A scene that stands still sleeps until an event. Any other is due at once, even if unseen.
    const auto next_due = [&]() -> std::optional<updater::TimePoint> {
        const bool asleep = app.scene().still() && !app.done() && !flags.record_trace;
        return asleep ? std::nullopt : std::optional{updater::TimePoint{}};
    };
    const sdl::Hooks hooks{.event = event,
                           .draw = [&] { app.draw(canvas); },
                           .presented = presented,
                           .should_draw = [&] { return app.needs_drawing(); },
                           .next_due = next_due};
    for (sdl::PresentLoop presenter{window, display}; presenter.refresh(hooks);) {
        presenter.set_low_latency(app.wants_low_latency());
    }
    finish(app);
    if (flags.screenshot) {
        save_screenshot(app, canvas, window.renderer(), *flags.screenshot);
    }
}

} // namespace

void run(const Flags& flags) {
    for (const auto& path : {flags.screenshot, flags.record_trace}) {
        if (path) {
            files::require_folder_of(*path);
        }
    }
    App app{flags};
    flags.headless ? run_headless(app) : run_in_window(app);
}

} // namespace demo
