#pragma once

// SDL's events and window, around a source's `dispatch` and `present`:
//
//     updater::sdl::Window window{{.title = "My game"}};
//     updater::FrameSource display;
//     updater::Updater loop{display};
//     loop.start(30);
//     updater::sdl::run(window, display, {.draw = [&] { draw(window.renderer(), loop.alpha()); }});
//
// A game that has its own window, or its own `while`, drives a `PresentLoop` instead:
//
//     updater::sdl::PresentLoop presenter{my_window, display};
//     while (presenter.refresh({.draw = draw, .present = [&] { SDL_GL_SwapWindow(my_window); }})) {
//     }

#include <updater/frame_source.hpp>
#include <updater/rate.hpp>
#include <updater/sdl/window.hpp>
#include <updater/time.hpp>

#include <functional>
#include <optional>

namespace updater::sdl {

/// What a game does in each refresh. Any of them may be empty.
struct Hooks {
    /// Takes each event, before the frames run, with its time as `InputQueue::push` wants it.
    /// SDL2 stamps an event when it fetches it from the system, and not when it happened.
    std::function<void(const SDL_Event&, TimePoint)> event{};
    /// Draws the picture, after the frames have run. A window that cannot be seen is not drawn.
    std::function<void()> draw{};
    /// Comes last in each refresh, whether or not a picture was drawn.
    std::function<void()> presented{};
    /// Shows what was drawn. Without this hook, the window's renderer presents, if there is one.
    std::function<void()> present{};
    /// Answers `SDL_QUIT`. Return false to refuse, and close the window later if the user agrees.
    std::function<bool()> should_quit{};
    /// The loop asks this after the frames have run. Return false if the picture would be the same
    /// as before. A window that has lost its picture, as by being uncovered or resized, is drawn
    /// regardless.
    std::function<bool()> should_draw{};
    /// Return `Updater::next_due()`. When nothing was drawn, the loop sleeps until that time, an
    /// event or a post. An empty answer sets no time. The sleep replaces the source's waker.
    /// Without this hook, the loop wakes as often as it would draw.
    std::function<std::optional<TimePoint>()> next_due{};
};

/// Each call of `refresh` takes events, dispatches, draws and presents. The loop tells the source
/// what SDL reports of the display. The window and the source must outlive the loop.
class PresentLoop {
public:
    /// `vsync` says whether the game has asked its renderer or OpenGL for vsync.
    PresentLoop(SDL_Window* window, FrameSource& display, bool vsync = true);
    /// The loop and such a window close together.
    PresentLoop(Window& window, FrameSource& display);
    PresentLoop(const PresentLoop&) = delete;
    PresentLoop& operator=(const PresentLoop&) = delete;
    /// Takes back the limit and the low latency that were set through this loop.
    ~PresentLoop();

    /// Returns false once the loop is closed, and then does nothing more.
    bool refresh(const Hooks& hooks);

    /// Sets the most pictures a second, which may be below or above the display's rate.
    void set_limit(std::optional<Rate> limit);
    /// Call it when the game has turned vsync on or off.
    void set_vsync(bool asked) { vsync_ = asked; }
    /// Sleeps before the events are read, in place of waiting in present, so that input is fresher.
    void set_low_latency(bool on);

    void close();
    bool is_open() const { return open_ && (owner_ == nullptr || owner_->is_open()); }

private:
    void take_events(const Hooks& hooks);
    /// Returns whether a picture was drawn.
    bool draw_and_present(const Hooks& hooks);
    void sleep_until_needed(const Hooks& hooks);
    void refresh_in_drag(const Hooks& hooks);

    SDL_Window* window_;
    Window* owner_ = nullptr;
    FrameSource& display_;
    bool vsync_;
    bool has_limit_ = false;
    bool has_low_latency_ = false;
    bool open_ = true;
    bool picture_lost_ = true;
};

/// Refreshes until the user quits or `window.close()` is called. It never spins.
/// `limit` is the most pictures a second.
void run(Window& window, FrameSource& display, const Hooks& hooks, std::optional<Rate> limit = {},
         bool low_latency = false);

} // namespace updater::sdl
