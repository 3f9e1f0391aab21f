#pragma once

#include "demo/paint/geometry.hpp"
#include "demo/paint/palette.hpp"

#include <updater/sdl/font.hpp>
#include <updater/sdl/ptr.hpp>

#include <cstdint>
#include <map>
#include <span>
#include <string_view>
#include <utility>

namespace demo {

enum class Align : std::uint8_t { left, centre, right };

struct Pose {
    Color tint = palette::white;
    float degrees = 0;
    bool mirrored = false;
    /// Height over width.
    float stretch = 1;
};

/// Draws on a page of 1280 by 720, fitted to the window. Text and pictures are rasterised for the
/// pixels that are really there, so they are sharp at any size.
class Canvas {
public:
    static constexpr Box page{0, 0, 1280, 720};

    explicit Canvas(SDL_Renderer* renderer) : renderer_{renderer} {}

    /// Fits the page to the window as it now is, and clears it.
    void begin();
    /// SDL only queues what is drawn. This hands it over, so that its cost can be measured.
    void flush() { SDL_RenderFlush(renderer_); }
    /// After the render device has been reset.
    void forget_textures();
    Vec to_page(SDL_FPoint pixel) const;

    void fill(Box box, Color color);
    void panel(Box box, float radius, Color color);
    /// `name` must be a literal, since the cache keeps it.
    void sprite(std::string_view name, Vec centre, float size, const Pose& pose = {});
    /// `at` is half way up the line. Returns the width.
    float text(std::string_view line, Vec at, float size, Color color, Align align = Align::left);
    float text_width(std::string_view line, float size);
    /// Rows of 0xRRGGBB.
    void bitmap(std::span<const std::uint32_t> pixels, game::Point size, Box box);

    /// Runs `draw` clipped to `box`, with the origin at its corner plus `shift`.
    template <class Draw>
    void inside(Box box, Vec shift, Draw draw) {
        const SDL_Rect clip = to_pixels(box);
        SDL_RenderSetClipRect(renderer_, &clip);
        const Vec outer = std::exchange(origin_, origin_ + (box.corner() + shift) * scale_);
        draw();
        origin_ = outer;
        clip_to_page();
    }

private:
    SDL_Rect to_pixels(Box box) const;
    void clip_to_page();
    void fill_pixels(SDL_Rect rect, Color color);
    SDL_Texture* texture(std::string_view name, int pixels, Color tint);
    updater::sdl::Font& font(float size);

    SDL_Renderer* renderer_;
    float scale_ = 1;
    Vec origin_; // in pixels
    std::map<std::pair<std::string_view, int>, updater::sdl::Ptr<SDL_Texture>> textures_;
    std::map<int, updater::sdl::Font> fonts_;
    updater::sdl::Ptr<SDL_Texture> bitmap_;
    game::Point bitmap_size_;
};

} // namespace demo
