#pragma once

#include <updater/sdl/ptr.hpp>

#include <stdexcept>

namespace updater::sdl {

/// An SDL call failed. The message says what was being done, and gives SDL's reason.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// There is no display to open a window on.
class NoDisplay : public Error {
public:
    using Error::Error;
};

namespace detail {
[[noreturn]] void throw_error(const char* failure);
[[noreturn]] void throw_no_display();
} // namespace detail

/// Takes what an SDL call made, and throws an `Error` that begins with `failure` if `made` is null.
template <class Object>
Ptr<Object> own(Object* made, const char* failure) {
    if (made == nullptr) {
        detail::throw_error(failure);
    }
    return Ptr<Object>{made};
}

} // namespace updater::sdl
