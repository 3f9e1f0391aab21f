#include "demo/lessons/lesson.hpp"
#include "demo/lessons/stress/erasures.hpp"
#include "demo/paint/figures.hpp"
#include "game/stress/stress.hpp"
#include "pace/readouts.hpp"

#include <fmt/format.h>

namespace demo {
namespace {

using namespace palette;
using namespace std::chrono_literals;
using game::Stress;

constexpr std::array<std::size_t, 7> counts{Stress::fewest, 3000,    10'000,      30'000,
                                            100'000,        300'000, Stress::most};
constexpr Box field{Lesson::exhibit.x, Lesson::exhibit.y, Stress::size.x, Stress::size.y};
constexpr std::size_t first_count = 4;
constexpr std::size_t pixel_count = std::size_t{Stress::size.x} * Stress::size.y;

std::string with_commas(std::size_t number) {
    return fmt::to_string(fmt::group_digits(number));
}

/// The colour of a pixel by how many particles are on it. The more there are in all, the more it
/// takes to be bright.
std::array<std::uint32_t, 256> heat_colors(std::size_t particles) {
    constexpr std::array ramp{slate, plum, coral, sun, sun, cream};
    const float step = std::min(1.0F, 0.3F * real(pixel_count) / real(particles));
    std::array<std::uint32_t, 256> colors{};
    for (std::size_t crowd = 0; crowd < colors.size(); ++crowd) {
        const float heat = std::min(real(crowd) * step, real(ramp.size()) - 1.001F);
        const auto band = static_cast<std::size_t>(heat);
        const Color color = blend(ramp[band], ramp[band + 1], heat - real(band));
        colors[crowd] = Uint32{color.r} << 16 | Uint32{color.g} << 8 | color.b;
    }
    return colors;
}

using Clock = std::chrono::steady_clock;
/// A name, a figure, and a yardstick for that figure.
using Cost = std::array<std::string, 3>;

std::string time_text(double ms) {
    return fmt::format("{:.{}f} ms", ms, ms < 1 ? 3 : ms < 100 ? 1 : 0);
}

class StressScene final : public Lesson {
public:
    explicit StressScene(Stage& stage, Switches& switches)
        : Lesson{stage, switches, SceneId::stress, {}},
          stress_{loop(), seed(), counts[first_count]} {
        show_panel(switches.panel);
    }

    std::string report() const override {
        const auto& blast = stress_.last_blast();
        return fmt::format(" particles={} removed={} frame_ms={:.3f}", stress_.count(),
                           blast ? blast->removed : 0, stage().meter.readings().frame_ms);
    }

private:
    KeyTable own_keys() override {
        return {{{SDL_SCANCODE_SPACE},
                 "Drop a bomb. A click drops one too.",
                 [this] { drop_bomb({}); }},
                {{SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT},
                 "Have fewer or more particles.",
                 [this](std::size_t which) { change_count(which == 1); }}};
    }

    std::vector<KeyButton> own_buttons() const override {
        return {{SDL_SCANCODE_SPACE, "Bomb", 156},
                {SDL_SCANCODE_LEFT, "Fewer", 138},
                {SDL_SCANCODE_RIGHT, "More", 142}};
    }

    Caption caption() const override {
        if (const auto& blast = stress_.last_blast()) {
            return {fmt::format("The bomb removed {} functions in mid-frame, and new ones follow. "
                                "The library finds each by its handle, with no search.",
                                with_commas(blast->removed)),
                    level_ + 1 < counts.size()
                        ? "Press Right for more particles, and bomb them again."
                        : "Press Enter to play Fuse, a game that is built on this loop."};
        }
        return {
            fmt::format("Each of these {} particles has a function of its own, which moves it.",
                        with_commas(stress_.count())),
            "Press Space or click to drop a bomb, and see what removing thousands of them costs."};
    }

    void click(Vec at) override {
        if (at.y < real(Stress::size.y)) {
            drop_bomb(to_point(at));
        }
    }

    /// The bomb goes off in the next frame, which begins with timers and ends with deferred calls.
    void drop_bomb(std::optional<game::Point> at) {
        stress_.drop_bomb(at);
        loop().remove(stopwatch_);
        stopwatch_ = loop().after(updater::Frames{1}, [this] {
            loop().defer([this, start = Clock::now(), before = stress_.alive()] {
                const auto& blast = stress_.last_blast();
                removals_ = {blast ? blast->removed : 0, Clock::now() - start};
                erasures_ = time_erasures(before, removals_.count);
            });
        });
    }

