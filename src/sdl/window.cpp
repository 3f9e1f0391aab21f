#include <updater/sdl/window.hpp>

#include <filesystem>
#include <string_view>

namespace updater::sdl {
namespace {

constexpr int assumed_hz = 60;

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
    const char* const name = SDL_GetCurrentVideoDriver();
    const std::string_view driver = name != nullptr ? name : "";
    return driver.empty() || driver == "offscreen" || driver == "dummy" || driver == "evdev";
}

/// OpenGL would then be emulated, which costs about three times what SDL's software renderer does.
bool is_x11_without_a_gpu() {
    const auto exists = [](const char* device) {
        std::error_code ignored;
        return std::filesystem::exists(device, ignored);
    };
    return std::string_view{SDL_GetCurrentVideoDriver()} == "x11" && !exists("/dev/dri") &&
           !exists("/dev/nvidiactl") && !exists("/dev/dxg");
}

} // namespace

Window::Video::Video() {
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
    if (is_x11_without_a_gpu()) { // as defaults, which the environment and the game override
        SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_DEFAULT);
        SDL_SetHintWithPriority(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0", SDL_HINT_DEFAULT);
    }
}

Window::Video::~Video() {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

Window::Window(const WindowConfig& config) : vsync_{config.vsync} {
    // Hidden until it has a renderer, since making one may replace the native window.
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN;
    window_ = own(SDL_CreateWindow(config.title.c_str(), SDL_WINDOWPOS_CENTERED,
                                   SDL_WINDOWPOS_CENTERED, config.width, config.height, flags),
                  "cannot open a window");
    // SDL prefers a GPU by itself. Insisting on one would fail where software will do.
    renderer_ = own(SDL_CreateRenderer(native(), -1, vsync_ ? SDL_RENDERER_PRESENTVSYNC : 0),
                    "cannot make a renderer");
    SDL_ShowWindow(native());
}

Duration Window::refresh_period() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(native()), &mode);
    const int hz = mode.refresh_rate > 0 ? mode.refresh_rate : assumed_hz;
    return Duration{std::chrono::seconds{1}} / hz;
}

bool Window::visible() const {
    return (SDL_GetWindowFlags(native()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) == 0;
}

SDL_FPoint Window::to_pixels(SDL_Point mouse) const {
    SDL_Point size{};
    SDL_Point pixels{};
    SDL_GetWindowSize(native(), &size.x, &size.y);
    SDL_GetRendererOutputSize(renderer(), &pixels.x, &pixels.y);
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
