#include "demo/fuse/fuse_scene.hpp"

#include "demo/fuse/screens/card.hpp"
#include "demo/fuse/screens/screen.hpp"
#include "files/streams.hpp"
#include "game/fuse/formats/replay_file.hpp"

#include <fmt/format.h>

namespace demo {
namespace {

bool loses_focus(const SDL_Event& event) {
    return event.type == SDL_WINDOWEVENT && (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
                                             event.window.event == SDL_WINDOWEVENT_MINIMIZED);
}

/// Hands input and time to the screen on top of the stack.
class FuseScene final : public Scene {
public:
    FuseScene(Stage& stage, Store& store, const FuseSetup& setup)
        : Scene{stage, game::fuse::fps, setup.smoothing}, session_{stage, loop(), store} {
        session_.screens.push(make_title(session_, setup.garden_file));
        if (setup.first_visit && setup.replay_file) {
            const auto replay = files::read_file(*setup.replay_file, game::fuse::read_replay);
            session_.screens.push(make_replay(session_, challenge_of(replay), replay));
        } else if (setup.first_visit && setup.garden_file) {
            open_garden(custom_challenge(*setup.garden_file));
        }
        show_top_screen();
        loop().add([this] { screen_->frame(); });
    }

    void handle(const SDL_Event& event, updater::TimePoint when) override {
        if (const std::optional<Press> press = session_.pilot.devices.handle(event)) {
            on_press(*press);
        } else if (loses_focus(event) || event.type == SDL_CONTROLLERDEVICEREMOVED) {
            screen_->interrupt();
        }
        show_top_screen();
        screen_->steer(when);
    }

    void point(Vec at, bool clicked) override {
        const auto prompt = std::ranges::find_if(
            buttons_, [&](const PromptButton& button) { return button.box.contains(at); });
        if (prompt == buttons_.end()) {
            screen_->point(at, clicked);
        } else if (clicked) {
            screen_->act(prompt->action);
        }
        show_top_screen();
    }

    void refresh() override {
        screen_->background()->refresh();
        screen_->refresh();
        show_top_screen();
    }

    void draw(Canvas& canvas) override {
        screen_->draw(canvas);
        buttons_ = draw_prompts(canvas, screen_->prompts(), screen_->prompts_box());
        if (!session_.store.notice().empty() && screen_->has_room_for_a_notice()) {
            draw_notice(canvas, files::printable(session_.store.notice(), 1000));
        }
    }

    std::string status() const override {
        return fmt::format("{} - {}", screen_->name(), screen_->status());
    }

    std::string report() const override { return screen_->background()->report(); }

private:
    /// Without a window nobody can put the introduction aside, and a screenshot should show the
    /// garden.
    void open_garden(const Challenge& garden) {
        session_.screens.push(session_.stage.headless
                                  ? make_playing(std::make_shared<Attempt>(session_, garden))
                                  : make_intro(session_, garden));
    }

    void on_press(Press press) {
        if (session_.pilot.bindings.in_round(press.control) != Action::fullscreen) {
            screen_->press(press);
        } else if (!press.repeat) {
            session_.stage.wants_fullscreen_toggled = true;
        }
    }

    void show_top_screen() {
        const ScreenPtr& top = session_.screens.top();
        if (top == screen_) {
            return;
        }
        if (screen_ && screen_->background() != top->background()) {
            screen_->background()->hide();
        }
        screen_ = top;
        buttons_.clear();
        screen_->appear();
    }

    Session session_;
    /// It keeps a screen alive after that has taken itself off the stack.
    ScreenPtr screen_;
    /// The prompts that can be clicked, where they were last drawn.
    std::vector<PromptButton> buttons_;
};

} // namespace

std::unique_ptr<Scene> make_fuse_scene(Stage& stage, Store& store, const FuseSetup& setup) {
    return std::make_unique<FuseScene>(stage, store, setup);
}

} // namespace demo
