#include "demo/fuse/screens/map_view.hpp"
#include "demo/fuse/screens/screen.hpp"
#include "game/fuse/formats/gardens.hpp"

#include <fmt/format.h>

namespace demo {
namespace {

using game::fuse::built_in_gardens;

/// The path from garden to garden, which opens as the player wins.
class Map final : public Screen {
public:
    explicit Map(const BackgroundPtr& behind) : Screen{"map", behind} {}

    void act(Action action) override {
        const int way =
            way_of(action, Action::left, Action::right) + way_of(action, Action::up, Action::down);
        if (way != 0) {
            select(way < 0 ? std::max<std::size_t>(selected_, 1) - 1
                           : std::min(selected_ + 1, built_in_gardens().size() - 1));
        } else if (action == Action::choose) {
            open_garden();
        } else if (action == Action::back || action == Action::pause) {
            session().sound(Cue::back);
            screens().pop();
        }
    }

    void point(Vec at, bool clicked) override {
        const std::optional<std::size_t> stop = map_stop_at(at);
        if (stop) {
            select(*stop);
        }
        if (clicked) {
            stop ? open_garden() : background()->click(at);
        }
    }

    void draw(Canvas& canvas) const override {
        background()->draw_head(canvas);
        draw_map(canvas, progress(), {selected_, walker_, age()});
    }

    Prompts prompts() const override {
        return {
            {"Left Right", "move"}, prompt(Action::choose, "play"), prompt(Action::back, "back")};
    }

    std::string status() const override {
        return fmt::format("{} - {}", built_in_gardens().at(selected_).name,
                           is_open(progress(), selected_) ? "open" : "locked");
    }

private:
    const game::fuse::Progress& progress() const { return session().store.progress(); }

    void enter() override {
        session().store.reload();
        selected_ = session().map_stop.value_or(first_to_win());
        walker_ = real(selected_);
    }

    std::size_t first_to_win() const {
        std::size_t index = 0;
        while (index + 1 < built_in_gardens().size() && is_open(progress(), index + 1)) {
            ++index;
        }
        return index;
    }

    /// The walker follows the cursor, but only to gardens that are open.
    void update() override {
        const std::size_t aim = is_open(progress(), selected_) ? selected_ : first_to_win();
        walker_ += (real(aim) - walker_) * 0.16F;
    }

    void select(std::size_t index) {
        if (std::exchange(selected_, index) != index) {
            session().map_stop = index;
            session().sound(Cue::move);
        }
    }

    void open_garden() {
        const bool open = is_open(progress(), selected_);
        session().sound(open ? Cue::choose : Cue::refuse);
        if (open) {
            session().map_stop = selected_;
            screens().push(make_intro(session(), built_in_challenge(selected_)));
        }
    }

    std::size_t selected_ = 0;
    float walker_ = 0;
};

} // namespace

ScreenPtr make_map(const BackgroundPtr& behind) {
    return std::make_shared<Map>(behind);
}

} // namespace demo
