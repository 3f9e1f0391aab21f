#include "demo/fuse/screens/session.hpp"

#include <random>

namespace demo {

Session::Session(Stage& shared, const updater::Updater& scene_loop, Store& shared_store)
    : stage{shared}, loop{scene_loop}, store{shared_store},
      pilot{Devices{!stage.headless}, {store.preferences().keys, store.preferences().pad}},
      seeds_{stage.seed.value_or(std::random_device{}())}, speaker_{!stage.headless} {
    if (const std::string names = unknown_names(store.preferences()); !names.empty()) {
        store.tell("settings.txt: these are not understood, and have no effect:" + names);
    }
}

void Session::sound(const Sound::Source& source, int step) {
    speaker_.play({source, step}, store.preferences().mute ? 0 : store.preferences().volume);
}

} // namespace demo
