#pragma once

#include <updater/sdl/error.hpp>
#include <updater/sdl/ptr.hpp>
#include <updater/time.hpp>

#include <string>

namespace updater::sdl {

struct WindowConfig {
    std::string title = "Game";
    int width = 1280;
    int height = 720;
    bool vsync = true;
    /// SDL's window flags, such as `SDL_WINDOW_OPENGL`.
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    /// Set it to false if the game draws by other means. The game must then ask for vsync itself.
    bool renderer = true;
};

/// A window and its renderer. A resizable window shrinks if the desktop has no room for it.
/// Destroy the textures and fonts before the window.
class Window {
public:
    /// Starts SDL's video. Throws `NoDisplay` if nobody could see the window, unless the user asked
    /// for that through `SDL_VIDEODRIVER`.
    explicit Window(const WindowConfig& config = {});
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    SDL_Window* native() const { return window_.get(); }
    /// The renderer is null if the window was made without one.
    SDL_Renderer* renderer() const { return renderer_.get(); }

    /// Whether vsync was asked for. Whether present really waits is up to the driver.
    bool vsync() const { return vsync_; }
    /// The period of the display that the window is on, or 1/60 s if SDL does not know it.
    Duration refresh_period() const;
    /// Whether the window is neither minimised nor hidden.
    bool visible() const;
    /// Converts the mouse's coordinates to the picture's pixels. The two differ on HiDPI.
    SDL_FPoint to_pixels(SDL_Point mouse) const;

    void set_title(const std::string& title);
    void toggle_fullscreen();

    /// Makes `run` return, without asking `Hooks::should_quit`.
    void close() { open_ = false; }
    bool is_open() const { return open_; }

private:
    struct Video {
        Video();
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
        ~Video();
    };

    Video video_;
    Ptr<SDL_Window> window_;
    Ptr<SDL_Renderer> renderer_;
    bool vsync_;
    bool open_ = true;
};

} // namespace updater::sdl
