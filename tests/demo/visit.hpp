#pragma once

#include "demo/app/app.hpp"
#include "demo/lessons/lesson.hpp"
#include "support/folder.hpp"
#include "support/screen.hpp"

#include <chrono>
#include <cstdint>
#include <initializer_list>
#include <stdexcept>
#include <string>
#include <vector>

namespace support {

namespace menu_keys {
constexpr SDL_Scancode enter = SDL_SCANCODE_RETURN;
constexpr SDL_Scancode escape = SDL_SCANCODE_ESCAPE;
constexpr SDL_Scancode up = SDL_SCANCODE_UP;
constexpr SDL_Scancode down = SDL_SCANCODE_DOWN;
constexpr SDL_Scancode left = SDL_SCANCODE_LEFT;
constexpr SDL_Scancode right = SDL_SCANCODE_RIGHT;
} // namespace menu_keys

/// A run of the demo, on made-up events and made-up refreshes of 60 Hz.
class Visit {
public:
    /// Opens a scene, with a data folder of its own.
    explicit Visit(demo::SceneId scene, game::Point size = {640, 360})
        : window_{size.x, size.y}, app{in(scene, own_data_, seeded())} {
        make_up_display();
    }

    /// Opens Fuse on a data folder that outlasts the visit.
    explicit Visit(const Folder& data, demo::Flags flags = seeded())
        : app{in(demo::SceneId::fuse, data, std::move(flags))} {
        make_up_display();
        wait(1);
    }

    void wait(int refreshes) {
        while (refreshes-- > 0) {
            app.refresh(now += std::chrono::nanoseconds{16'666'667});
        }
    }

    /// Waits for at most two minutes of made-up time, and returns how many refreshes that took.
    int wait_for(const std::string& name) {
        int waited = 0;
        for (; waited < 7200 && screen() != name; ++waited) {
            wait(1);
        }
        require_screen(name);
        return waited;
    }

    /// Waits, and returns the state of the round after each refresh.
    std::vector<std::string> states(int refreshes) {
        std::vector<std::string> all;
        while (refreshes-- > 0) {
            wait(1);
            all.push_back(round());
        }
        return all;
    }

    /// The symbol is always Cyrillic, as on a Russian layout: only the position may count.
    void key(SDL_Scancode code, bool down, bool repeat = false) {
        SDL_Event event{};
        event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
        event.key.repeat = repeat ? 1 : 0;
        event.key.keysym = {code, 0x0437, 0, 0};
        app.handle(event, now);
    }

    void hold(SDL_Scancode code, int refreshes) {
        key(code, true);
        wait(refreshes);
        key(code, false);
    }

    void tap(std::initializer_list<SDL_Scancode> codes) {
        for (const SDL_Scancode code : codes) {
            hold(code, 0);
        }
    }

    void tap(SDL_Scancode code, int times = 1) {
        while (times-- > 0) {
            hold(code, 0);
        }
    }

    void click(float x, float y) { app.point({x, y}, true); }

    void pad(std::initializer_list<SDL_GameControllerButton> buttons) {
        for (const SDL_GameControllerButton button : buttons) {
            for (const auto type : {SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLERBUTTONUP}) {
                SDL_Event event{};
                event.type = type;
                event.cbutton.button = static_cast<Uint8>(button);
                app.handle(event, now);
            }
        }
    }

    void lean(SDL_JoystickID which, SDL_GameControllerAxis axis, Sint16 value) {
        SDL_Event event{};
        event.type = SDL_CONTROLLERAXISMOTION;
        event.caxis.which = which;
        event.caxis.axis = static_cast<Uint8>(axis);
        event.caxis.value = value;
        app.handle(event, now);
    }

    void tell_of(SDL_WindowEventID change) {
        SDL_Event event{};
        event.type = SDL_WINDOWEVENT;
        event.window.event = static_cast<Uint8>(change);
        app.handle(event, now);
    }

    /// Goes from the title into Score attack, and skips its rules and the countdown.
    void start_score_attack() {
        tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
        require_screen("playing");
    }

    /// The part of the window's title that Fuse adds, and the screen's name in that.
    std::string status() { return app.scene().status(); }
    std::string screen() { return status().substr(0, status().find(" - ")); }
    /// The score and hash of the round in view, and its garden and stars.
    std::string round() { return app.scene().report(); }

    std::string caption() {
        const demo::Caption lines = dynamic_cast<demo::Lesson&>(app.scene()).shown_caption();
        return lines.what_you_see + '\n' + lines.what_to_try;
    }

    /// Draws, and returns the pixels of the rows of the page from `top` to `bottom`.
    std::vector<std::uint32_t> picture(int top = 0, int bottom = 720) {
        app.draw(canvas_);
        const std::vector<std::uint32_t> all = window_.pixels();
        return {all.begin() + std::ssize(all) * top / 720,
                all.begin() + std::ssize(all) * bottom / 720};
    }

    SDL_Renderer* renderer() const { return window_.renderer(); }

    static demo::Flags seeded() {
        demo::Flags flags;
        flags.seed = 1;
        return flags;
    }

private:
    static demo::Flags in(demo::SceneId scene, const Folder& data, demo::Flags flags) {
        flags.scene = scene;
        flags.data_dir = data.path();
        return flags;
    }

    void make_up_display() {
        app.stage().source.set_clock([this] { return now; });
        app.stage().source.set_sync(updater::Sync::on);
    }

    void require_screen(const std::string& name) {
        if (screen() != name) {
            throw std::runtime_error{"the screen is " + screen() + ", and not " + name};
        }
    }

    Folder own_data_;
    Screen window_; // It selects the dummy drivers, so it comes before the app and its speaker.
    demo::Canvas canvas_{window_.renderer()};

public:
    demo::App app;
    updater::TimePoint now;
};

} // namespace support
