#include "demo/fuse/screens/session.hpp"

#include <iostream>
#include <random>

namespace demo {

Session::Session(Stage& shared, const updater::Updater& scene_loop,
                 const std::optional<std::filesystem::path>& data_dir)
    : stage{shared}, loop{scene_loop},
      store{data_dir, [this](const std::string& problem) { tell(problem); }},
      pilot{Devices{!stage.headless}, {store.preferences().keys, store.preferences().pad}},
      seeds_{stage.seed.value_or(std::random_device{}())}, speaker_{!stage.headless} {}

void Session::sound(const Sound::Source& source, int step) {
    speaker_.play({source, step}, store.preferences().mute ? 0 : store.preferences().volume);
}

void Session::tell(const std::string& problem) {
    notice = files::printable(problem, 1000);
    std::cerr << "updater-demo: " << notice << '\n';
}

} // namespace demo
