#include <updater/sdl/window.hpp>

#include <updater/sdl/detail/fit.hpp>
#include <updater/sdl/detail/screen.hpp>

#include <filesystem>

namespace updater::sdl {
namespace {

bool driver_was_chosen() {
    for (const char* name : {SDL_GetHint("SDL_VIDEODRIVER"), SDL_GetHint("SDL_VIDEO_DRIVER")}) {
        if (name != nullptr && *name != '\0') {
            return true;
        }
    }
    return false;
}

/// With no display, SDL falls back on a driver that shows nothing, and calls that success.
bool driver_shows_nothing() {
    return detail::driver_is({"", "offscreen", "dummy", "evdev"});
}

/// Without a GPU, OpenGL is emulated, and costs about three times as much as SDL's own software.
bool is_x11_without_a_gpu() {
    const auto exists = [](const char* device) {
        std::error_code ignored;
        return std::filesystem::exists(device, ignored);
    };
    return detail::driver_is({"x11"}) && !exists("/dev/dri") && !exists("/dev/nvidiactl") &&
           !exists("/dev/dxg");
}

/// A game whose window cannot be resized may rely on its size.
bool may_be_fitted(Uint32 flags) {
    return (flags & SDL_WINDOW_RESIZABLE) != 0 &&
           (flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) == 0;
}

} // namespace

/// Every hint is set as a default, which the environment and the game can override.
Window::Video::Video() {
    // SDL would otherwise have KDE turn off compositing for the whole desktop.
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0", SDL_HINT_DEFAULT);
    SDL_SetHintWithPriority("SDL_WINDOWS_DPI_SCALING", "1", SDL_HINT_DEFAULT);
    // Naming a render driver would otherwise turn batching off.
    SDL_SetHintWithPriority(SDL_HINT_RENDER_BATCHING, "1", SDL_HINT_DEFAULT);
    const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    if (driver_shows_nothing() && !driver_was_chosen()) {
        if (started) {
            SDL_QuitSubSystem(SDL_INIT_VIDEO);
        }
        detail::throw_no_display();
    }
    if (!started) {
        detail::throw_error("cannot start SDL's video");
    }
    if (is_x11_without_a_gpu()) {
        SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_DEFAULT);
        SDL_SetHintWithPriority(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0", SDL_HINT_DEFAULT);
    }
}

Window::Video::~Video() {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

Window::Window(const WindowConfig& config) : vsync_{config.vsync} {
    // The window is hidden until it has a renderer, since making a renderer may replace the native
    // window.
    window_ =
        own(SDL_CreateWindow(config.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                             config.width, config.height, config.flags | SDL_WINDOW_HIDDEN),
            "cannot open a window");
    if (config.renderer) {
        // SDL prefers a GPU by itself. Insisting on a GPU would fail where software will do.
        renderer_ = own(SDL_CreateRenderer(native(), -1, vsync_ ? SDL_RENDERER_PRESENTVSYNC : 0),
                        "cannot make a renderer");
    }
    if ((config.flags & SDL_WINDOW_HIDDEN) == 0) {
        SDL_ShowWindow(native());
    }
    if (may_be_fitted(config.flags) && !driver_shows_nothing()) {
        detail::fit_to_desktop(native()); // On X11, only a window that is shown has borders.
    }
}

Duration Window::refresh_period() const {
    return detail::refresh_period(native());
}

bool Window::visible() const {
    return detail::is_visible(native());
}

SDL_FPoint Window::to_pixels(SDL_Point mouse) const {
    SDL_Point size{};
    SDL_Point pixels{};
    SDL_GetWindowSize(native(), &size.x, &size.y);
    if (renderer_) {
        SDL_GetRendererOutputSize(renderer(), &pixels.x, &pixels.y);
    } else {
        SDL_GL_GetDrawableSize(native(), &pixels.x, &pixels.y);
    }
    const auto scaled = [](int at, int to, int from) {
        return from > 0 ? static_cast<float>(at * to) / static_cast<float>(from) : 0.0F;
    };
    return {scaled(mouse.x, pixels.x, size.x), scaled(mouse.y, pixels.y, size.y)};
}

void Window::set_title(const std::string& title) {
    if (title != SDL_GetWindowTitle(native())) {
        SDL_SetWindowTitle(window_.get(), title.c_str());
    }
}

void Window::toggle_fullscreen() {
    const bool full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window_.get(), full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

} // namespace updater::sdl