    void change_count(bool more) {
        if (more ? level_ + 1 < counts.size() : level_ > 0) {
            stress_.set_count(counts[more ? ++level_ : --level_]);
        }
    }

    /// They all go into one texture, since a sprite for each would cost far more than its function.
    void draw_particles(Canvas& canvas) {
        crowds_.assign(pixel_count, 0);
        const int dot = stress_.count() < counts[3] ? 2 : 1; // A few single pixels would be lost.
        const float alpha = instant().alpha;
        for (const Stress::Particle& particle : stress_.particles()) {
            const game::Point at = particle.pixel(alpha);
            for (int part = 0; particle.alive && part < dot * dot; ++part) {
                const int pixel = (at.y + part / 2) * Stress::size.x + at.x + part % 2;
                std::uint8_t& crowd = crowds_.at(static_cast<std::size_t>(pixel));
                crowd = static_cast<std::uint8_t>(std::min(crowd + 1, 255));
            }
        }
        const auto colors = heat_colors(stress_.count());
        pixels_.resize(pixel_count);
        std::ranges::transform(crowds_, pixels_.begin(), [&](std::uint8_t n) { return colors[n]; });
        canvas.bitmap(pixels_, Stress::size, {0, 0, field.w, field.h});
    }

    void draw_costs(Canvas& canvas) const {
        const Meter::Readings& cost = stage().meter.readings();
        const double each_ns = cost.frame_ms * 1e6 / static_cast<double>(loop().size());
        const double budget_ms = 1000 / (loop().fps().per_second() * loop().time_scale());
        const auto share = [&](double ms) {
            return fmt::format("{:.{}f}% of a frame's time", 100 * ms / budget_ms,
                               ms < budget_ms ? 1 : 0);
        };
        const auto removal = [&](const char* name, Erasures done) -> Cost {
            if (!stress_.last_blast() || done.count == 0) {
                return {name, "none yet", ""};
            }
            return {name,
                    with_commas(static_cast<std::size_t>(done.time / 1ns) / done.count) + " ns",
                    fmt::format("{} in {}", with_commas(done.count),
                                time_text(pace::in_ms(done.time)))};
        };
        const std::array<Cost, 5> figures{{
            {"Functions", with_commas(stress_.alive()),
             fmt::format("{:.1f} ns for each call", each_ns)},
            {"Calling them all", time_text(cost.frame_ms), share(cost.frame_ms)},
            {"Drawing them", time_text(cost.drawing_ms), share(cost.drawing_ms)},
            removal("One removal in Updater", removals_),
            removal("One erase in a vector", erasures_),
        }};
        const Box box{exhibit.x, field.bottom() + 8, exhibit.w, exhibit.h - field.h - 8};
        canvas.panel(box, 12, slate);
        for (Vec at{box.x + box.w / 10, box.centre().y - 32};
             const auto& [name, value, yardstick] : figures) {
            canvas.text(name, at, small_text, mist, Align::centre);
            canvas.text(value, at + Vec{0, 32}, 30, cream, Align::centre);
            canvas.text(yardstick, at + Vec{0, 64}, small_text, mist, Align::centre);
            at.x += box.w / figures.size();
        }
    }

    void draw_exhibit(Canvas& canvas) override {
        canvas.inside(field, {}, [&] {
            draw_particles(canvas);
            if (const auto& blast = stress_.last_blast();
                blast && blast->frame <= instant().frame) {
                draw_blast(canvas, to_vec(blast->at), Stress::blast_radius,
                           instant().age(instant().frame - blast->frame) / 14);
            }
        });
        draw_costs(canvas);
    }

    Stress stress_;
    updater::Handle stopwatch_;
    Erasures removals_; // Its time is that of the bomb's whole frame.
    Erasures erasures_;
    std::size_t level_ = first_count;
    std::vector<std::uint8_t> crowds_;
    std::vector<std::uint32_t> pixels_;
};

} // namespace

std::unique_ptr<Scene> make_stress_scene(Stage& stage, Switches& switches) {
    return std::make_unique<StressScene>(stage, switches);
}

} // namespace demo
