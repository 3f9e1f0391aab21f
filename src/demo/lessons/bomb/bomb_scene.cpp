#include "demo/lessons/bomb/narration.hpp"
#include "demo/lessons/bomb/views.hpp"
#include "demo/lessons/lesson.hpp"

#include <fmt/format.h>

namespace demo {
namespace {

using namespace game::bomb;
using game::Lawn;

constexpr Box lawn_box{Lesson::exhibit.x, Lesson::exhibit.y, Lawn::size.x, Lawn::size.y};
constexpr Box lists_box{lawn_box.x, lawn_box.bottom() + 6, lawn_box.w,
                        Lesson::exhibit.h - lawn_box.h - 6};

constexpr const char* careful_cure =
    "A careful list 3 would step back only for what lies behind the cursor. Even that destroys the "
    "bomb's function as it runs.";

/// Freezes the scene's loop for as long as it exists, and plays a blast on a loop of its own.
class CallByCall : public Playback {
public:
    CallByCall(updater::FrameSource& source, updater::Updater& frozen, const Lawn::Blast& blast)
        : Playback{blast}, frozen_{frozen}, was_paused_{frozen.paused()}, clock_{source} {
        frozen_.pause();
        clock_.add([this] { tick(); });
        clock_.start(60);
    }
    CallByCall(const CallByCall&) = delete;
    CallByCall& operator=(const CallByCall&) = delete;
    ~CallByCall() {
        if (!was_paused_) {
            frozen_.resume();
        }
    }

private:
    updater::Updater& frozen_;
    bool was_paused_;
    updater::Updater clock_;
};

class BombScene final : public Lesson {
public:
    explicit BombScene(Stage& stage, Switches& switches)
        : Lesson{stage, switches, SceneId::bomb}, lawn_{loop(), seed()} {
        show_panel(switches.panel);
    }

    void refresh() override {
        // S starts the loop again, and O lists what is scheduled now.
        if (!Lesson::still() || switches().panel == Panel::census) {
            slow_motion_.reset();
        }
    }

    bool still() const override { return slow_motion_ ? !slow_motion_->moving() : Lesson::still(); }

    std::string status() const override {
        return slow_motion_ ? fmt::format("call by call, step {} of {}", slow_motion_->step(),
                                          slow_motion_->last_step())
                            : Lesson::status();
    }

    std::string report() const override {
        const auto& blast = lawn_.last_blast();
        if (!blast) {
            return {};
        }
        using Kind = Event::Kind;
        const Recording& safe = blast->on(ListKind::updater);
        return fmt::format(
            " killed={} flowers={} smoke={} scorch={} skipped={} twice={} "
            "unsafe_skipped={} unsafe_twice={} list={}",
            safe.count(Kind::removed, Role::walker), safe.count(Kind::removed, Role::flower),
            safe.count(Kind::added, Role::smoke), safe.count(Kind::added, Role::scorch),
            safe.skipped(), safe.ran_twice(), blast->on(ListKind::erasing).skipped(),
            blast->on(ListKind::stepping_back).ran_twice(), static_cast<int>(lawn_.list()) + 1);
    }

    Caption caption() const override {
        if (slow_motion_) {
            return {
                narrate(*slow_motion_),
                slow_motion_->step() == slow_motion_->last_step()
                    ? careful_cure
                    : "This is one frame in slow motion. Left and Right take it a call at a time."};
        }
        if (lawn_.list() != ListKind::updater) {
            return caption_on_a_bad_list();
        }
        if (!lawn_.last_blast()) {
            return {"Each thing here is moved by a piece of code, its function. In every frame a "
                    "loop calls the whole list of them in turn.",
                    "Watch the bomb. It will remove its neighbours while the loop is half way "
                    "along the list."};
        }
        return {fmt::format("A bomb removed {} functions in the middle of frame {}. Below is what "
                            "that frame does to three kinds of list.",
                            lawn_.last_blast()->on(ListKind::updater).count(Event::Kind::removed),
                            lawn_.last_blast()->frame),
                has_watched_ ? "Press [U] to run the garden on a bad list, and see the damage."
                             : "Press [V] to watch it happen, call by call."};
    }

private:
    Caption caption_on_a_bad_list() const {
        const bool erasing = lawn_.list() == ListKind::erasing;
        if (std::ranges::all_of(lawn_.actors(),
                                [](const Actor& actor) { return actor.drift == 0; })) {
            return {erasing ? "The garden now runs on list 2, which erases at once. All is well "
                              "until something is removed."
                            : "The garden now runs on list 3, which erases, and moves the loop "
                              "back one place. It looks like a cure.",
                    "Press Space or click to drop a bomb."};
        }
        if (std::ranges::none_of(lawn_.actors(), [](const Actor& actor) {
                return actor.walks() && actor.drift != 0;
            })) {
            return {erasing ? "Each flower that is marked 0× was skipped: the loop never called it "
                              "in the frame of a blast."
                            : "Each flower that is marked 2× ran twice in the frame of a blast.",
                    "On a flower that hardly shows. Click among the walkers to drop a bomb there."};
        }
        if (erasing) {
            return {"A walker that was skipped has lost a step for good. It stays 10 px behind the "
                    "ghost of where it should be.",
                    "Press [P] for a close look, or [U] to try the obvious cure."};
        }
        return {
            "A walker that ran twice has gained a step for good. It stays 10 px ahead of the ghost "
            "of where it should be.",
            careful_cure};
    }

