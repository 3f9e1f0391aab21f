# Compiles each installed public header alone, then all together without exceptions or RTTI, and
# then after the macros of Xlib and <windows.h>.

cmake_minimum_required(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/steps.cmake)
step(${CMAKE_COMMAND} --install ${BUILD} --prefix ${WORK} --component library)

file(GLOB headers RELATIVE ${WORK}/include
    ${WORK}/include/updater/*.hpp ${WORK}/include/updater/sdl/*.hpp)
expect("${headers}" "updater/updater.hpp")
list(FILTER SDL_INCLUDES EXCLUDE REGEX "^(/usr/include)?$")
list(TRANSFORM SDL_INCLUDES PREPEND -isystem)
set(compile ${CXX} -std=c++20 -fsyntax-only ${WARNINGS} -Werror -Iinclude ${SDL_INCLUDES})
foreach(header IN LISTS headers)
    file(WRITE ${WORK}/alone.cpp "#include <${header}>\n")
    file(APPEND ${WORK}/together.cpp "#include <${header}>\n")
    step(${compile} alone.cpp)
endforeach()
step(${compile} -fno-exceptions -fno-rtti together.cpp)

# g++ 12 is apt to warn of the library's coroutine that keeps a function's local lambda.
file(WRITE ${WORK}/tween.cpp "#include <updater/updater.hpp>
void fade(updater::Scope& scope, double& x) {
    auto step = [&](double t) { x = t; };
    scope.run(updater::during(updater::Frames{9}, step));
    scope.run(updater::first_of(updater::during(updater::Frames{9}, [&](double t) { x = t; })));
}")
step(${compile} tween.cpp)

# The standard headers come first, since libstdc++ would take `min` and `max` away again.
file(GLOB_RECURSE installed ${WORK}/include/*.hpp)
foreach(header IN LISTS installed)
    file(STRINGS ${header} lines REGEX "^#include <[a-z_]+>|no_unique_address")
    list(APPEND standard ${lines})
endforeach()
if(standard MATCHES no_unique_address)
    message(FATAL_ERROR "clang-cl would warn of [[no_unique_address]] in a game's files")
endif()
list(JOIN standard "\n" standard)
file(WRITE ${WORK}/late.cpp "${standard}
#if __has_include(<X11/Xutil.h>)
#include <X11/Xutil.h>
#endif
#define max(a, b) ((a) > (b) ? (a) : (b))
#define min(a, b) ((a) < (b) ? (a) : (b))
#define near
#define far
#define small char
#define interface struct
#include \"together.cpp\"
")
step(${compile} late.cpp)

file(REMOVE_RECURSE ${WORK})
