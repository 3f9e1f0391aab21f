#pragma once

namespace updater {

/// Whether presenting a picture waits for the display. Timestamps alone cannot tell, since a game
/// under a frame limiter is as regular as a display.
enum class Sync {
    /// Nobody has found out yet. Time is not smoothed.
    unknown,
    /// Presents wait, so pictures are shown on the display's refreshes. Time is smoothed.
    on,
    /// Pictures are shown as soon as they are ready. Time is not smoothed.
    off,
};

} // namespace updater