    std::string what_to_try_in_census() const override {
        return lawn_.list() == ListKind::updater ? "Press [R] to begin again, and watch the first "
                                                   "row, the flowers, as the bomb goes off."
                                                 : "The loop sees this whole list as one function. "
                                                   "Press [U] until it runs on Updater.";
    }

    KeyTable own_keys() override {
        const auto use_next_list = [this] {
            use_list(
                list_kinds.at((static_cast<std::size_t>(lawn_.list()) + 1) % list_kinds.size()));
        };
        KeyTable keys{
            {{SDL_SCANCODE_SPACE},
             "Drop a bomb. A click drops one too.",
             [this] { drop_bomb({}); }},
            {{SDL_SCANCODE_V},
             "Play the last blast call by call, or leave it.",
             [this] { toggle_slow_motion(); }},
            {{SDL_SCANCODE_U}, "Run the garden on the next kind of list.", use_next_list},
            {{SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT},
             "Go back or forward by one call, after [V].",
             [this](std::size_t which) { step_playback(which == 0 ? -1 : 1); },
             true},
        };
        if (slow_motion_) {
            const auto pause_or_step = [this](std::size_t which) {
                which == 0 ? slow_motion_->toggle_play() : step_playback(1);
            };
            keys.push_back({{SDL_SCANCODE_P, SDL_SCANCODE_PERIOD},
                            "Pause or step the slow motion.",
                            pause_or_step});
        }
        return keys;
    }

    std::vector<KeyButton> own_buttons() const override {
        if (slow_motion_) {
            return {{SDL_SCANCODE_LEFT, "Back", 126},
                    {SDL_SCANCODE_RIGHT, "Forward", 166},
                    {SDL_SCANCODE_P, slow_motion_->playing() ? "Pause" : "Play", 112},
                    {SDL_SCANCODE_V, "Back to the garden", 226}};
        }
        return {{SDL_SCANCODE_SPACE, "Bomb", 156},
                {SDL_SCANCODE_V, lawn_.last_blast() ? "Call by call" : "No blast yet", 162},
                {SDL_SCANCODE_U, fmt::format("Running on: {}", name_of(lawn_.list())), 308},
                pause_button()};
    }

    std::optional<std::int64_t> past_frame() const override {
        return slow_motion_ ? std::optional{slow_motion_->blast().frame} : std::nullopt;
    }

    /// The panel takes the place of the half that matters less.
    Box details_box() const override { return slow_motion_ ? lawn_box : lists_box; }

    void click(Vec at) override {
        if (slow_motion_) {
            slow_motion_->toggle_play();
        } else if (at.y < lawn_box.h) {
            drop_bomb(to_point(at));
        } else if (const auto list = list_at(lists_box, at + exhibit.corner())) {
            use_list(*list);
        }
    }

    bool close_view() override {
        const bool was_open = slow_motion_.has_value();
        slow_motion_.reset();
        return was_open;
    }

    void drop_bomb(std::optional<game::Point> at) {
        slow_motion_.reset();
        lawn_.drop_bomb(at);
    }

    void use_list(ListKind list) {
        slow_motion_.reset();
        lawn_.use_list(list);
    }

    void toggle_slow_motion() {
        if (!close_view() && lawn_.last_blast()) {
            slow_motion_.emplace(stage().source, loop(), *lawn_.last_blast());
            has_watched_ = true;
            show_panel(Panel::none);
        }
    }

    void step_playback(int by) {
        if (slow_motion_) {
            slow_motion_->seek(slow_motion_->step() + by);
        }
    }

    void draw_exhibit(Canvas& canvas) override {
        if (slow_motion_) {
            draw_frozen_lawn(canvas, *slow_motion_, lawn_box);
            draw_lists(canvas, *slow_motion_, std::nullopt, lists_box);
            return;
        }
        draw_live_lawn(canvas, lawn_, instant(), lawn_box);
        const auto& blast = lawn_.last_blast();
        const std::vector<Actor>& cast =
            blast ? blast->on(ListKind::updater).present : lawn_.actors();
        std::string content = fmt::format("{} {}", name_of(lawn_.list()), blast ? blast->frame : 0);
        for (const Actor& actor : cast) {
            content += fmt::format(" {}", actor.id);
        }
        canvas.cached("lists", lists_box, content, [&] {
            if (!blast) {
                draw_lists(canvas, lawn_, lists_box);
                return;
            }
            Playback outcome{*blast};
            outcome.skip_to_end();
            draw_lists(canvas, outcome, lawn_.list(), lists_box);
        });
    }

    Lawn lawn_;
    std::optional<CallByCall> slow_motion_;
    bool has_watched_ = false;
};

} // namespace

std::unique_ptr<Scene> make_bomb_scene(Stage& stage, Switches& switches) {
    return std::make_unique<BombScene>(stage, switches);
}

} // namespace demo
