#pragma once

// The runners of Race. The lesson shows their functions, so each is short and stands by itself.

namespace game {

struct Runner {
    void run_frame() {
        x += 10; // This is one frame of the game.
    }

    double x = 0;
};

struct TimerRunner : Runner {
    void refresh(double seconds_passed) {
        wait -= seconds_passed;
        if (wait < 0) {
            wait = 1.0 / fps; // This forgets the lateness.
            run_frame();
        }
    }

    double fps = 30;
    double wait = 0;
};

struct RefreshRunner : Runner {
    void refresh() {
        run_frame(); // It asks neither the clock nor the fps.
    }
};

struct BlendedRunner {
    void run_frame() {
        old_x = x;
        x += 10;
    }

    double where_to_draw(double alpha) const {
        // Between frames, alpha = 1 - wait * fps goes from 0 to 1.
        return old_x + (x - old_x) * alpha;
    }

    double old_x = 0;
    double x = 0;
};

} // namespace game
