#include <updater/sdl/font.hpp>

#include <algorithm>
#include <atomic>
#include <bit>
#include <unordered_map>

namespace updater::sdl {
namespace {

constexpr Uint32 replacement_character = 0xFFFD;

/// Takes one code point off the front of `text`.
Uint32 take_code_point(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    const int length = std::countl_one(lead);
    if (length == 0) {
        return lead;
    }
    if (length == 1 || length > 4) {
        return replacement_character;
    }
    Uint32 code = lead & (0x7FU >> length);
    for (int i = 1; i < length; ++i) {
        if (text.empty() || (text.front() & 0xC0) != 0x80) {
            return replacement_character;
        }
        code = code << 6 | (static_cast<unsigned char>(text.front()) & 0x3FU);
        text.remove_prefix(1);
    }
    return code;
}

/// SDL_ttf counts its users, so each font can be one.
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
    Ptr<SDL_Texture> texture; // null for one that has no picture
    SDL_Rect box{};           // from the pen
    int advance = 0;
};

} // namespace

class Font::Glyphs {
public:
    Glyphs(SDL_Renderer* target, std::span<const unsigned char> file, int pixel_size)
        : renderer{target} {
        SDL_RWops* const stream = SDL_RWFromConstMem(file.data(), static_cast<int>(file.size()));
        font = own(TTF_OpenFontRW(stream, 1, pixel_size), "cannot read the font");
        TTF_SetFontHinting(font.get(), TTF_HINTING_LIGHT);
        SDL_AddEventWatch(&watch, this);
    }
    Glyphs(const Glyphs&) = delete;
    Glyphs& operator=(const Glyphs&) = delete;
    ~Glyphs() { SDL_DelEventWatch(&watch, this); }

    /// Calls `place(glyph, x)` for each, and returns the width of the whole.
    template <class Place>
    int lay_out(std::string_view text, Place place) {
        if (lost_.exchange(false)) {
            cache_.clear();
        }
        int pen = 0;
        for (Uint32 previous = 0; !text.empty();) {
            const Uint32 code = take_code_point(text);
            pen += previous != 0 ? TTF_GetFontKerningSizeGlyphs32(font.get(), previous, code) : 0;
            const Glyph& glyph = find(code);
            place(glyph, pen);
            pen += glyph.advance;
            previous = code;
        }
        return pen;
    }

    TtfUser ttf;
    SDL_Renderer* renderer;
    Ptr<TTF_Font> font;
    std::size_t rasterised = 0;

private:
    /// SDL may call this from any thread that pushes an event.
    static int watch(void* self, SDL_Event* event) {
        if (event->type == SDL_RENDER_DEVICE_RESET || event->type == SDL_RENDER_TARGETS_RESET) {
            static_cast<Glyphs*>(self)->lost_ = true;
        }
        return 0;
    }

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
    std::atomic<bool> lost_{false};
};

Font::Font(SDL_Renderer* renderer, std::span<const unsigned char> file, int pixel_size)
    : glyphs_{std::make_unique<Glyphs>(renderer, file, pixel_size)} {}

Font::Font(Font&&) noexcept = default;
Font& Font::operator=(Font&&) noexcept = default;
Font::~Font() = default;

void Font::draw(std::string_view text, SDL_Point at, SDL_Color color) {
    glyphs_->lay_out(text, [&](const Glyph& glyph, int x) {
        if (SDL_Texture* const texture = glyph.texture.get()) {
            const SDL_Rect to{at.x + x + glyph.box.x, at.y, glyph.box.w, glyph.box.h};
            SDL_SetTextureColorMod(texture, color.r, color.g, color.b);
            SDL_SetTextureAlphaMod(texture, color.a);
            SDL_RenderCopy(glyphs_->renderer, texture, nullptr, &to);
        }
    });
}

int Font::width(std::string_view text) {
    return glyphs_->lay_out(text, [](const Glyph&, int) {});
}

int Font::height() const {
    return TTF_FontHeight(glyphs_->font.get());
}

std::size_t Font::rasterised() const {
    return glyphs_->rasterised;
}

} // namespace updater::sdl
