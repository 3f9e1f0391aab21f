// The replays that earlier releases saved must play to the same scores and hashes for ever.

#include "game/fuse/formats/replay_file.hpp"
#include "game/fuse/round.hpp"
#include "support/catch.hpp"

#include <filesystem>
#include <fstream>
#include <string>

using namespace game::fuse;

TEST_CASE("every replay of release 0.1 plays to the score and hash in its name") {
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator{UPDATER_RELEASED "/0.1"}) {
        if (entry.path().extension() != ".replay") {
            continue;
        }
        CAPTURE(entry.path());
        std::ifstream file{entry.path(), std::ios::binary};
        const Replay played = play_through(read_replay(file));
        CHECK(std::to_string(played.score) + "-" + hash_text(played.hash) == entry.path().stem());
        ++count;
    }
    CHECK(count == 9);
}
