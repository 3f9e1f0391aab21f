#include "demo/fuse/input/bindings.hpp"
#include "game/random.hpp"
#include "support/catch.hpp"

#include <algorithm>

using namespace demo;

namespace {

constexpr Control space = Control::key(SDL_SCANCODE_SPACE);
constexpr Control key_e = Control::key(SDL_SCANCODE_E);
constexpr Control key_j = Control::key(SDL_SCANCODE_J);

Bindings saved_and_loaded(const Bindings& bindings) {
    const game::fuse::Preferences saved = bindings.saved_in({});
    return {saved.keys, saved.pad};
}

bool have_same_controls(const Bindings& one, const Bindings& other) {
    return std::ranges::all_of(rebindable_actions, [&](Action action) {
        return one.controls(action, Device::keyboard) == other.controls(action, Device::keyboard) &&
               one.controls(action, Device::pad) == other.controls(action, Device::pad);
    });
}

} // namespace

TEST_CASE("binding a key that is in use swaps the two, so that no action loses its key") {
    Bindings bindings;
    CHECK(bindings.bind(Action::bomb, 0, key_e) == Bindings::Outcome::done);
    CHECK(bindings.in_round(key_e) == Action::bomb);
    CHECK(bindings.in_round(space) == Action::bubble);
}

TEST_CASE("an action's last key can be neither taken nor cleared") {
    Bindings bindings;
    CHECK(bindings.bind(Action::bomb, 1, key_e) == Bindings::Outcome::needed);
    CHECK(bindings.clear(Action::bubble, Device::keyboard, 0) == Bindings::Outcome::needed);
    CHECK(bindings.in_round(key_e) == Action::bubble);

    CHECK(bindings.bind(Action::bubble, 1, key_j) == Bindings::Outcome::done);
    CHECK(bindings.clear(Action::bubble, Device::keyboard, 0) == Bindings::Outcome::done);
    CHECK_FALSE(bindings.in_round(key_e));
    CHECK(bindings.in_round(key_j) == Action::bubble);
}

TEST_CASE("no binding changes the keys that work the menus") {
    Bindings bindings;
    CHECK(bindings.bind(Action::bomb, 0, Control::key(SDL_SCANCODE_ESCAPE)) ==
          Bindings::Outcome::reserved);
    const Control enter = Control::key(SDL_SCANCODE_RETURN);
    CHECK(bindings.bind(Action::restart, 0, enter) == Bindings::Outcome::done);
    CHECK(bindings.in_round(enter) == Action::restart);
    CHECK(bindings.in_menu(enter) == Action::choose);
}

TEST_CASE("every key, button and half of an axis comes back from its saved name") {
    std::vector<Control> controls;
    for (int code = SDL_SCANCODE_A; code <= SDL_SCANCODE_KP_PERIOD; ++code) {
        controls.push_back({Control::Kind::key, code});
    }
    for (int code = 0; code < SDL_CONTROLLER_BUTTON_MAX; ++code) {
        controls.push_back({Control::Kind::button, code});
    }
    for (int code = 0; code < SDL_CONTROLLER_AXIS_MAX; ++code) {
        controls.push_back({Control::Kind::axis_minus, code});
        controls.push_back({Control::Kind::axis_plus, code});
    }
    for (const Control control : controls) {
        INFO(name_of(control));
        Bindings bindings;
        if (bindings.bind(Action::slow, 0, control) == Bindings::Outcome::done) {
            const Bindings loaded = saved_and_loaded(bindings);
            CHECK(loaded.in_round(control) == Action::slow);
            CHECK(have_same_controls(loaded, bindings));
        }
    }
}

TEST_CASE("saved names that mean nothing leave the standard controls") {
    const Bindings bindings{{{"bomb", {"No such key", "Escape"}}, {"dance", {"E"}}},
                            {{"bomb", {"+"}}}};
    CHECK(bindings.in_round(space) == Action::bomb);
    CHECK(bindings.in_round(key_e) == Action::bubble);
    CHECK(bindings.in_round(Control::button(SDL_CONTROLLER_BUTTON_A)) == Action::bomb);
}

TEST_CASE("an action whose only key a file gives to another gets one that is spare") {
    const Bindings bindings{{{"bomb", {"E"}}}, {{"bomb", {"start"}}}};
    CHECK(bindings.in_round(key_e) == Action::bomb);
    CHECK(bindings.in_round(space) == Action::bubble);
    CHECK(bindings.controls(Action::pause, Device::pad).size() == 1);
}

TEST_CASE("a key that SDL has no name for can be bound, and is kept") {
    constexpr Control iso_key = Control::key(SDL_SCANCODE_NONUSBACKSLASH);
    Bindings bindings;
    CHECK(bindings.bind(Action::bomb, 0, iso_key) == Bindings::Outcome::done);
    CHECK(saved_and_loaded(bindings).in_round(iso_key) == Action::bomb);
    CHECK_FALSE(label_of(iso_key).empty());
}

TEST_CASE("only the action that was rebound is saved") {
    Bindings bindings;
    bindings.bind(Action::bomb, 0, key_j);
    CHECK(bindings.saved_in({}) == game::fuse::Preferences{.keys = {{"bomb", {"J"}}}});
}

TEST_CASE("after any series of rebindings, what is saved gives the same controls") {
    constexpr std::array keys{SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_UP, SDL_SCANCODE_SPACE,
                              SDL_SCANCODE_E, SDL_SCANCODE_P, SDL_SCANCODE_J};
    game::Random random{1};
    for (int series = 0; series < 20; ++series) {
        game::fuse::Preferences saved{.keys = {{"bomb", {"E"}}}};
        Bindings bindings{saved.keys, saved.pad};
        for (int change = 0; change < 8; ++change) {
            const Action action = random.pick(rebindable_actions);
            const std::size_t slot = random.next() % 2;
            bindings.bind(action, slot, Control::key(random.pick(keys)));
            saved = bindings.saved_in(saved);
            REQUIRE(have_same_controls({saved.keys, saved.pad}, bindings));
        }
    }
}
