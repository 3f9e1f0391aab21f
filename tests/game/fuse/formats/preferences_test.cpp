#include "files/line_reader.hpp"
#include "game/fuse/formats/preferences.hpp"
#include "support/catch.hpp"
#include "support/texts.hpp"

#include <sstream>

using namespace game::fuse;

namespace {

Preferences options_from(const std::string& text) {
    std::istringstream stream{text};
    return read_options(stream);
}

Preferences settings_from(const std::string& text) {
    std::istringstream stream{text};
    return read_settings(stream);
}

const Preferences changed{.volume = 30,
                          .speed = 75,
                          .keys = {{"slow", {"Left Shift", "Keypad #"}}},
                          .pad = {{"bomb", {"a"}}}};
const std::string changed_text =
    "fuse-settings 2\nmute off\ncalm off\nvolume 30\nspeed 75\nkey slow Left Shift\n"
    "key slow Keypad <hash>\npad bomb a\nend\n";

} // namespace

TEST_CASE("options and settings read the same however they were saved") {
    CHECK(to_text(changed) == changed_text);
    for (const std::string& text : support::as_people_save(changed_text)) {
        CHECK(settings_from(text) == changed);
    }
    for (const std::string& text :
         support::as_people_save("fuse-options 1\nmute on\ncalm off\nend\n")) {
        CHECK(options_from(text) == Preferences{.mute = true});
    }
}

TEST_CASE("bad options and settings are refused, with the cause") {
    CHECK_THROWS_WITH(options_from("fuse-options 2\nend\n"), ContainsSubstring("newer"));
    CHECK_THROWS_WITH(options_from("fuse-options 1\nmute on\n"), ContainsSubstring("truncated"));
    CHECK_THROWS_WITH(settings_from("fuse-settings 0\nend"), ContainsSubstring("unknown"));
}

TEST_CASE("a setting that cannot be understood is set aside, and the others are read") {
    const std::string line = GENERATE("mute 7", "volume 101", "volume = 30", "speed 0", "key");
    CHECK(settings_from("fuse-settings 1\n" + line + "\ncalm on\nend") ==
          Preferences{.calm = true, .unknown = {line}});
}

TEST_CASE("mangled options and settings are refused, or can be saved again") {
    game::Random random{1};
    int refusals = 0;
    for (int i = 0; i < 4000; ++i) {
        try {
            if (i % 2 == 0) {
                options_from(support::mangled("fuse-options 1\nmute off\ncalm off\nend\n", random));
            } else {
                const Preferences accepted = settings_from(support::mangled(changed_text, random));
                REQUIRE(settings_from(to_text(accepted)) == accepted);
            }
        } catch (const files::FormatError&) {
            ++refusals;
        }
    }
    CHECK((refusals > 2000 && refusals < 3000));
}
