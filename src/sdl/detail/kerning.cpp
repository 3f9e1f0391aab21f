#include <updater/sdl/detail/kerning.hpp>

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

namespace updater::sdl::detail {
namespace {

/// The zero-width non-joiner keeps two characters from forming a ligature, but not from kerning.
constexpr char32_t non_joiner = 0x200C;

bool shapes_text() {
    int major = 0;
    int minor = 0;
    int patch = 0;
    TTF_GetHarfBuzzVersion(&major, &minor, &patch);
    return major != 0;
}

/// Measures from where the pen starts, and so leaves out what hangs over to the left of that.
int width_from_pen(TTF_Font* font, const std::u32string& text) {
    int width = 0;
    int left_edge = 0;
    char* const utf8 = SDL_iconv_string("UTF-8", utf32, reinterpret_cast<const char*>(text.c_str()),
                                        (text.size() + 1) * sizeof(char32_t));
    TTF_SizeUTF8(font, utf8, &width, nullptr);
    SDL_free(utf8);
    TTF_GlyphMetrics32(font, text.front(), &left_edge, nullptr, nullptr, nullptr, nullptr);
    return width + std::min(left_edge, 0);
}

int measure(TTF_Font* font, char32_t left, char32_t right) {
    if (!shapes_text()) {
        return TTF_GetFontKerningSizeGlyphs32(font, left, right);
    }
    int advance = 0;
    TTF_GlyphMetrics32(font, left, nullptr, nullptr, nullptr, nullptr, &advance);
    return width_from_pen(font, {left, non_joiner, right}) - advance -
           width_from_pen(font, {right});
}

} // namespace

Kerning::Kerning(Ptr<TTF_Font> ruler, int pixel_size)
    : ruler_{std::move(ruler)}, scale_{1.0 * pixel_size / ruler_size} {}

int Kerning::between(char32_t left, char32_t right) {
    const auto is_text = [](Uint32 code) { return code >= ' ' && code != replacement_character; };
    if (!is_text(left) || !is_text(right)) {
        return 0;
    }
    const auto [entry, is_new] = known_.try_emplace(Uint64{left} << 32 | right);
    if (is_new) {
        entry->second = static_cast<int>(std::lround(measure(ruler_.get(), left, right) * scale_));
    }
    return entry->second;
}

} // namespace updater::sdl::detail
