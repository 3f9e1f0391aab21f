#pragma once

// For the libraries' own sources. In a public header, a game's exception flags would change it.

#include <cstdio>
#include <cstdlib>

namespace updater::detail {

/// Throws; or, in a build without exceptions, prints the message and aborts.
template <class Error>
[[noreturn]] void raise(const char* message) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    throw Error{message};
#else
    std::fprintf(stderr, "%s\n", message);
    std::abort();
#endif
}

} // namespace updater::detail
