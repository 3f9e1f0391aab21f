// Rules 1 are frozen. This file holds their values a second time, on purpose.

#include "game/fuse/formats/replay_file.hpp"
#include "game/fuse/round.hpp"
#include "support/catch.hpp"

#include <filesystem>
#include <fstream>
#include <vector>

using namespace game::fuse;

namespace {

struct Field {
    const char* name;
    int Rules::*member;
    int released;
    /// A value that someone who was retuning the game might try.
    int retuned;
    /// False if no released replay depends on the field, so that only its value here guards it.
    bool reached = true;
};

// A cell is 768 units wide.
constexpr auto fields = std::to_array<Field>({
    {"version", &Rules::version, 1, 2},
    {"round_frames", &Rules::round_frames, 3600, 3601},
    {"player_speed", &Rules::player_speed, 68, 69},
    {"slow_motion_speed", &Rules::slow_motion_speed, 68, 69},
    {"max_bombs", &Rules::max_bombs, 3, 4},
    {"fuse_frames", &Rules::fuse_frames, 150, 151},
    {"penalty_frames", &Rules::penalty_frames, 180, 181},
    {"guard_frames", &Rules::guard_frames, 100, 40},
    {"bomb_reach", &Rules::bomb_reach, 1152, 1200},
    {"puffball_reach", &Rules::puffball_reach, 921, 1000},
    {"link_frames", &Rules::link_frames, 6, 7},
    {"regrow_frames", &Rules::regrow_frames, 660, 661},
    {"pest_worth", &Rules::pest_worth, 3, 4},
    {"hit_stop_depth", &Rules::hit_stop_depth, 10, 11},
    {"hit_stop_frames", &Rules::hit_stop_frames, 6, 7},
    {"full_meter", &Rules::full_meter, 120, 121},
    {"starting_meter", &Rules::starting_meter, 60, 61},
    {"meter_per_removed", &Rules::meter_per_removed, 2, 3},
    {"bubble_reach", &Rules::bubble_reach, 1920, 4 * 768},
    {"bubble_frames", &Rules::bubble_frames, 180, 181},
    {"bubble_cooldown_frames", &Rules::bubble_cooldown_frames, 600, 360},
    {"burrow_frames", &Rules::burrow_frames, 60, 61},
    {"touch_reach", &Rules::touch_reach, 422, 450},
    {"snail_speed", &Rules::snail_speed, 11, 12},
    {"snail_chew_ms", &Rules::snail_chew_ms, 1000, 1100},
    {"beetle_speed", &Rules::beetle_speed, 27, 28},
    {"frog_speed", &Rules::frog_speed, 36, 37},
    {"frog_stroll_speed", &Rules::frog_stroll_speed, 18, 19},
    {"frog_stroll_reach", &Rules::frog_stroll_reach, 3072, 3200},
    {"frog_rest_ms", &Rules::frog_rest_ms, 2000, 2100},
    {"kick_speed", &Rules::kick_speed, 128, 129},
    {"kick_cells", &Rules::kick_cells, 4, 5},
    {"first_wave_ms", &Rules::first_wave_ms, 5000, 5100},
    {"between_waves_ms", &Rules::between_waves_ms, 10'000, 10'100},
    {"between_pests_ms", &Rules::between_pests_ms, 300, 400},
    {"pests_in_first_wave", &Rules::pests_in_first_wave, 2, 3},
    {"more_pests_each_wave", &Rules::more_pests_each_wave, 1, 2},
    {"max_pests", &Rules::max_pests, 12, 11, false},
    {"spawn_clearance", &Rules::spawn_clearance, 4608, 7 * 768},
    {"shortest_bed", &Rules::shortest_bed, 6, 7},
    {"longest_bed", &Rules::longest_bed, 9, 10},
    {"bed_tries", &Rules::bed_tries, 400, 401},
    {"bed_turns", &Rules::bed_turns, 3, 4},
    {"bed_turns_out_of", &Rules::bed_turns_out_of, 10, 11},
    {"start_clearance", &Rules::start_clearance, 1, 2},
});

// The room of three more `int`s is taken by `pest_order` and `habits`, with their padding.
static_assert(sizeof(Rules) == (fields.size() + 3) * sizeof(int) + sizeof(Rules::GardenRules),
              "a new field of Rules needs a row in the table above");

std::vector<Replay> released_replays() {
    std::vector<Replay> replays;
    for (const auto& entry : std::filesystem::directory_iterator{UPDATER_RELEASED "/0.1"}) {
        if (entry.path().extension() == ".replay") {
            std::ifstream file{entry.path(), std::ios::binary};
            replays.push_back(read_replay(file));
        }
    }
    return replays;
}

bool all_still_play(const std::vector<Replay>& replays, const Rules& rules) {
    return std::ranges::all_of(replays, [&](const Replay& replay) {
        updater::FrameSource display;
        updater::Updater loop{display};
        Round round{loop, replay.seed, rules};
        round.input().play(replay.input);
        loop.pause();
        while (!round.over()) {
            loop.step();
        }
        return round.replay() == replay;
    });
}

} // namespace

TEST_CASE("every field of rules 1 has the value that was released") {
    for (const Field& field : fields) {
        CAPTURE(field.name);
        CHECK(rules_1.*field.member == field.released);
    }
    CHECK(rules_1.pest_order == std::array{Creature::snail, Creature::beetle, Creature::frog});
    CHECK(rules_1.habits == Rules::Habits{true, false, false, true, false});
    CHECK(rules_1.garden.player_half_width == 0);
}

TEST_CASE("changing any one field of rules 1 makes a released replay fail") {
    const std::vector<Replay> replays = released_replays();
    REQUIRE(replays.size() == 9);
    REQUIRE(all_still_play(replays, rules_1));
    for (const Field& field : fields) {
        CAPTURE(field.name);
        Rules rules = rules_1;
        rules.*field.member = field.retuned;
        CHECK(all_still_play(replays, rules) != field.reached);
    }
    using Habits = Rules::Habits;
    for (const auto habit : {&Habits::burrow, &Habits::find_paths, &Habits::snails_eat_only_daisies,
                             &Habits::beetles_leave_after_a_bite, &Habits::frogs_are_friends}) {
        Rules rules = rules_1;
        rules.habits.*habit = !(rules.habits.*habit);
        CHECK_FALSE(all_still_play(replays, rules));
    }
    Rules rules = rules_1;
    std::ranges::reverse(rules.pest_order);
    CHECK_FALSE(all_still_play(replays, rules));
}
