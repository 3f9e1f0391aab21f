#pragma once

#include <SDL_pixels.h>

#include <algorithm>
#include <cstdint>

namespace demo {

using Color = SDL_Color;

/// The pictures in assets/ use these too.
namespace palette {
constexpr Color ink{0x1D, 0x1B, 0x2E, 255};
constexpr Color slate{0x2C, 0x2A, 0x45, 255};
constexpr Color steel{0x48, 0x45, 0x6C, 255};
constexpr Color mist{0xAC, 0xA9, 0xC8, 255};
constexpr Color cream{0xFF, 0xF4, 0xDC, 255};
constexpr Color white{0xFF, 0xFF, 0xFF, 255};
constexpr Color lawn{0x3D, 0x7A, 0x5C, 255};
constexpr Color leaf{0x7F, 0xC9, 0x6B, 255};
constexpr Color soil{0x5A, 0x40, 0x38, 255};
constexpr Color sun{0xFF, 0xC8, 0x4A, 255};
constexpr Color coral{0xFF, 0x6F, 0x59, 255};
constexpr Color sky{0x5F, 0xC8, 0xE0, 255};
constexpr Color plum{0xB4, 0x8C, 0xF2, 255};
} // namespace palette

constexpr Color rgb(std::uint32_t hex) {
    return {static_cast<Uint8>(hex >> 16), static_cast<Uint8>(hex >> 8), static_cast<Uint8>(hex),
            255};
}

/// The colour that lies `part` of the way from one to the other.
constexpr Color blend(Color from, Color to, float part) {
    for (const auto channel : {&Color::r, &Color::g, &Color::b}) {
        const auto gap = static_cast<float>(to.*channel - from.*channel);
        from.*channel = static_cast<Uint8>(from.*channel + static_cast<int>(gap * part));
    }
    return from;
}

constexpr Color faded(Color color, float opacity) {
    color.a = static_cast<Uint8>(static_cast<float>(color.a) * std::clamp(opacity, 0.0F, 1.0F));
    return color;
}

} // namespace demo
