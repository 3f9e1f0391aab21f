#pragma once

// This header is for the libraries' own sources. In a public header, a game's exception flags would
// change what these functions do.

#include <cstdio>
#include <cstdlib>
#include <exception>

namespace updater::detail {

/// Throws. In a build without exceptions, it prints the message and aborts.
template <class Error>
[[noreturn]] void raise(const char* message) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    throw Error{message};
#else
    std::fprintf(stderr, "%s\n", message);
    std::abort();
#endif
}

/// Calls `action`, and returns what it throws, if anything.
template <class Action>
std::exception_ptr attempt(Action action) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    try {
        action();
    } catch (...) {
        return std::current_exception();
    }
#else
    action();
#endif
    return nullptr;
}

} // namespace updater::detail
