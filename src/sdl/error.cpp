#include <updater/sdl/error.hpp>

#include <updater/detail/support/raise.hpp>

#include <string>

namespace updater::sdl::detail {

void throw_error(const char* failure) {
    updater::detail::raise<Error>((std::string{failure} + ": " + SDL_GetError()).c_str());
}

void throw_no_display() {
    updater::detail::raise<NoDisplay>("there is no display to open a window on");
}

} // namespace updater::sdl::detail
