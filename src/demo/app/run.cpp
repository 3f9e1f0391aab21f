#include "demo/app/run.hpp"

#include "demo/app/app.hpp"
#include "files/streams.hpp"
#include "demo/paint/picture.hpp"

#include <updater/sdl/present_loop.hpp>

#include <iostream>
#include <thread>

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
    const bool as_bmp = SDL_strcasecmp(to_utf8(path.extension()).c_str(), ".bmp") == 0;
    write_atomically(path, capture(renderer, as_bmp));
}

void run_headless(App& app) {
    SDL_InitSubSystem(SDL_INIT_EVENTS); // With this, a signal ends the run in good order.
    for (std::int64_t refresh = 0; !app.done() && !SDL_QuitRequested(); ++refresh) {
        const updater::Duration second = std::chrono::seconds{1};
        app.refresh(updater::TimePoint{refresh / headless_hz * second +
                                       refresh % headless_hz * second / headless_hz});
    }
    finish(app);
    const Options& options = app.stage().options;
    if (!options.screenshot) {
        return;
    }
    const game::Point size = options.size;
    const auto surface =
        sdl::own(SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888),
                 "cannot make a surface");
    const auto renderer =
        sdl::own(SDL_CreateSoftwareRenderer(surface.get()), "cannot make a renderer");
    Canvas canvas{renderer.get()};
    save_screenshot(app, canvas, renderer.get(), *options.screenshot);
}

void route(const SDL_Event& event, updater::TimePoint when, App& app, sdl::Window& window,
           Canvas& canvas) {
    const auto on_page = [&](int x, int y) { return canvas.to_page(window.to_pixels({x, y})); };
    if (event.type == SDL_RENDER_DEVICE_RESET || event.type == SDL_RENDER_TARGETS_RESET) {
        canvas.forget_textures();
    } else if (event.type == SDL_MOUSEMOTION) {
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
    const Options& options = app.stage().options;
    sdl::Window window{{app.title(), options.size.x, options.size.y, options.vsync}};
    SDL_SetWindowIcon(window.native(), rasterise("updater-demo", 128).get());
    SDL_StopTextInput(); // Otherwise an input method would swallow the keys.
    Canvas canvas{window.renderer()};

    const auto event = [&](const SDL_Event& what, updater::TimePoint when) {
        route(what, when, app, window, canvas);
    };
    const auto presented = [&] {
        window.set_title(app.title());
        if (app.done()) {
            window.close();
        } else {
            std::this_thread::sleep_until(app.stage().load.next(std::chrono::steady_clock::now()));
        }
    };
    // A scene that stands still sleeps until an event. Any other is due at once, even if unseen.
    const auto next_due = [&]() -> std::optional<updater::TimePoint> {
        const bool asleep = app.scene().still() && !app.done() && !options.record_trace;
        return asleep ? std::nullopt : std::optional{updater::TimePoint{}};
    };
    sdl::run(window, app.stage().source,
             {.event = event,
              .draw = [&] { app.draw(canvas); },
              .presented = presented,
              .should_draw = [&] { return app.needs_drawing(); },
              .next_due = next_due});
    finish(app);
    if (options.screenshot) {
        save_screenshot(app, canvas, window.renderer(), *options.screenshot);
    }
}

} // namespace

void run(const Options& options) {
    for (const auto& path : {options.screenshot, options.record_trace}) {
        if (path) {
            require_folder_of(*path);
        }
    }
    App app{options};
    options.headless ? run_headless(app) : run_in_window(app);
}

} // namespace demo
