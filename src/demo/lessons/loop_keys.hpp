#pragma once

#include "demo/stage/scene.hpp"
#include "demo/lessons/keys.hpp"

namespace demo {

/// The keys that every lesson has.
KeyTable loop_keys(Stage& stage, updater::Updater& loop, SceneId id);

/// Moves to the next of the rates that the number keys set, above or below the present one.
void step_preset_rate(updater::Updater& loop, bool up);

} // namespace demo
