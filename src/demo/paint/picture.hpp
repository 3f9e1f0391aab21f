#pragma once

#include <updater/sdl/ptr.hpp>

#include <string>
#include <string_view>

namespace demo {

/// An SVG from the assets, as a square of so many pixels.
updater::sdl::Ptr<SDL_Surface> rasterise(std::string_view name, int pixels);

/// What the renderer has drawn and not yet presented, as the content of a PNG or a BMP file.
std::string capture(SDL_Renderer* renderer, bool as_bmp);

} // namespace demo
