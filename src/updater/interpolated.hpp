#pragma once

// Frames and refreshes do not line up, so a position is drawn part of the way through its last
// move:
//
//     updater::Interpolated<float> x{loop, 0};
//     loop.add([&] { x.set(x.get() + 10); });   // or in a timer or a script
//     ...
//     draw_actor_at(x.drawn());

#include <updater/detail/driver.hpp>
#include <updater/schedule.hpp>

#include <cstdint>
#include <memory>
#include <type_traits>
#include <utility>

namespace updater {

namespace detail {

template <class T, class Share>
concept ScalesFromRight =
    requires(const T& value, Share share) { T(value + (value - value) * share); };
template <class T, class Share>
concept ScalesFromLeft =
    requires(const T& value, Share share) { T(value + share * (value - value)); };

} // namespace detail

/// A value that frames change and refreshes draw. Once its updater has gone, the value stands
/// still.
template <class T>
class Interpolated {
public:
    /// `loop` is the updater whose frames set the value, or any of its scopes.
    Interpolated(const Schedule& loop, T value)
        : driver_{detail::driver_of(loop)}, previous_(value), value_(std::move(value)) {}
    /// A copy of a value that no frame has set, such as a prefab, counts as newly made. A move
    /// copies too, so that what was moved from can still be used.
    Interpolated(const Interpolated& other)
        : driver_{other.driver_}, made_in_{other.set_in_ == 0 ? driver_->move() : other.made_in_},
          set_in_{other.set_in_}, previous_(other.previous_), value_(other.value_) {}
    Interpolated& operator=(const Interpolated&) = default;

    /// Moves to `value`. However often a frame calls this, one move is drawn. Outside the updater's
    /// frames, and in the frame that made this object, it is a teleport.
    void set(T value) {
        const std::uint64_t move = driver_->move();
        const bool begins_move = driver_->in_frame() && std::exchange(set_in_, move) != move;
        if (!driver_->in_frame() || move == made_in_) {
            previous_ = value;
        } else if (begins_move) {
            previous_ = value_;
        }
        value_ = std::move(value);
    }

    /// Jumps to `value`, with no move to draw.
    void teleport(T value) {
        previous_ = value;
        value_ = std::move(value);
    }

    const T& get() const { return value_; }

    /// Returns the value as it was when the last frame began. That is `get()` if the frame did not
    /// set the value, so what is held or has stopped stands still. The frames that an inner updater
    /// runs within one outer frame count as one.
    const T& previous() const {
        const bool is_moving = set_in_ == driver_->move() && !driver_->agenda().closed();
        return is_moving ? previous_ : value_;
    }

    /// Blends from `previous()` to `get()` by the updater's `alpha()`. `T` needs `+`, `-`, and `*`
    /// by a `double` or a `float`, on either side. An integer is blended as a `double`.
    auto drawn() const {
        const double alpha = driver_->alpha();
        const T& from = previous();
        if constexpr (std::is_integral_v<T>) {
            const auto start = static_cast<double>(from);
            return start + (static_cast<double>(value_) - start) * alpha;
        } else if constexpr (std::is_floating_point_v<T>) {
            return from + (value_ - from) * static_cast<T>(alpha);
        } else if constexpr (detail::ScalesFromRight<T, float>) {
            return T(from + (value_ - from) * static_cast<float>(alpha));
        } else if constexpr (detail::ScalesFromRight<T, double>) {
            return T(from + (value_ - from) * alpha);
        } else if constexpr (detail::ScalesFromLeft<T, float>) {
            return T(from + static_cast<float>(alpha) * (value_ - from));
        } else if constexpr (detail::ScalesFromLeft<T, double>) {
            return T(from + alpha * (value_ - from));
        } else {
            static_assert(std::is_arithmetic_v<T>,
                          "updater: drawn() needs +, - and * by a number. Blend other types "
                          "yourself, from previous(), get() and alpha()");
            return value_;
        }
    }

private:
    std::shared_ptr<const detail::Driver> driver_;
    // These are numbers of the driver's moves.
    std::uint64_t made_in_ = driver_->move();
    std::uint64_t set_in_ = 0;
    T previous_;
    T value_;
};

} // namespace updater
