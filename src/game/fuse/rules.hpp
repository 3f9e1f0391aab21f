#pragma once

#include "game/point.hpp"

#include <array>
#include <cstdint>

namespace game::fuse {

constexpr int fps = 60;

/// Positions are in units. The field is a grid of cells, and things grow in their middles.
constexpr int units_per_pixel = 16;
constexpr int cell_size = 48 * units_per_pixel;
constexpr Point grid{26, 12};

/// The time scale during slow motion. It changes how often frames run, and not what they do.
constexpr double slow_scale = 0.4;

enum class Creature : std::uint8_t { snail, beetle, frog };

/// Every number that decides how a round plays out. Speeds are in units a frame, and reaches in
/// units. The defaults are rules 1.
///
/// A replay names the version that it was played by, so released rules never change. To retune the
/// game, add a version.
struct Rules {
    int version = 1;

    /// The length of a round that has no garden.
    int round_frames = 60 * fps;

    int player_speed = 68;
    int slow_motion_speed = 68;
    /// How many bombs may be out at once.
    int max_bombs = 3;
    int fuse_frames = 150;
    /// What a bite or a bomb's blast takes off the clock.
    int penalty_frames = 3 * fps;
    /// After a penalty, the player is safe for this long.
    int guard_frames = 100;

    /// A bomb reaches the eight cells around it, and a puffball the four beside it.
    int bomb_reach = cell_size * 3 / 2;
    int puffball_reach = cell_size * 6 / 5;
    /// The time from one link of a chain to the next.
    int link_frames = 6;
    /// Zero means that nothing grows back.
    int regrow_frames = 11 * fps;
    /// A chain counts a pest as this many flowers.
    int pest_worth = 3;
    /// The world stops for a moment at every so many links.
    int hit_stop_depth = 10;
    int hit_stop_frames = 6;

    /// The meter counts frames of slow motion.
    int full_meter = 120;
    int starting_meter = 60;
    int meter_per_removed = 2;

    int bubble_reach = cell_size * 5 / 2;
    int bubble_frames = 3 * fps;
    int bubble_cooldown_frames = 10 * fps;

    /// A pest is harmless while it digs itself out.
    int burrow_frames = 60;
    int touch_reach = cell_size * 11 / 20;
    int snail_speed = 11;
    int snail_chew_ms = 1000;
    int beetle_speed = 27;
    int frog_speed = 36;
    /// With no bomb to chase, a frog strolls after the player until it is this near.
    int frog_stroll_speed = 18;
    int frog_stroll_reach = 4 * cell_size;
    int frog_rest_ms = 2000;
    int kick_speed = 128;
    int kick_cells = 4;

    struct Habits {
        /// A pest has to dig itself out before it acts. Otherwise it is in view from the start.
        bool burrow = true;
        /// Pests walk from cell to cell, round hedges and ponds. Otherwise they go straight.
        bool find_paths = false;
        bool snails_eat_only_daisies = false;
        bool beetles_leave_after_a_bite = true;
        /// A friendly frog sits on its lily pad, and blasts do not harm it.
        bool frogs_are_friends = false;

        friend constexpr bool operator==(Habits, Habits) = default;
    } habits{};

    /// Waves of pests come only in a round that has no garden.
    int first_wave_ms = 5000;
    int between_waves_ms = 10'000;
    int between_pests_ms = 300;
    int pests_in_first_wave = 2;
    int more_pests_each_wave = 1;
    int max_pests = 12;
    /// Pests come in this order, over and over.
    std::array<Creature, 3> pest_order{Creature::snail, Creature::beetle, Creature::frog};
    /// No pest comes up within this distance of the player.
    int spawn_clearance = 6 * cell_size;

    /// Beds are laid out at random in a round that has no garden. Their lengths are in cells.
    int shortest_bed = 6;
    int longest_bed = 9;
    int bed_tries = 400;
    /// The chance that a bed turns at a cell is the first of these in the second.
    int bed_turns = 3;
    int bed_turns_out_of = 10;
    /// No bed comes within this many cells of where the player starts.
    int start_clearance = 1;

    /// These concern what only gardens have, so rules 1 have no use for them.
    struct GardenRules {
        /// The player is a square to hedges and ponds. This is half of its side.
        int player_half_width = 0;
        /// How long a gourd swells before it bursts.
        int gourd_frames = 0;
        int gourd_reach = 0;
        /// What the pickups add.
        int pickup_reach = 0;
        int pickup_frames = 0;
    } garden{};
};

/// The rules of Score attack.
inline constexpr Rules rules_1{};

/// The rules of the gardens. Nothing grows back, slow motion does not slow the player, and a
/// kicked bomb slides until something stops it. The player can plan round the pests, which are in
/// view from the start and cannot spoil a chain.
inline constexpr Rules rules_2{.version = 2,
                               .slow_motion_speed = 170,
                               .max_bombs = 99,
                               .regrow_frames = 0,
                               .starting_meter = 120,
                               .bubble_cooldown_frames = 6 * fps,
                               .kick_speed = 192,
                               .kick_cells = grid.x,
                               .habits = {.burrow = false,
                                          .find_paths = true,
                                          .snails_eat_only_daisies = true,
                                          .beetles_leave_after_a_bite = false,
                                          .frogs_are_friends = true},
                               .garden = {.player_half_width = cell_size / 4,
                                          .gourd_frames = 2 * fps,
                                          .gourd_reach = cell_size * 3 / 2,
                                          .pickup_reach = cell_size,
                                          .pickup_frames = 10 * fps}};

/// Null if this game does not know the version.
constexpr const Rules* find_rules(int version) {
    return version == 1 ? &rules_1 : version == 2 ? &rules_2 : nullptr;
}

} // namespace game::fuse
