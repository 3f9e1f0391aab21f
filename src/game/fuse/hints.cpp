#include "game/fuse/hints.hpp"

#include "files/line_reader.hpp"
#include "game/fuse/chains.hpp"
#include "game/fuse/goals.hpp"

namespace game::fuse {

std::string hint_text(const Hint& hint, const ControlNames& names) {
    std::string text = files::replaced(hint.text, "{walk}", names.walk);
    text = files::replaced(text, "{bomb}", names.bomb);
    text = files::replaced(text, "{slow}", names.slow);
    text = files::replaced(text, "{bubble}", names.bubble);
    return files::replaced(text, "{retry}", names.retry);
}

void cue_hint(World& world, Hint::Cue cue) {
    if (world.garden == nullptr) {
        return;
    }
    const bool repeated = world.hint != nullptr && world.hint->cue == cue;
    for (const Hint& hint : world.garden->hints) {
        if (world.hint != nullptr && &hint <= world.hint) {
            continue;
        }
        if (hint.cue == cue) {
            world.hint = &hint;
        }
        const bool awaits_bomb = hint.cue == Hint::Cue::drop && world.bombs_dropped == 0;
        if (hint.cue == cue || repeated || awaits_bomb) {
            return;
        }
    }
}

const Hint* current_hint(const World& world, bool guided) {
    static const Hint lost{Hint::Cue::blast,
                           "Too little is left to reach the goal. Hold {retry} to retry."};
    static const Hint drop_another{
        Hint::Cue::blast, "Nothing is burning now. Drop another bomb, or hold {retry} to retry."};
    static const Hint find_another{
        Hint::Cue::blast, "You have no bomb. Look for a pickup, or hold {retry} to retry."};
    if (world.outcome == Outcome::playing && is_lost(world)) {
        return &lost;
    }
    if (world.hint == nullptr || world.bombs_dropped == 0 || burning(world)) {
        return guided ? world.hint : nullptr;
    }
    if (world.outcome != Outcome::playing) {
        return nullptr;
    }
    return world.player.stock > 0 ? &drop_another : &find_another;
}

} // namespace game::fuse
