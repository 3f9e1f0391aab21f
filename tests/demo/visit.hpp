#pragma once

#include "demo/app/app.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"
#include "support/screen.hpp"

#include <filesystem>
#include <initializer_list>
#include <string>

namespace support {

/// A run of the demo in Fuse, on made-up refreshes and events.
class Visit {
public:
    explicit Visit(const Folder& data, demo::Options options = seeded())
        : app{in_fuse(data, std::move(options))} {
        wait(1);
    }

    void wait(int refreshes) {
        while (refreshes-- > 0) {
            app.refresh(now_ += 16'666'667ns);
        }
    }

    /// Waits for at most two minutes of made-up time, and returns how many refreshes that took.
    int wait_for(const std::string& name) {
        int waited = 0;
        for (; waited < 7200 && screen() != name; ++waited) {
            wait(1);
        }
        REQUIRE(screen() == name);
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

    void key(SDL_Scancode code, bool down) {
        SDL_Event event{};
        event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
        event.key.keysym.scancode = code;
        app.handle(event, now_);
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

    void pad(std::initializer_list<SDL_GameControllerButton> buttons) {
        for (const SDL_GameControllerButton button : buttons) {
            for (const auto type : {SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLERBUTTONUP}) {
                SDL_Event event{};
                event.type = type;
                event.cbutton.button = static_cast<Uint8>(button);
                app.handle(event, now_);
            }
        }
    }

    void lean(SDL_JoystickID which, SDL_GameControllerAxis axis, Sint16 value) {
        SDL_Event event{};
        event.type = SDL_CONTROLLERAXISMOTION;
        event.caxis.which = which;
        event.caxis.axis = static_cast<Uint8>(axis);
        event.caxis.value = value;
        app.handle(event, now_);
    }

    void lose_focus() {
        SDL_Event event{};
        event.type = SDL_WINDOWEVENT;
        event.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
        app.handle(event, now_);
    }

    /// Goes from the title into Score attack, and skips the countdown.
    void start_score_attack() {
        tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
        REQUIRE(screen() == "playing");
    }

    /// The part of the window's title that Fuse adds, and the screen's name in that.
    std::string status() { return app.scene().status(); }
    std::string screen() { return status().substr(0, status().find(" - ")); }
    /// The score and hash of the round in view, and its garden and stars.
    std::string round() { return app.scene().report(); }

    std::vector<std::uint32_t> picture() {
        app.draw(canvas_);
        return window_.pixels();
    }

    static demo::Options seeded() {
        demo::Options options;
        options.seed = 1;
        return options;
    }

    demo::App app;

private:
    static demo::Options in_fuse(const Folder& data, demo::Options options) {
        unseen(0, 0); // This selects the dummy drivers before the app opens its speaker.
        options.scene = demo::SceneId::fuse;
        options.data_dir = data.path();
        return options;
    }

    Screen window_;
    demo::Canvas canvas_{window_.renderer()};
    updater::TimePoint now_;
};

} // namespace support
