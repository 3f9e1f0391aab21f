#include "demo/lessons/bomb/narration.hpp"
#include "demo/lessons/bomb/steps.hpp"
#include "demo/lessons/bomb/views.hpp"

#include <fmt/format.h>

namespace demo {
namespace {

using namespace game::bomb;
using game::Lawn;

constexpr Box lawn_box{Lesson::exhibit.x, Lesson::exhibit.y, Lawn::size.x, Lawn::size.y};
constexpr Box lists_box{lawn_box.x, lawn_box.bottom() + 6, lawn_box.w,
                        Lesson::exhibit.h - lawn_box.h - 6};
/// The code stands under a step's only list.
constexpr Box code_box{lists_box.x, lists_box.y + 96, lists_box.w, lists_box.h - 96};

constexpr int last_step = static_cast<int>(BombStep::all);

/// Freezes the scene's loop for as long as it exists, and plays a blast on a loop of its own.
class CallByCall : public Playback {
public:
    CallByCall(updater::FrameSource& source, updater::Updater& frozen, Playback playback)
        : Playback{std::move(playback)}, frozen_{frozen}, was_paused_{frozen.paused()},
          clock_{source} {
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
        : Lesson{stage, switches, SceneId::bomb, {last_step, last_step}} {
        begin_step();
        if (stage.headless) { // Nobody is there to ask for a bomb.
            go_to(last_step);
            lawn_->keep_dropping_bombs();
        }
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
        const auto& blast = lawn_->last_blast();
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
            blast->on(ListKind::stepping_back).ran_twice(), static_cast<int>(lawn_->list()) + 1);
    }

private:
    BombStep bomb_step() const { return static_cast<BombStep>(step()); }

    void begin_step() override {
        slow_motion_.reset();
        lawn_.emplace(loop(), seed());
        lawn_->use_list(lists_of(bomb_step()).back());
    }

    Caption caption() const override {
        if (!slow_motion_) {
            return caption_of(bomb_step(), *lawn_);
        }
        return {narrate(*slow_motion_),
                slow_motion_->step() < slow_motion_->last_step()
                    ? "This is one frame in slow motion. Left and Right take it a call at a time."
                    : "Press [V] to go back to the garden, or Enter to go on."};
    }

    KeyTable own_keys() override {
        const auto use_next_list = [this] {
            use_list(
                list_kinds.at((static_cast<std::size_t>(lawn_->list()) + 1) % list_kinds.size()));
        };
        KeyTable keys{
            {{SDL_SCANCODE_SPACE},
             "Drop a bomb. A click drops one too.",
             [this] { drop_bomb({}); }},
            {{SDL_SCANCODE_V},
             "Play the last blast call by call, or leave it.",
             [this] { toggle_slow_motion(); }},
            {{SDL_SCANCODE_U}, "Run the garden on the next kind of list.", use_next_list},
        };
        if (slow_motion_) {
            const auto seek = [this](int by) { slow_motion_->seek(slow_motion_->step() + by); };
            keys.push_back({{SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT},
                            "Go back or forward by one call.",
                            [seek](std::size_t which) { seek(which == 0 ? -1 : 1); },
                            true});
            keys.push_back({{SDL_SCANCODE_P, SDL_SCANCODE_PERIOD},
                            "Pause or step the slow motion.",
                            [this, seek](std::size_t which) {
                                which == 0 ? slow_motion_->toggle_play() : seek(1);
                            }});
        }
        return keys;
    }

    std::vector<KeyButton> own_buttons() const override {
        if (slow_motion_) {
            return {{SDL_SCANCODE_LEFT, "Earlier", 130},
                    {SDL_SCANCODE_RIGHT, "Later", 130},
                    {SDL_SCANCODE_P, slow_motion_->playing() ? "Pause" : "Play", 104},
                    {SDL_SCANCODE_V, "Back to the garden", 226}};
        }
        std::vector<KeyButton> row;
        if (bomb_step() != BombStep::garden) {
            row.push_back({SDL_SCANCODE_SPACE, "Bomb", 146});
        }
        if (bomb_step() == BombStep::all) {
            row.push_back({SDL_SCANCODE_U, "Next list", 130});
        }
        if (lawn_->last_blast()) {
            row.push_back({SDL_SCANCODE_V, "Call by call", 150});
        }
        return row;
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
        } else if (bomb_step() == BombStep::all) {
            const auto box_of = [](std::size_t index) { return list_box(lists_box, index); };
            if (const auto row = box_at(at + exhibit.corner(), list_kinds.size(), box_of)) {
                use_list(lists_of(BombStep::all).at(*row));
            }
        }
    }

    bool close_view() override {
        const bool was_open = slow_motion_.has_value();
        slow_motion_.reset();
        return was_open;
    }

    void drop_bomb(std::optional<game::Point> at) {
        slow_motion_.reset();
        lawn_->drop_bomb(at);
    }

    /// Until the last step, each list has a step of its own. A bad list and its step share a
    /// number.
    void use_list(ListKind list) {
        slow_motion_.reset();
        if (bomb_step() == BombStep::all) {
            lawn_->use_list(list);
        } else {
            go_to(list == ListKind::updater ? static_cast<int>(BombStep::marking)
                                            : static_cast<int>(list));
        }
    }

    void toggle_slow_motion() {
        if (!close_view() && lawn_->last_blast()) {
            slow_motion_.emplace(stage().source, loop(),
                                 Playback{*lawn_->last_blast(), lists_of(bomb_step())});
            show_panel(Panel::none);
        }
    }

    /// Returns the lists as the last blast left them or, before any blast, as they stand.
    Playback lists_at_rest() const {
        Lawn::Blast none;
        none.recordings.fill({.present = lawn_->actors()});
        Playback playback{lawn_->last_blast().value_or(none), lists_of(bomb_step())};
        playback.jump_to(lawn_->last_blast() ? playback.last_step() : 0);
        return playback;
    }

    void draw_exhibit(Canvas& canvas) override {
        std::optional<Row::Step> running;
        if (slow_motion_) {
            running = slow_motion_->view(lawn_->list()).row.step;
            draw_frozen_lawn(canvas, *slow_motion_, lawn_->list(), lawn_box);
            draw_lists(canvas, *slow_motion_, lawn_->list(), lists_box);
        } else {
            draw_live_lawn(canvas, *lawn_, instant(), lawn_box);
            const auto& blast = lawn_->last_blast();
            std::string content = fmt::format("{} {} {}", step(), static_cast<int>(lawn_->list()),
                                              blast ? blast->frame : 0);
            for (const Actor& actor :
                 blast ? blast->on(ListKind::updater).present : lawn_->actors()) {
                content += fmt::format(" {}", actor.id);
            }
            canvas.cached("lists", lists_box, content,
                          [&] { draw_lists(canvas, lists_at_rest(), lawn_->list(), lists_box); });
        }
        if (bomb_step() != BombStep::all) {
            canvas.cached("list code", code_box,
                          fmt::format("{} {}", step(), running ? static_cast<int>(*running) : -1),
                          [&] { draw_listings(canvas, code_of(bomb_step(), running), code_box); });
        }
    }

    std::optional<Lawn> lawn_;
    std::optional<CallByCall> slow_motion_;
};

} // namespace

std::unique_ptr<Scene> make_bomb_scene(Stage& stage, Switches& switches) {
    return std::make_unique<BombScene>(stage, switches);
}

} // namespace demo
