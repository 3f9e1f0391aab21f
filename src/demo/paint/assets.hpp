#pragma once

#include <span>
#include <string_view>

namespace demo {

/// Returns a file that the build has embedded. `name` is "font", "code font", or the name of a
/// picture in assets/ without its folder or ending.
std::span<const unsigned char> asset(std::string_view name);

} // namespace demo
