#include <updater/detail/clock/last_change.hpp>

#include <updater/detail/support/fail.hpp>

#include <algorithm>
#include <cstring>
#include <string>

namespace updater::detail {

void LastChange::require_none_after(std::int64_t frame) const {
    if (frame_ > frame) {
        std::string cause = cause_.data();
        if (line_ != 0) {
            cause = "what happened to the timer, script or inner updater from " + cause + ':' +
                    std::to_string(line_);
        }
        throw_logic_error(("updater: rewind() cannot undo " + cause).c_str());
    }
}

void LastChange::replace(std::int64_t frame, const char* cause, std::uint32_t line) {
    frame_ = frame;
    line_ = line;
    const std::size_t size = std::strlen(cause) + 1;
    const std::size_t kept = std::min(size, cause_.size());
    std::memcpy(cause_.data(), cause + size - kept, kept);
}

} // namespace updater::detail
