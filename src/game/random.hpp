#pragma once

#include <cstdint>
#include <random>

namespace game {

/// The same numbers with every compiler: the standard fixes the engine's output, though not that of
/// its distributions. Draw one number a statement, since the order of arguments is not fixed
/// either.
class Random {
public:
    explicit Random(std::uint32_t seed) : engine_{seed} {}

    std::uint32_t next() { return static_cast<std::uint32_t>(engine_()); }
    /// From 0 to `limit` - 1.
    int below(int limit) { return static_cast<int>(next() % static_cast<std::uint32_t>(limit)); }
    /// Both ends included.
    int between(int low, int high) { return low + below(high - low + 1); }

    template <class Items>
    auto& pick(Items& items) {
        return items[next() % items.size()];
    }

private:
    std::mt19937 engine_;
};

} // namespace game
