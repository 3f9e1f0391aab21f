#pragma once

#include <updater/sdl/ptr.hpp>

#include <SDL_ttf.h>

#include <unordered_map>

namespace updater::sdl::detail {

inline constexpr char32_t replacement_character = 0xFFFD;
/// SDL's name for the encoding of a `std::u32string`.
inline constexpr const char* utf32 = SDL_BYTEORDER == SDL_LIL_ENDIAN ? "UCS-4LE" : "UCS-4BE";

/// Finds how much closer or further apart a font wants two characters. Many fonts, Inter among
/// them, keep their kerning in a table which SDL_ttf reads only to lay out a whole string. So each
/// pair is measured as a string, once.
class Kerning {
public:
    /// Pairs are measured at this size, at which rounding to whole pixels does no harm.
    static constexpr int ruler_size = 512;

    /// `ruler` is the font at `ruler_size`, and `pixel_size` is the size that is drawn.
    Kerning(Ptr<TTF_Font> ruler, int pixel_size);

    /// Returns the pixels to add to the left character's advance.
    int between(char32_t left, char32_t right);

private:
    Ptr<TTF_Font> ruler_;
    double scale_;
    std::unordered_map<Uint64, int> known_;
};

} // namespace updater::sdl::detail
