#include "demo/fuse/screens/background.hpp"

#include "demo/stage/tabs.hpp"
#include "game/fuse/formats/replay_file.hpp"

#include <fmt/format.h>

#include <utility>

namespace demo {

void Background::draw(Canvas& canvas, FieldStyle style) const {
    style.calm = session_.store.preferences().calm;
    style.marks = is_guided();
    draw_field(canvas, *match_, style);
    draw_head(canvas);
}

std::string Background::status() const {
    const game::fuse::Garden* const garden = match_->world().garden;
    return garden != nullptr ? garden->name : fmt::format("best {}", session_.store.best_score());
}

void BotPlay::refresh() {
    if (!match_ || match_->round().over()) {
        match_.emplace(session_.stage.source, session_.loop.smoothing(), session_.new_seed(),
                       nullptr);
        match_->hand_to_bot();
    }
}

void BotPlay::click(Vec at) {
    if (tab_at(at) != SceneId::fuse) {
        session_.stage.wanted_scene = tab_at(at);
    }
}

Attempt::Attempt(Session& session, Challenge challenge)
    : Background{session}, challenge_{std::move(challenge)} {
    challenge_.garden ? start(*challenge_.garden) : start(challenge_.seed);
    match_->loop().pause();
}

bool Attempt::is_guided() const {
    constexpr std::size_t teaching_gardens = 3;
    return challenge_.index < teaching_gardens || session_.hinted.contains(challenge_.index);
}

std::string Attempt::report() const {
    const game::fuse::Replay round = match_->round().replay();
    return fmt::format(" score={} hash={}", round.score, game::fuse::hash_text(round.hash)) +
           (round.garden ? fmt::format(" garden={} stars={}", round.garden->name, round.stars)
                         : "");
}

} // namespace demo
