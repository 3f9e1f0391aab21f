#pragma once

#include "demo/stage/scene.hpp"
#include "demo/lessons/keys.hpp"
#include "demo/lessons/buttons.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace demo {

/// The two lines above an exhibit.
struct Caption {
    std::string what_you_see;
    std::string what_to_try;
};

/// A scene that shows the loop itself. It is an exhibit, with a caption above it and a few buttons
/// below.
class Lesson : public Scene {
public:
    static constexpr Box exhibit{16, 110, 1248, 556};

    /// Hands the rate and the switches on to the next lesson.
    ~Lesson() override;

    void handle(const SDL_Event& event, updater::TimePoint when) final;
    void point(Vec at, bool clicked) final;
    void draw(Canvas& canvas) final;
    bool still() const override { return loop().paused() || !loop().running(); }
    std::string status() const override;

    virtual Caption caption() const = 0;

protected:
    Lesson(Stage& stage, SceneId id);

    /// These keys come first in the help, and win over the loop's keys.
    virtual KeyTable own_keys() { return {}; }
    /// These are the few keys that matter now.
    virtual std::vector<Button> own_buttons() const = 0;
    virtual void draw_exhibit(Canvas& canvas) = 0;
    /// The number of the frame that the exhibit shows, if that is an earlier one than the loop's.
    virtual std::optional<std::int64_t> past_frame() const { return std::nullopt; }
    /// The part of the exhibit that the full panel of figures covers.
    virtual Box details_box() const { return {exhibit.x, exhibit.bottom() - 198, exhibit.w, 198}; }
    /// `at` is measured from the exhibit's corner.
    virtual void click(Vec /*at*/) {}

    Button pause_button() const;
    Button interpolation_button() const;
    const Stage& stage() const { return stage_; }
    std::uint32_t seed() const { return stage_.options.seed.value_or(1); }
    /// The moment to draw. With interpolation off, that is always the end of the last frame.
    Instant instant() const;

private:
    KeyTable keys();
    std::vector<Button> buttons() const;
    void draw_header(Canvas& canvas) const;

    Stage& stage_;
    SceneId id_;
    bool showing_help_ = false;
};

} // namespace demo
