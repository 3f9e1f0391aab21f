#pragma once

// Updater's rule, in plain C++. This header needs nothing else, so it can be copied into any game.
// Call `refresh` once for each picture that the game shows:
//
//     PlainLoop loop;
//     loop.add([&] { actor.x += 10; });
//     while (open) {
//         loop.refresh(seconds_since_the_last_picture());
//         draw_and_show_a_picture();
//     }

#include <algorithm>
#include <deque>
#include <functional>
#include <utility>

struct PlainLoop {
    struct Entry {
        int id;
        std::function<void()> call;
        bool removed = false;
    };

    std::deque<Entry> list;
    int last_id = 0;
    double wait = 0; // The seconds until the next frame. Below zero, that frame is late.

    double fps = 30; // It may change at any time, and must be above zero.
    bool paused = false;
    long long frame = 0; // The number of frames that have run.
    double time = 0;     // Their total length, in seconds.

    int add(std::function<void()> function) {
        // The list is a std::deque<Entry>, which can grow
        // without moving the function that is running.
        list.push_back({++last_id, std::move(function)});
        return last_id;
    }

    void remove(int id) {
        for (Entry& entry : list) {
            if (entry.id == id) {
                entry.removed = true; // Mark.
            }
        }
    }

    void refresh(double seconds_passed) {
        wait -= paused ? 0 : seconds_passed;
        wait = std::max(wait, -0.25); // Owe 0.25 s at most.
        while (wait < 0 && !paused) {
            wait += 1.0 / fps; // This keeps the lateness.
            run_frame();
        }
    }

    void run_frame() {
        ++frame;
        time += 1.0 / fps;
        run_list();
    }

    void run_list() {
        const std::size_t count = list.size(); // New ones wait a frame.
        for (std::size_t i = 0; i < count; ++i) {
            if (!list[i].removed) {
                list[i].call();
            }
        }
        std::erase_if(list, [](Entry& e) { return e.removed; }); // Sweep.
    }
};
