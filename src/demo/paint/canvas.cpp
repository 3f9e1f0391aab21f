#include "demo/paint/canvas.hpp"

#include "demo/paint/assets.hpp"

#include <algorithm>
#include <cmath>

namespace demo {
namespace {

using updater::sdl::own;

int nearest(float value) {
    return static_cast<int>(std::lround(value));
}

} // namespace

void Canvas::begin() {
    game::Point pixels;
    SDL_GetRendererOutputSize(renderer_, &pixels.x, &pixels.y);
    const Vec output = to_vec({std::max(pixels.x, 1), std::max(pixels.y, 1)});
    const float scale = std::min(output.x / page.w, output.y / page.h);
    if (std::exchange(scale_, scale) != scale) {
        sprites_.clear();
        layers_.clear();
        fonts_.clear();
    }
    origin_ = to_vec(to_point((output - Vec{page.w, page.h} * scale_) * 0.5F));

    clear();
    flush(); // After a resize, Direct3D 9 resets its device only when it next has work to do.
    if (resets_.textures_lost()) {
        layers_.clear();
        bitmap_.reset();
    }
    clip_to(to_pixels(page));
}

Vec Canvas::to_page(SDL_FPoint pixel) const {
    return (Vec{pixel.x, pixel.y} - origin_) * (1 / scale_);
}

/// A panel is three rectangles and four quarters of a disc. None overlaps another, so the colour
/// can be translucent.
void Canvas::panel(Box box, float radius, Color color) {
    const auto [x, y, w, h] = to_pixels(box);
    const int r = std::min({nearest(radius * scale_), w / 2, h / 2});
    fill_pixels({x + r, y, w - 2 * r, r}, color);
    fill_pixels({x, y + r, w, h - 2 * r}, color);
    fill_pixels({x + r, y + h - r, w - 2 * r, r}, color);
    for (int corner = 0; corner < 4 && r > 0; ++corner) {
        const SDL_Rect from{corner % 2 * r, corner / 2 * r, r, r};
        const SDL_Rect to{x + corner % 2 * (w - r), y + corner / 2 * (h - r), r, r};
        SDL_RenderCopy(renderer_, sprites_.exact("disc", {2 * r, 2 * r}, color), &from, &to);
    }
}

void Canvas::sprite(std::string_view name, Vec centre, float size, const Pose& pose) {
    const Vec pixels{std::round(size * scale_), std::round(size * pose.stretch * scale_)};
    if (pixels.x < 1 || pixels.y < 1 || pose.tint.a == 0) {
        return;
    }
    const Box box = Box::around(origin_ + centre * scale_, pixels);
    const SDL_FRect to{box.x, box.y, box.w, box.h};
    const bool small = pixels.x <= Sprites::largest_exact && pixels.y <= Sprites::largest_exact;
    SDL_Texture* const texture =
        small ? sprites_.exact(name, to_point(pixels), pose.tint, pose.mirrored)
              : sprites_.scalable(name, pixels.x, pose.tint);
    SDL_RenderCopyExF(renderer_, texture, nullptr, &to, pose.degrees, nullptr,
                      pose.mirrored && !small ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

float Canvas::text(std::string_view line, Vec at, float size, Color color, Align align, Face face) {
    const float width = text_width(line, size, face);
    at.x -= align == Align::left ? 0 : align == Align::centre ? width / 2 : width;
    const Vec pixel = origin_ + at * scale_;
    updater::sdl::Font& glyphs = font(size, face);
    glyphs.draw(line, {nearest(pixel.x), nearest(pixel.y - real(glyphs.height()) / 2)}, color);
    return width;
}

float Canvas::text_width(std::string_view line, float size, Face face) {
    return real(font(size, face).width(line)) / scale_;
}

void Canvas::bitmap(std::span<const std::uint32_t> pixels, game::Point size, Box box) {
    if (!bitmap_ || bitmap_size_ != size) {
        bitmap_size_ = size;
        bitmap_ = own(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888,
                                        SDL_TEXTUREACCESS_STREAMING, size.x, size.y),
                      "cannot make a texture");
        SDL_SetTextureScaleMode(bitmap_.get(), SDL_ScaleModeLinear);
    }
    SDL_UpdateTexture(bitmap_.get(), nullptr, pixels.data(), size.x * 4);
    const SDL_Rect to = to_pixels(box);
    SDL_RenderCopy(renderer_, bitmap_.get(), nullptr, &to);
}

void Canvas::cached(std::string_view name, Box box, std::string_view content,
                    const std::function<void()>& draw) {
    const SDL_Rect to = to_pixels(box);
    Layer& layer = layers_[name];
    const bool is_new = layer.size != game::Point{to.w, to.h};
    if (is_new) {
        layer.texture = own(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888,
                                              SDL_TEXTUREACCESS_TARGET, to.w, to.h),
                            "cannot make a texture");
        layer.size = {to.w, to.h};
    }
    if (is_new || layer.content != content) {
        layer.content = content;
        SDL_Texture* const outer_target = SDL_GetRenderTarget(renderer_);
        const SDL_Rect outer_clip = clip_;
        const Vec outer_origin = std::exchange(origin_, origin_ - to_vec({to.x, to.y}));
        SDL_SetRenderTarget(renderer_, layer.texture.get());
        clip_to({0, 0, to.w, to.h});
        clear();
        draw();
        SDL_SetRenderTarget(renderer_, outer_target);
        origin_ = outer_origin;
        clip_to(outer_clip);
    }
    SDL_RenderCopy(renderer_, layer.texture.get(), nullptr, &to);
}

/// Rounds the edges, not the size, so that boxes that touch on the page touch in pixels.
SDL_Rect Canvas::to_pixels(Box box) const {
    const Vec from = origin_ + box.corner() * scale_;
    const Vec to = origin_ + Vec{box.right(), box.bottom()} * scale_;
    return {nearest(from.x), nearest(from.y), std::max(nearest(to.x) - nearest(from.x), 1),
            std::max(nearest(to.y) - nearest(from.y), 1)};
}

void Canvas::clip_to(SDL_Rect rect) {
    clip_ = rect;
    SDL_RenderSetClipRect(renderer_, &clip_);
}

void Canvas::clear() {
    SDL_SetRenderDrawColor(renderer_, palette::ink.r, palette::ink.g, palette::ink.b, 255);
    SDL_RenderClear(renderer_);
}

void Canvas::fill_pixels(SDL_Rect rect, Color color) {
    if (rect.w > 0 && rect.h > 0) {
        // Blending what is opaque would cost a renderer without a GPU dearly.
        SDL_SetRenderDrawBlendMode(renderer_,
                                   color.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        SDL_SetRenderDrawColor(renderer_, color.r, color.g, color.b, color.a);
        SDL_RenderFillRect(renderer_, &rect);
    }
}

updater::sdl::Font& Canvas::font(float size, Face face) {
    const int pixels = std::max(nearest(size * scale_), 1);
    const auto file = asset(face == Face::code ? "code font" : "font");
    return fonts_.try_emplace({pixels, face}, renderer_, file, pixels).first->second;
}

} // namespace demo
