#include "demo/fuse/field/rings.hpp"

#include <vector>

namespace demo::field {
namespace {

bool shows(const Ring& ring, game::Point at) {
    using namespace game::fuse;
    return ring.shelter == nullptr || (on_grid(at) && (*ring.shelter)[at] != Ground::hedge &&
                                       in_sight(*ring.shelter, cell_under(ring.centre), at));
}

std::vector<Vec> points_on(const Ring& ring, float gap) {
    const float count = 4 * std::ceil(std::numbers::pi_v<float> * ring.radius / gap / 2);
    std::vector<Vec> points;
    for (int index = 0; real(index) < count * ring.part; ++index) {
        const Vec at = ring.centre + heading(real(index) / count - 0.25F) * ring.radius;
        if (shaken_view.contains(at) && shows(ring, cell_under(at))) {
            points.push_back(at);
        }
    }
    return points;
}

} // namespace

void draw_solid(Canvas& canvas, const Ring& ring) {
    const std::vector<Vec> points = points_on(ring, ring.width * 0.3F);
    for (const Vec at : points) {
        canvas.sprite("disc", at, ring.width, {.tint = palette::ink});
    }
    for (const Vec at : points) {
        canvas.sprite("disc", at, ring.width / 2, {.tint = ring.color});
    }
}

void draw_dotted(Canvas& canvas, const Ring& ring) {
    for (const Vec at : points_on(ring, ring.width * 1.35F)) {
        canvas.sprite("bead", at, ring.width, {.tint = ring.color});
    }
}

/// It is filled in strips, whose steps the ring's line will hide.
void draw_disc(Canvas& canvas, const Ring& ring) {
    constexpr float strip = cell / 11;
    const auto first = static_cast<int>(std::floor((ring.centre.y - ring.radius) / strip));
    for (int row = first; real(row) * strip < ring.centre.y + ring.radius; ++row) {
        const float y = (real(row) + 0.5F) * strip;
        const float rise = y - ring.centre.y;
        const float half = std::sqrt(std::max(ring.radius * ring.radius - rise * rise, 0.0F));
        const float right = ring.centre.x + half;
        float left = ring.centre.x - half;
        for (game::Point at = cell_under({left, y}); left < right; ++at.x) {
            const float end = std::min(real(at.x + 1) * cell, right);
            if (end - left > 2 && shows(ring, at)) {
                canvas.fill({left, y - strip / 2, end - left, strip}, ring.color);
            }
            left = end;
        }
    }
}

} // namespace demo::field
