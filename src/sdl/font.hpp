#pragma once

#include <updater/sdl/error.hpp>
#include <updater/sdl/ptr.hpp>

#include <cstddef>
#include <memory>
#include <span>
#include <string_view>

namespace updater::sdl {

/// A font at one size, for one renderer. Each glyph is rasterised once, and again only if the
/// render device is reset. A font draws single lines of UTF-8.
class Font {
public:
    /// `file` is the content of a TrueType or OpenType file, and must outlive the font.
    Font(SDL_Renderer* renderer, std::span<const unsigned char> file, int pixel_size);
    Font(Font&&) noexcept;
    Font& operator=(Font&&) noexcept;
    ~Font();

    /// Draws a line with its top left corner at `at`. All lengths are in the renderer's pixels.
    void draw(std::string_view text, SDL_Point at, SDL_Color color);
    int width(std::string_view text);
    int height() const;

    /// How many glyphs have been rasterised so far.
    std::size_t rasterised() const;

private:
    class Glyphs;

    std::unique_ptr<Glyphs> glyphs_;
};

} // namespace updater::sdl
