#include "demo/fuse/screens/session.hpp"

#include "files/streams.hpp"
#include "game/fuse/formats/garden_file.hpp"

#include <iostream>
#include <random>

namespace demo {

Session::Session(Stage& shared, const updater::Updater& scene_loop)
    : stage{shared}, loop{scene_loop},
      store{stage.options.data_dir, [this](const std::string& problem) { tell(problem); }},
      pilot{Devices{!stage.options.headless}, {store.preferences().keys, store.preferences().pad}},
      seeds_{stage.options.seed.value_or(std::random_device{}())} {
    if (!stage.options.headless) {
        speaker_.emplace().set_volume(store.preferences().volume);
    }
}

template <class Setup>
void Session::start_match(const Setup& setup, Driver driver) {
    driver_ = driver;
    match_.emplace(stage.source, stage.settings.smoothing, setup, [this](const auto& happening) {
        if (audible() && driver_ != Driver::bot) {
            speaker_->play(happening);
        }
    });
}

void Session::show_bot() {
    if (driver_ != Driver::bot || match_->round().over()) {
        start_match(seeds_.next(), Driver::bot);
        match_->hand_to_bot();
    }
}

void Session::set_out() {
    if (challenge.garden) {
        start_match(*challenge.garden, Driver::player);
    } else {
        start_match(challenge.seed, Driver::player);
    }
    match_->loop().pause();
    sent = {};
}

void Session::play() {
    notice.clear();
    set_out();
    go(ScreenId::countdown);
}

void Session::play_score_attack() {
    challenge = {.seed = stage.options.seed.value_or(seeds_.next())};
    play();
}

void Session::leave_round() {
    go(challenge.kind == Challenge::Kind::built_in ? ScreenId::map : ScreenId::title);
}

void Session::open_garden_file() {
    const auto read = [this](std::istream& text) {
        return game::fuse::read_garden(text, to_utf8(garden_file->stem()));
    };
    challenge = {.kind = Challenge::Kind::custom, .garden = read_file(*garden_file, read)};
    notice.clear();
    // Without a window nobody can put the introduction aside, and a screenshot should show the
    // garden.
    if (stage.options.headless) {
        set_out();
    }
    go(stage.options.headless ? ScreenId::playing : ScreenId::intro);
}

void Session::watch(game::fuse::Replay replay, ScreenId from) {
    viewing = {std::move(replay), from};
    go(ScreenId::replay);
}

void Session::rewind() {
    start_match(viewing.replay, Driver::replay);
}

void Session::sound(Cue cue, int step) {
    if (audible()) {
        speaker_->play(cue, step);
    }
}

void Session::set_preferences(const game::fuse::Preferences& preferences) {
    store.set_preferences(preferences);
    if (speaker_) {
        speaker_->set_volume(preferences.volume);
    }
}

void Session::tell(const std::string& problem) {
    std::cerr << "updater-demo: " << problem << '\n';
    notice = problem;
}

bool Session::audible() const {
    return speaker_ && !store.preferences().mute;
}

} // namespace demo
