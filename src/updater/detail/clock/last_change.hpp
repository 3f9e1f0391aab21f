#pragma once

#include <array>
#include <cstdint>

namespace updater::detail {

/// The last frame that a rewind cannot undo, and the first cause of that in the frame.
class LastChange {
public:
    /// `cause` is the file of an origin, or with no line it is a phrase.
    void note(std::int64_t frame, const char* cause, std::uint32_t line) {
        if (frame != frame_) [[unlikely]] {
            replace(frame, cause, line);
        }
    }
    /// Throws if there was a change in a later frame than this.
    void require_none_after(std::int64_t frame) const;

private:
    void replace(std::int64_t frame, const char* cause, std::uint32_t line);

    std::int64_t frame_ = 0;
    std::uint32_t line_ = 0;
    /// The end of the cause. It is a copy, since an origin may lie in a library that is unloaded.
    std::array<char, 68> cause_{};
};

} // namespace updater::detail
