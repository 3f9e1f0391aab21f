#pragma once

namespace updater::sdl {

/// Tells the owner of some textures that the render device or its targets have been reset, which
/// loses their pictures. SDL's events say so too, but no event is delivered while a window is
/// dragged.
class ResetWatch {
public:
    /// Make it after the renderer.
    ResetWatch();

    /// Returns whether there has been a reset since the last call, or since the watch was made.
    bool textures_lost();

private:
    unsigned seen_;
};

} // namespace updater::sdl
