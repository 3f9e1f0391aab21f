#include "demo/fuse/screens/card_screen.hpp"
#include "demo/paint/widgets.hpp"
#include "game/fuse/formats/gardens.hpp"

#include <fmt/format.h>

namespace demo {
namespace {

using namespace palette;

constexpr std::array<std::string_view, 3> pages{"Score attack", "Gardens", "Daily gardens"};
constexpr std::size_t score_attack_page = 0;
constexpr std::size_t daily_page = 2;
constexpr std::size_t days_shown = 12;
constexpr Vec score_row{704, 33};

struct Row {
    std::string garden{};
    /// It is empty for a place in the table that has not been taken yet.
    std::optional<SavedRound> round{};
    /// What a player who has watched the round may go on to play.
    Challenge challenge{};
};

std::vector<Row> score_attack_rows(Store& store) {
    std::vector<Row> rows;
    for (const SavedRound& round : store.best()) {
        rows.push_back({round.date, round, challenge_of(round.replay)});
    }
    rows.resize(ScoreTable::size);
    return rows;
}

std::vector<Row> garden_rows(Store& store) {
    std::vector<Row> rows;
    for (std::size_t index = 0; index < game::fuse::built_in_gardens().size(); ++index) {
        const Challenge challenge = built_in_challenge(index);
        rows.push_back({challenge.garden->title, best_round_in(store, challenge), challenge});
    }
    return rows;
}

/// The latest come first.
std::vector<Row> daily_rows(Store& store) {
    std::vector<Row> rows;
    const game::fuse::Bests days = store.progress().dailies;
    for (auto day = days.rbegin(); day != days.rend() && rows.size() < days_shown; ++day) {
        if (std::optional<SavedRound> round = store.round_in({day->first, true})) {
            rows.push_back(
                {"Garden of " + day->first, std::move(round), daily_challenge(day->first)});
        }
    }
    rows.resize(days_shown);
    return rows;
}

void draw_row(Canvas& canvas, std::size_t number, const Row& row, Box box, Color color) {
    const float y = box.centre().y;
    color = row.round ? color : faded(color, 0.55F);
    canvas.text(fmt::format("{}", number), {box.x + 66, y}, 20, color, Align::right);
    canvas.text(shortened(canvas, row.garden, 20, 260), {box.x + 84, y}, 20, color);
    canvas.text(row.round ? fmt::format("{}", row.round->replay.score) : "–", {box.right() - 20, y},
                20, color, Align::right);
    if (row.round) {
        for (int star = 0; star < row.round->replay.stars; ++star) {
            canvas.sprite("award", {box.x + 372 + real(star) * 22, y}, 20, {.tint = color});
        }
        canvas.text(row.garden != row.round->date ? row.round->date : "", {box.x + 458, y},
                    small_text, color);
    }
}

void draw_headings(Canvas& canvas, Box box, bool with_stars) {
    const float y = box.centre().y;
    canvas.text(with_stars ? "Garden" : "Played on", {box.x + 84, y}, small_text, mist);
    canvas.text(with_stars ? "Stars" : "", {box.x + 362, y}, small_text, mist);
    canvas.text(with_stars ? "Played on" : "", {box.x + 458, y}, small_text, mist);
    canvas.text("Score", {box.right() - 20, y}, small_text, mist, Align::right);
}

/// The best rounds, on three pages. Choosing one plays its replay.
class Scores final : public CardScreen {
public:
    explicit Scores(const BackgroundPtr& behind)
        : CardScreen{"scores", behind, centred({760, 550}), score_row} {}

    void act(Action action) override {
        if (const int way = way_of(action, Action::left, Action::right); way != 0) {
            turn_to((page_ + (way > 0 ? 1 : pages.size() - 1)) % pages.size());
        } else {
            CardScreen::act(action);
        }
    }

    void point(Vec at, bool clicked) override {
        CardScreen::point(at, clicked);
        const auto tab =
            box_at(at, pages.size(), [this](std::size_t page) { return tab_box(page); });
        if (tab && clicked) {
            turn_to(*tab);
        }
    }

    Prompts prompts() const override {
        Prompts all{{"Left Right", "page"}, {"Up Down", "move"}, prompt(Action::back, "back")};
        if (menu().selected() < rows_.size() && rows_[menu().selected()].round) {
            all.insert(all.end() - 1, prompt(Action::choose, "watch the replay"));
        }
        return all;
    }

private:
    Box tab_box(std::size_t page) const {
        return Box::around({card().centre().x + (real(page) - 1) * 200, card().y + 44}, {190, 40});
    }

    Box last_row(std::size_t count) const override {
        return {card().x + 28, card().y + 72 + real(count) * score_row.y, score_row.x, score_row.y};
    }

    void enter() override {
        session().store.reload();
        load_page();
    }

    void load_page() {
        constexpr std::array loaders{&score_attack_rows, &garden_rows, &daily_rows};
        rows_ = loaders.at(page_)(session().store);
        reload_menu();
    }

    void turn_to(std::size_t page) {
        session().sound(Cue::move);
        page_ = page;
        menu().jump_to(0);
        load_page();
    }

    Menu::Items items() override {
        Menu::Items all;
        for (const Row& row : rows_) {
            all.push_back(
                {.label = row.garden,
                 .choose = [this, &row] { watch(row); },
                 .paint =
                     [&row, number = all.size() + 1](Canvas& canvas, Box box, Color color) {
                         draw_row(canvas, number, row, box, color);
                     }});
        }
        all.push_back(going_back());
        return all;
    }

    void watch(const Row& row) {
        if (row.round) {
            screens().push(make_replay(session(), row.challenge, row.round->replay));
        }
    }

    void paint(Canvas& canvas, Box card) const override {
        for (std::size_t page = 0; page < pages.size(); ++page) {
            draw_tab(canvas, pages[page], tab_box(page), page == page_);
        }
        draw_headings(canvas, last_row(0), page_ != score_attack_page);
        if (page_ == daily_page && !rows_.front().round) {
            canvas.text("A daily garden is listed here once you have won it.",
                        {card.centre().x, last_row(days_shown / 2).centre().y}, 20, cream,
                        Align::centre);
        }
    }

    std::size_t page_ = score_attack_page;
    std::vector<Row> rows_;
};

} // namespace

ScreenPtr make_scores(const BackgroundPtr& behind) {
    return std::make_shared<Scores>(behind);
}

} // namespace demo
