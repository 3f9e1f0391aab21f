#pragma once

#include "demo/paint/palette.hpp"
#include "game/point.hpp"

#include <updater/sdl/ptr.hpp>
#include <updater/sdl/reset_watch.hpp>

#include <map>
#include <string_view>
#include <tuple>

namespace demo {

/// Turns the pictures in assets/ into textures, and keeps them. A texture is good until the next
/// call. Names must be literals, since they are kept too.
class Sprites {
public:
    /// Up to this many pixels across, it is cheap enough to keep a texture for every size.
    static constexpr float largest_exact = 96;

    explicit Sprites(SDL_Renderer* renderer) : renderer_{renderer} {}

    /// Returns a texture that already has the size, tint and direction asked for. Without a GPU,
    /// copying one as it is costs a fraction of what scaling, tinting or flipping it would.
    SDL_Texture* exact(std::string_view name, game::Point size, Color tint, bool mirrored = false);
    /// Returns a square texture at least `pixels` across, for the renderer to scale. Sizes go up in
    /// half octaves, so a sprite that grows is rasterised a few times and not in every frame.
    SDL_Texture* scalable(std::string_view name, float pixels, Color tint);

    void clear();

private:
    using Texture = updater::sdl::Ptr<SDL_Texture>;
    /// A name, a width, a height, a tint as 0xRRGGBBAA, and whether it is mirrored.
    using Variant = std::tuple<std::string_view, int, int, Uint32, bool>;

    void clear_if_lost_or_full();
    Texture upload(SDL_Surface& surface) const;

    SDL_Renderer* renderer_;
    updater::sdl::ResetWatch resets_;
    std::map<std::pair<std::string_view, int>, updater::sdl::Ptr<SDL_Surface>> squares_;
    std::map<Variant, Texture> exact_;
    std::map<std::pair<std::string_view, int>, Texture> scalable_;
};

} // namespace demo
