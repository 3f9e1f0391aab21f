#pragma once

#include "demo/paint/geometry.hpp"
#include "demo/paint/palette.hpp"
#include "demo/paint/sprites.hpp"

#include <updater/sdl/font.hpp>
#include <updater/sdl/ptr.hpp>
#include <updater/sdl/reset_watch.hpp>

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace demo {

/// The smallest size of text that is still easy to read in a window of 640 by 360.
constexpr float small_text = 18;

enum class Align : std::uint8_t { left, centre, right };

/// Code is set in a monospaced font.
enum class Face : std::uint8_t { prose, code };

struct Pose {
    Color tint = palette::white;
    float degrees = 0;
    bool mirrored = false;
    /// The height divided by the width.
    float stretch = 1;
};

/// Draws on a page of 1280 by 720, fitted to the window. Text and pictures are rasterised for the
/// pixels that are really there, so they are sharp at any size.
class Canvas {
public:
    static constexpr Box page{0, 0, 1280, 720};

    explicit Canvas(SDL_Renderer* renderer) : renderer_{renderer}, sprites_{renderer} {}

    /// Fits the page to the window as it now is, and clears it.
    void begin();
    /// SDL only queues what is drawn. This hands it over, so that its cost can be measured.
    void flush() { SDL_RenderFlush(renderer_); }
    Vec to_page(SDL_FPoint pixel) const;

    void fill(Box box, Color color) { fill_pixels(to_pixels(box), color); }
    void panel(Box box, float radius, Color color);
    /// `name` must be a literal, since the cache keeps it.
    void sprite(std::string_view name, Vec centre, float size, const Pose& pose = {});
    /// Draws one line, whose middle is at the height of `at`, and returns its width.
    float text(std::string_view line, Vec at, float size, Color color, Align align = Align::left,
               Face face = Face::prose);
    float text_width(std::string_view line, float size, Face face = Face::prose);
    /// Stretches an image over `box`. The pixels come row by row, each as 0xRRGGBB.
    void bitmap(std::span<const std::uint32_t> pixels, game::Point size, Box box);

    /// Runs `draw` clipped to `box`, with the origin at its corner plus `shift`.
    template <class Draw>
    void inside(Box box, Vec shift, Draw draw) {
        const SDL_Rect outer_clip = clip_;
        clip_to(to_pixels(box));
        // Moving by whole pixels keeps the size of a cached picture, so it is not drawn again.
        const Vec move = (box.corner() + shift) * scale_;
        const Vec outer =
            std::exchange(origin_, origin_ + Vec{std::round(move.x), std::round(move.y)});
        draw();
        origin_ = outer;
        clip_to(outer_clip);
    }

    /// Shows in `box` what `draw` draws there, on an opaque background of ink. The picture is kept
    /// under `name`, which must be a literal, and `draw` runs again only when `content` changes.
    /// So `content` must differ whenever the picture would.
    void cached(std::string_view name, Box box, std::string_view content,
                const std::function<void()>& draw);

private:
    struct Layer {
        updater::sdl::Ptr<SDL_Texture> texture;
        game::Point size;
        std::string content;
    };

    SDL_Rect to_pixels(Box box) const;
    void clip_to(SDL_Rect rect);
    void clear();
    void fill_pixels(SDL_Rect rect, Color color);
    updater::sdl::Font& font(float size, Face face);

    SDL_Renderer* renderer_;
    float scale_ = 1;
    Vec origin_; // in pixels
    SDL_Rect clip_{};
    updater::sdl::ResetWatch resets_;
    Sprites sprites_;
    std::map<std::string_view, Layer> layers_;
    std::map<std::pair<int, Face>, updater::sdl::Font> fonts_;
    updater::sdl::Ptr<SDL_Texture> bitmap_;
    game::Point bitmap_size_;
};

} // namespace demo
