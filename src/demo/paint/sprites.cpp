#include "demo/paint/sprites.hpp"

#include "demo/paint/picture.hpp"

#include <updater/sdl/error.hpp>

#include <algorithm>
#include <cmath>
#include <span>

namespace demo {
namespace {

using updater::sdl::own;

/// Beyond this many variants the cache starts afresh, so that animations cannot make it grow.
constexpr std::size_t most_variants = 2000;

/// Rounds an opacity to one of 16 levels, so that a sprite that fades needs few textures.
Uint8 in_levels(Uint8 opacity) {
    return static_cast<Uint8>((opacity + 8) / 17 * 17);
}

/// The surface must be in `SDL_PIXELFORMAT_RGBA32`, whose pixels are laid out as colours are.
std::span<Color> row_of(const SDL_Surface& surface, int y) {
    return {static_cast<Color*>(surface.pixels) + std::ptrdiff_t{y} * surface.pitch / 4,
            static_cast<std::size_t>(surface.w)};
}

void apply(Color tint, bool mirrored, const SDL_Surface& surface) {
    for (int y = 0; y < surface.h; ++y) {
        const std::span<Color> row = row_of(surface, y);
        for (Color& pixel : row) {
            for (const auto channel : {&Color::r, &Color::g, &Color::b, &Color::a}) {
                pixel.*channel = static_cast<Uint8>(pixel.*channel * tint.*channel / 255);
            }
        }
        if (mirrored) {
            std::reverse(row.begin(), row.end());
        }
    }
}

} // namespace

SDL_Texture* Sprites::exact(std::string_view name, game::Point size, Color tint, bool mirrored) {
    clear_if_lost_or_full();
    tint.a = in_levels(tint.a);
    const Uint32 rgba = Uint32{tint.r} << 24 | Uint32{tint.g} << 16 | Uint32{tint.b} << 8 | tint.a;
    Texture& texture = exact_[{name, size.x, size.y, rgba, mirrored}];
    if (!texture) {
        auto& square = squares_[{name, size.x}];
        if (!square) {
            square = rasterise(name, size.x);
        }
        const auto variant =
            own(SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGBA32),
                "cannot make a surface");
        const auto stretch = size.x == size.y ? &SDL_SoftStretch : &SDL_SoftStretchLinear;
        stretch(square.get(), nullptr, variant.get(), nullptr);
        apply(tint, mirrored, *variant);
        texture = upload(*variant);
    }
    return texture.get();
}

SDL_Texture* Sprites::scalable(std::string_view name, float pixels, Color tint) {
    constexpr float largest = 1024;
    clear_if_lost_or_full();
    const float half_octaves = std::ceil(2 * std::log2(std::min(pixels, largest)));
    const auto size = static_cast<int>(std::lround(std::exp2(half_octaves / 2)));
    Texture& texture = scalable_[{name, size}];
    if (!texture) {
        texture = upload(*rasterise(name, size));
    }
    SDL_SetTextureColorMod(texture.get(), tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(texture.get(), tint.a);
    return texture.get();
}

void Sprites::clear() {
    squares_.clear();
    exact_.clear();
    scalable_.clear();
}

void Sprites::clear_if_lost_or_full() {
    if (resets_.textures_lost() || exact_.size() > most_variants) {
        clear();
    }
}

/// SDL's software renderer has a fast way to blend only when the texture's channels are in the same
/// order as the window's.
Sprites::Texture Sprites::upload(SDL_Surface& surface) const {
    const auto argb = own(SDL_ConvertSurfaceFormat(&surface, SDL_PIXELFORMAT_ARGB8888, 0),
                          "cannot make a surface");
    Texture texture =
        own(SDL_CreateTextureFromSurface(renderer_, argb.get()), "cannot make a texture");
    SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear);
    return texture;
}

} // namespace demo
