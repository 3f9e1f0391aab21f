#include "game/fuse/forecast.hpp"

#include <vector>

namespace game::fuse {

Forecast forecast(const World& world, std::optional<Point> extra_cell) {
    struct Blast {
        Point at;
        int reach;
        int depth;
    };
    std::vector<Point> unlit;
    for (const Bomb& bomb : world.bombs) {
        unlit.push_back(bomb.at());
    }
    if (extra_cell) {
        unlit.push_back(middle_of(*extra_cell));
    }
    Forecast result;
    if (unlit.empty()) {
        return result;
    }
    std::vector<Blast> blasts{{unlit.front(), bomb_reach, 1}};
    unlit.erase(unlit.begin());

    for (std::size_t next = 0; next < blasts.size(); ++next) {
        const Blast blast = blasts[next];
        result.chain.depth = blast.depth;
        for_cells_within(blast.at, blast.reach, [&](Point cell) {
            const Plot* const plot = world.plot_at[cell];
            if (!std::exchange(result.reached[cell], true) && plot != nullptr && plot->grown) {
                ++result.chain.removed;
                if (plot->plant == Plant::puffball) {
                    blasts.push_back({plot->at(), puffball_reach, blast.depth + 1});
                }
            }
        });
        std::erase_if(unlit, [&](Point bomb) {
            const bool lit = within(bomb, blast.at, blast.reach);
            if (lit) {
                blasts.push_back({bomb, bomb_reach, blast.depth + 1});
            }
            return lit;
        });
    }
    return result;
}

} // namespace game::fuse
