#pragma once

#include "game/bomb/cast.hpp"
#include "game/random.hpp"

#include <updater/updater.hpp>

#include <array>
#include <cstdint>
#include <optional>

namespace game {

/// The lawn of the Bomb scene. Every actor has its own function, and a blast removes dozens in
/// mid-frame.
///
/// The list holds the actors from left to right, with a keeper at each end. A bomb that is about to
/// go off takes its place in the middle of its victims. So every blast removes something behind
/// itself in the list, and has survivors on both sides for a bad list to harm.
class Lawn {
public:
    static constexpr Point size{1248, 264};
    static constexpr Point centre{size.x / 2, size.y / 2};
    static constexpr int blast_radius = 132;
    static constexpr int fuse_frames = 60;
    static constexpr int smoke_frames = 45;
    static constexpr int scorch_frames = 240;

    /// A frame in which a bomb removed something, as each of the three lists runs it.
    struct Blast {
        std::int64_t frame = 0;
        /// They are in the order of `list_kinds`.
        std::array<bomb::Recording, bomb::list_kinds.size()> recordings{};

        const bomb::Recording& on(bomb::ListKind kind) const {
            return recordings.at(static_cast<std::size_t>(kind));
        }
    };

    Lawn(updater::Updater& loop, std::uint32_t seed);

    /// Without a place, the first bomb falls in the middle, and later ones on a flower. Nothing is
    /// dropped while 40 bombs are burning.
    void drop_bomb(std::optional<Point> at = {});
    /// Drops one now, and another every few seconds.
    void keep_dropping_bombs();
    /// Moves every actor to a list of this kind, and undoes the harm that the last list did.
    void use_list(bomb::ListKind kind);

    bomb::ListKind list() const { return cast_->kind(); }
    const std::vector<bomb::Actor>& actors() const { return cast_->actors(); }
    const std::optional<Blast>& last_blast() const { return last_blast_; }

private:
    void close_frame(const updater::Frame& frame);
    void after_blast(const bomb::Recording& live, std::int64_t frame);
    void set_off_bombs_near(Point blast);
    void regrow_later(const bomb::Actor& victim);
    void arm(bomb::Actor bomb);

    updater::Updater& loop_;
    Random random_;
    std::optional<bomb::Cast> cast_;
    updater::MemberScope scope_;
    std::optional<Blast> last_blast_;
};

} // namespace game
