#pragma once

#include "demo/stage/scene.hpp"
#include "demo/fuse/store/challenge.hpp"
#include "demo/fuse/cue.hpp"
#include "demo/fuse/field/match.hpp"
#include "demo/fuse/input/pilot.hpp"
#include "demo/fuse/audio/speaker.hpp"
#include "demo/fuse/store/store.hpp"

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

namespace demo {

enum class ScreenId : std::uint8_t {
    title,
    map,
    intro,
    countdown,
    playing,
    paused,
    results,
    replay,
    scores,
    how_to_play,
    options,
    controls,
};

/// Who is playing the round that is in view.
enum class Driver : std::uint8_t { bot, player, replay };

/// All that Fuse's screens share: the round in view, the player's devices, and what is saved.
class Session {
public:
    /// The screens run on `scene_loop`, and each round on an updater of its own.
    Session(Stage& shared, const updater::Updater& scene_loop);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// The scene changes the screen once the current one's code has returned.
    void go(ScreenId screen) { wanted_screen = screen; }

    /// Lets a bot play behind the menus, unless one is doing so already.
    void show_bot();
    /// Sets out the garden of `challenge`, paused at its start.
    void set_out();
    /// Sets the garden out afresh, and goes to the countdown.
    void play();
    void play_score_attack();
    /// Goes back to the screen from which `challenge` was chosen.
    void leave_round();
    /// Reads `garden_file` anew, and goes to its introduction. Throws if it has a mistake.
    void open_garden_file();
    /// Goes to the replay screen, which leads back to `from`, or on to a try at `challenge`.
    void watch(game::fuse::Replay replay, ScreenId from);
    /// Sets out the replay that is being watched, at its start.
    void rewind();

    Match& match() { return *match_; }
    const Match& match() const { return *match_; }
    Driver driver() const { return driver_; }

    void sound(Cue cue, int step = 1);
    /// Saves the preferences and puts them into effect.
    void set_preferences(const game::fuse::Preferences& preferences);
    /// Reports a problem with a file, on the screen and on standard error.
    void tell(const std::string& problem);

    struct Viewing {
        game::fuse::Replay replay{};
        ScreenId from = ScreenId::title;
    };

    Stage& stage;
    const updater::Updater& loop;
    std::string notice;
    Store store;
    Pilot pilot;

    Challenge challenge;
    std::optional<std::filesystem::path> garden_file;
    /// The buttons that the round has been told are down.
    game::fuse::Buttons sent;
    /// What the last round that the player finished has earned.
    std::string verdict;
    Viewing viewing;

    std::optional<ScreenId> wanted_screen;
    /// Where each screen's cursor was left.
    std::map<ScreenId, std::size_t> places;
    std::size_t scores_page = 0;

private:
    template <class Setup>
    void start_match(const Setup& setup, Driver driver);
    bool audible() const;

    game::Random seeds_;
    std::optional<Speaker> speaker_;
    std::optional<Match> match_;
    Driver driver_ = Driver::player;
};

} // namespace demo
