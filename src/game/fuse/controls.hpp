#pragma once

#include <updater/input_queue.hpp>

#include <array>
#include <bitset>
#include <cstdint>
#include <string_view>

namespace game::fuse {

enum class Button : std::uint8_t { left, right, up, down, bomb, slow, bubble };

/// In the order of `Button`.
constexpr std::array<std::string_view, 7> button_names{"left", "right", "up",    "down",
                                                       "bomb", "slow",  "bubble"};

struct Command {
    Button button;
    bool pressed;

    friend bool operator==(Command, Command) = default;
};

using Input = updater::InputQueue<Command>;

class Buttons {
public:
    bool operator[](Button button) const { return down_[static_cast<std::size_t>(button)]; }
    void set(Button button, bool down = true) { down_[static_cast<std::size_t>(button)] = down; }

    /// Pushes the commands that turn these buttons into `wanted`. What the queue refuses stays
    /// different, and so is tried again the next time.
    void change_to(Buttons wanted, Input& input, updater::TimePoint when) {
        for (std::size_t index = 0; index < down_.size(); ++index) {
            const Command command{static_cast<Button>(index), wanted.down_[index]};
            if (down_[index] != command.pressed && input.push(when, command)) {
                down_[index] = command.pressed;
            }
        }
    }

private:
    std::bitset<button_names.size()> down_;
};

} // namespace game::fuse
