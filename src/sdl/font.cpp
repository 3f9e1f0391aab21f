#include <updater/sdl/font.hpp>

#include <updater/sdl/detail/kerning.hpp>
#include <updater/sdl/reset_watch.hpp>

#include <SDL_ttf.h>

#include <algorithm>
#include <string>
#include <unordered_map>
#include <utility>

namespace updater::sdl {
namespace {

/// A byte that is not valid UTF-8 becomes a replacement character.
std::u32string decode(SDL_iconv_t converter, std::string_view text) {
    std::u32string codes(text.size(), detail::replacement_character);
    const char* in = text.data();
    std::size_t in_left = text.size();
    char* out = reinterpret_cast<char*>(codes.data());
    std::size_t out_left = codes.size() * sizeof(char32_t);
    while (in_left > 0) {
        SDL_iconv(converter, &in, &in_left, &out, &out_left);
        if (in_left > 0) { // SDL has stopped at a bad byte. `codes` has its replacement already.
            ++in;
            --in_left;
            out += sizeof(char32_t);
            out_left -= sizeof(char32_t);
        }
    }
    codes.resize(codes.size() - out_left / sizeof(char32_t));
    return codes;
}

Ptr<TTF_Font> open_font(std::span<const unsigned char> file, int pixel_size) {
    SDL_RWops* const stream = SDL_RWFromConstMem(file.data(), static_cast<int>(file.size()));
    return own(TTF_OpenFontRW(stream, 1, pixel_size), "cannot read the font");
}

} // namespace

class Font::Glyphs {
public:
    /// SDL_ttf counts how often it is started, so each font can start and stop it for itself.
    struct TtfUser {
        TtfUser() {
            if (TTF_Init() != 0) {
                detail::throw_error("cannot start SDL_ttf");
            }
        }
        TtfUser(const TtfUser&) = delete;
        TtfUser& operator=(const TtfUser&) = delete;
        ~TtfUser() { TTF_Quit(); }
    };

    struct Glyph {
        Ptr<SDL_Texture> texture; // It is null for a glyph that has no picture.
        SDL_Rect box{};           // Its position is relative to the pen.
        int advance = 0;
    };

    Glyphs(SDL_Renderer* target, std::span<const unsigned char> file, int pixel_size)
        : renderer{target}, font{open_font(file, pixel_size)},
          kerning_{open_font(file, detail::Kerning::ruler_size), pixel_size} {
        TTF_SetFontHinting(font.get(), TTF_HINTING_LIGHT);
    }

    /// Calls `place(glyph, x)` for each glyph, and returns the width of the line.
    template <class Place>
    int lay_out(std::string_view text, Place place) {
        if (resets_.textures_lost()) {
            cache_.clear();
        }
        int pen = 0;
        char32_t previous = 0;
        for (const char32_t code : decode(converter_.get(), text)) {
            pen += kerning_.between(std::exchange(previous, code), code);
            const Glyph& glyph = find(code);
            place(glyph, pen);
            pen += glyph.advance;
        }
        return pen;
    }

    TtfUser ttf;
    SDL_Renderer* renderer;
    Ptr<TTF_Font> font;
    std::size_t rasterised = 0;

private:
    const Glyph& find(Uint32 code) {
        const auto [entry, is_new] = cache_.try_emplace(code);
        Glyph& glyph = entry->second;
        if (!is_new) {
            return glyph;
        }
        ++rasterised;
        int left = 0;
        TTF_GlyphMetrics32(font.get(), code, &left, nullptr, nullptr, nullptr, &glyph.advance);
        const SDL_Color white{255, 255, 255, 255};
        if (const Ptr<SDL_Surface> image{TTF_RenderGlyph32_Blended(font.get(), code, white)}) {
            glyph.texture.reset(SDL_CreateTextureFromSurface(renderer, image.get()));
            glyph.box = {std::min(left, 0), 0, image->w, image->h};
        }
        return glyph;
    }

    std::unordered_map<Uint32, Glyph> cache_;
    std::unique_ptr<std::remove_pointer_t<SDL_iconv_t>, decltype(&SDL_iconv_close)> converter_{
        SDL_iconv_open(detail::utf32, "UTF-8"), &SDL_iconv_close};
    detail::Kerning kerning_;
    ResetWatch resets_;
};

Font::Font(SDL_Renderer* renderer, std::span<const unsigned char> file, int pixel_size)
    : glyphs_{std::make_unique<Glyphs>(renderer, file, pixel_size)} {}

Font::Font(Font&&) noexcept = default;
Font& Font::operator=(Font&&) noexcept = default;
Font::~Font() = default;

void Font::draw(std::string_view text, SDL_Point at, SDL_Color color) {
    glyphs_->lay_out(text, [&](const Glyphs::Glyph& glyph, int x) {
        if (SDL_Texture* const texture = glyph.texture.get()) {
            const SDL_Rect to{at.x + x + glyph.box.x, at.y, glyph.box.w, glyph.box.h};
            SDL_SetTextureColorMod(texture, color.r, color.g, color.b);
            SDL_SetTextureAlphaMod(texture, color.a);
            SDL_RenderCopy(glyphs_->renderer, texture, nullptr, &to);
        }
    });
}

int Font::width(std::string_view text) {
    return glyphs_->lay_out(text, [](const Glyphs::Glyph&, int) {});
}

int Font::height() const {
    return TTF_FontHeight(glyphs_->font.get());
}

std::size_t Font::rasterised() const {
    return glyphs_->rasterised;
}

} // namespace updater::sdl
