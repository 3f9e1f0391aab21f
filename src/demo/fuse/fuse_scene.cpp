#include "demo/fuse/fuse_scene.hpp"

#include "files/streams.hpp"
#include "demo/fuse/screens/screen.hpp"
#include "demo/fuse/screens/card.hpp"

#include <fmt/format.h>

namespace demo {
namespace {

struct Entry {
    /// The screen's name in the window's title.
    std::string_view name;
    std::unique_ptr<Screen> (*make)(Session&);
};

const std::map<ScreenId, Entry> screens{
    {ScreenId::title, {"title", &make_title}},
    {ScreenId::map, {"map", &make_map}},
    {ScreenId::intro, {"intro", &make_intro}},
    {ScreenId::countdown, {"countdown", &make_countdown}},
    {ScreenId::playing, {"playing", &make_playing}},
    {ScreenId::paused, {"paused", &make_paused}},
    {ScreenId::results, {"results", &make_results}},
    {ScreenId::replay, {"replay", &make_replay}},
    {ScreenId::scores, {"scores", &make_scores}},
    {ScreenId::how_to_play, {"how to play", &make_how_to_play}},
    {ScreenId::options, {"options", &make_options}},
    {ScreenId::controls, {"controls", &make_controls}},
};

bool loses_focus(const SDL_Event& event) {
    return event.type == SDL_WINDOWEVENT && (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
                                             event.window.event == SDL_WINDOWEVENT_MINIMIZED);
}

/// Hands input and time to the current screen, and changes it for the next.
class FuseScene final : public Scene {
public:
    explicit FuseScene(Stage& stage) : Scene{stage, game::fuse::fps}, session_{stage, loop()} {
        // The flags are used up, so that a later visit to this scene begins at the title.
        session_.garden_file = std::exchange(stage.options.garden, {});
        if (const auto file = std::exchange(stage.options.replay, {})) {
            const game::fuse::Replay replay = read_file(*file, game::fuse::read_replay);
            session_.challenge = challenge_of(replay);
            session_.watch(replay, ScreenId::title);
        } else if (session_.garden_file) {
            session_.open_garden_file();
        } else {
            session_.go(ScreenId::title);
        }
        show_wanted_screen();
        loop().add([this] { screen_->frame(); });
    }

    void handle(const SDL_Event& event, updater::TimePoint when) override {
        if (const std::optional<Press> press = session_.pilot.devices.handle(event)) {
            on_press(*press);
        } else if (loses_focus(event) || event.type == SDL_CONTROLLERDEVICEREMOVED) {
            screen_->interrupt();
        }
        show_wanted_screen();
        steer(when);
    }

    void point(Vec at, bool clicked) override {
        const auto prompt = std::ranges::find_if(
            buttons_, [&](const PromptButton& button) { return button.box.contains(at); });
        if (prompt == buttons_.end()) {
            screen_->point(at, clicked);
        } else if (clicked) {
            screen_->act(prompt->action);
        }
        show_wanted_screen();
    }

    void refresh() override {
        if (session_.driver() == Driver::bot) {
            session_.show_bot();
        }
        screen_->refresh();
        show_wanted_screen();
        steer(updater::TimePoint::min());
    }

    void draw(Canvas& canvas) override {
        screen_->draw(canvas);
        buttons_ = draw_prompts(canvas, screen_->prompts(), screen_->prompts_box());
        if (!session_.notice.empty() && id_ != ScreenId::playing) {
            draw_notice(canvas, session_.notice);
        }
    }

    std::string status() const override {
        return fmt::format("{} - {}", screens.at(id_).name, screen_->status());
    }

    std::string report() const override {
        if (session_.driver() == Driver::bot) {
            return {};
        }
        const game::fuse::Replay round = session_.match().round().replay();
        return fmt::format(" score={} hash={}", round.score, game::fuse::hash_text(round.hash)) +
               (round.garden ? fmt::format(" garden={} stars={}", round.garden->name, round.stars)
                             : "");
    }

private:
    void on_press(Press press) {
        if (session_.pilot.bindings.in_round(press.control) != Action::fullscreen) {
            screen_->press(press);
        } else if (!press.repeat) {
            session_.stage.wants_fullscreen_toggled = true;
        }
    }

    /// Tells the round of any change in what the player holds down.
    void steer(updater::TimePoint when) {
        if (id_ == ScreenId::playing && !session_.match().round().over()) {
            session_.sent.change_to(session_.pilot.buttons(), session_.match().round().input(),
                                    when);
        }
    }

    void show_wanted_screen() {
        if (const auto wanted = std::exchange(session_.wanted_screen, {})) {
            id_ = *wanted;
            buttons_.clear();
            screen_ = screens.at(id_).make(session_);
        }
    }

    Session session_;
    ScreenId id_{};
    std::unique_ptr<Screen> screen_;
    /// The prompts that can be clicked, where they were last drawn.
    std::vector<PromptButton> buttons_;
};

} // namespace

std::unique_ptr<Scene> make_fuse_scene(Stage& stage) {
    return std::make_unique<FuseScene>(stage);
}

} // namespace demo
