#include "demo/fuse/screens/card_screen.hpp"
#include "demo/paint/figures.hpp"

#include <fmt/format.h>

namespace demo {
namespace {

using namespace palette;

/// After the last garden, everyone parades under the fireworks.
class Finale final : public CardScreen {
public:
    explicit Finale(const BackgroundPtr& behind)
        : CardScreen{"finale", behind, centred({1136, 540})} {
        session().sound(Cue::win);
    }

private:
    Menu::Items items() override { return {going_back("Back to the map")}; }

    void paint(Canvas& canvas, Box card) const override {
        const Box night{card.x + 24, card.y + 80, card.w - 48, 330};
        draw_heading(canvas, card, "Every garden is won");
        canvas.inside(night, {}, [&] { paint_night(canvas, {0, 0, night.w, night.h}); });
        canvas.text(fmt::format("You have {} stars. Thank you for playing!",
                                star_tally(session().store.progress())),
                    {card.centre().x, night.bottom() + 32}, 20, cream, Align::centre);
    }

    void paint_night(Canvas& canvas, Box night) const {
        constexpr std::array colors{sun, cream, sky, plum, leaf, coral};
        constexpr std::array cast{"frog", "puffball", "snail", "snapdragon", "beetle", "gourd"};
        canvas.fill(night, ink);
        draw_night_stars(canvas, night);
        draw_lawn(canvas, {0, night.h - 70, night.w, 70}, 68);
        const float leader = std::min(age() * 3, night.w / 2 + 240);
        draw_walker(canvas, {leader, night.h - 62}, 76, {.stride = age() * 3, .hat = true});
        for (std::size_t index = 0; index < cast.size(); ++index) {
            const float beat = age() / 80 + real(index) / 6;
            const int seed = static_cast<int>(beat) * 6 + static_cast<int>(index);
            draw_confetti(
                canvas, {100 + (night.w - 200) * scatter(seed, 0), 50 + 90 * scatter(seed, 1)},
                std::fmod(beat, 1.0F),
                {.pieces = 36, .radius = 110, .size = 22, .fall = 30, .color = colors[index]});
            canvas.sprite(
                cast[index],
                {leader - 80 * real(index + 1), night.h - 52 - 10 * std::abs(heading(beat).y)}, 60);
        }
    }
};

} // namespace

ScreenPtr make_finale(const BackgroundPtr& behind) {
    return std::make_shared<Finale>(behind);
}

} // namespace demo
