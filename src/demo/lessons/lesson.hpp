#pragma once

#include "demo/lessons/buttons.hpp"
#include "demo/lessons/census.hpp"
#include "demo/lessons/keys.hpp"
#include "demo/lessons/switches.hpp"
#include "demo/stage/scene.hpp"

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace demo {

/// The keys 1 to 6 choose these.
inline constexpr std::array preset_rates{10, 24, 30, 60, 120, 144};

/// The two lines above an exhibit.
struct Caption {
    std::string what_you_see;
    std::string what_to_try;
};

/// A scene that shows the loop itself, in steps. Each is an exhibit, with a caption above it and a
/// few buttons below.
class Lesson : public Scene {
public:
    static constexpr Box exhibit{16, 110, 1248, 556};

    /// Hands the rate and the switches on to the next lesson.
    ~Lesson() override;

    void handle(const SDL_Event& event, updater::TimePoint when) final;
    void point(Vec at, bool clicked) final;
    void draw(Canvas& canvas) final;
    bool still() const override { return loop().paused() || !loop().running(); }
    updater::TimePoint next_refresh(updater::TimePoint now) final {
        return switches_.load.next(now);
    }
    std::string status() const override;

    /// What stands above the exhibit, with each key named as on the keyboard.
    Caption shown_caption() const;
    /// The rate that is set, and the rate that was measured if the loop cannot keep up.
    std::string shown_rate() const;

protected:
    /// Steps count from 0.
    struct Steps {
        int last = 0;
        /// The step that shows everything at once. End leads there, and it has every button.
        int overview = 0;
    };

    Lesson(Stage& stage, Switches& switches, SceneId id, Steps steps);

    /// Sets the exhibit up for the step that the reader has just come to.
    virtual void begin_step() {}
    /// Whether the reader has done what the step asks, so that its button for the next one shows.
    virtual bool is_ready() const { return true; }
    /// Write a key as `[L]`, and it is named as on the keyboard.
    virtual Caption caption() const = 0;
    /// These keys come first in the help, and win over the loop's keys.
    virtual KeyTable own_keys() { return {}; }
    /// These are the few keys that matter now.
    virtual std::vector<KeyButton> own_buttons() const = 0;
    virtual void draw_exhibit(Canvas& canvas) = 0;
    /// The number of the frame that the exhibit shows, if that is an earlier one than the loop's.
    virtual std::optional<std::int64_t> past_frame() const { return std::nullopt; }
    /// The part of the exhibit that a panel covers.
    virtual Box details_box() const { return {exhibit.x, exhibit.bottom() - 198, exhibit.w, 198}; }
    /// `at` is measured from the exhibit's corner.
    virtual void click(Vec /*at*/) {}
    /// Closes a view of the lesson's own, and returns whether one was open.
    virtual bool close_view() { return false; }

    /// A lesson's constructor calls it last, so that the census begins with all that it scheduled.
    void show_panel(Panel panel);
    int step() const { return switches_.steps.at(static_cast<std::size_t>(id_)); }
    /// Past the last step lies the next scene.
    void go_to(int step);
    Stage& stage() const { return stage_; }
    Switches& switches() const { return switches_; }
    std::uint32_t seed() const { return stage_.seed.value_or(1); }
    /// The moment to draw. With interpolation off, that is always the end of the last frame.
    Instant instant() const;

private:
    /// The keys that every lesson has.
    KeyTable loop_keys();
    KeyTable keys();
    std::vector<KeyButton> buttons() const;
    void draw_header(Canvas& canvas) const;
    void draw_badge(Canvas& canvas) const;

    Stage& stage_;
    Switches& switches_;
    SceneId id_;
    Steps steps_;
    std::optional<Census> census_;
    bool showing_help_ = false;
};

std::unique_ptr<Scene> make_race_scene(Stage& stage, Switches& switches);
std::unique_ptr<Scene> make_bomb_scene(Stage& stage, Switches& switches);
std::unique_ptr<Scene> make_stress_scene(Stage& stage, Switches& switches);

} // namespace demo
