#include "demo/fuse/screens/card_screen.hpp"

#include <fmt/format.h>

namespace demo {
namespace {

using game::fuse::Preferences;

constexpr int percent_step = 10;
constexpr int slowest_speed = 30;

class Options final : public CardScreen {
public:
    explicit Options(const BackgroundPtr& behind)
        : CardScreen{"options", behind, centred({560, 400}), {504, 42}} {}

private:
    Menu::Items items() override {
        return {percentage("Volume", &Preferences::volume, 0),
                toggle("Mute", &Preferences::mute),
                toggle("Reduced flash and shake", &Preferences::calm),
                percentage("Game speed", &Preferences::speed, slowest_speed),
                opening("Controls", controls_),
                {"Full screen", [this] { session().stage.wants_fullscreen_toggled = true; }},
                going_back()};
    }

    template <class Value>
    void set(Value Preferences::*option, Value value) {
        Preferences preferences = session().store.preferences();
        preferences.*option = value;
        session().store.set_preferences(preferences);
    }

    Menu::Item toggle(std::string label, bool Preferences::*option) {
        const bool on = session().store.preferences().*option;
        const auto flip = [this, option, on] { set(option, !on); };
        return {std::move(label), flip, on ? "On" : "Off", [flip](int) { flip(); }};
    }

    /// Choosing it goes one step down, and from the lowest round to 100.
    Menu::Item percentage(std::string label, int Preferences::*option, int lowest) {
        const int now = session().store.preferences().*option;
        const auto adjust = [this, option, now, lowest](int way) {
            set(option, std::clamp(now + way * percent_step, lowest, 100));
        };
        const auto cycle = [this, option, now, lowest, adjust] {
            now > lowest ? adjust(-1) : set(option, 100);
        };
        return {std::move(label), cycle, fmt::format("{}%", now), adjust};
    }

    void paint(Canvas& canvas, Box card) const override { draw_heading(canvas, card, "Options"); }

    ScreenPtr controls_ = make_controls(background());
};

} // namespace

ScreenPtr make_options(const BackgroundPtr& behind) {
    return std::make_shared<Options>(behind);
}

} // namespace demo
