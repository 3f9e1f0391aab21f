# Flags for the project's own builds. A project that embeds Updater never reads this file.

option(UPDATER_WERROR "Treat warnings as errors" OFF)
set(UPDATER_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined")
option(UPDATER_LIBCXX "Have clang use libc++, as on macOS, where it is not the system's own" OFF)

if(MSVC)
    add_compile_options(/W4 /we4062 /utf-8 $<$<BOOL:${UPDATER_WERROR}>:/WX>)
else()
    set(UPDATER_WARNINGS -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow
        -Wold-style-cast -Woverloaded-virtual)
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12")
        list(APPEND UPDATER_WARNINGS -Wno-restrict) # it misfires on "text" + std::string
    endif()
    # A switch that misses a case is always an error, so that a new plant is handled everywhere.
    add_compile_options(${UPDATER_WARNINGS} -Werror=switch $<$<BOOL:${UPDATER_WERROR}>:-Werror>)
endif()

# SDL.h would bring in every processor's intrinsics, which take longer to read than SDL itself.
add_compile_definitions(SDL_DISABLE_IMMINTRIN_H)

# mingw's g++ assumes which registers an inline function leaves alone, although the linker may keep
# another file's copy of it. With files at different levels of optimisation, that breaks loops.
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    add_compile_options(-fno-ipa-ra)
endif()

if(UPDATER_SANITIZE)
    add_compile_options(-fsanitize=${UPDATER_SANITIZE} -fno-sanitize-recover=all -g1)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${UPDATER_SANITIZE})
endif()

# The system's C++ libraries cannot be linked with libc++. So the demo then takes fmt from its
# headers, and the benchmark is compiled but not linked.
if(UPDATER_LIBCXX)
    add_compile_options(-stdlib=libc++)
    add_link_options(-stdlib=libc++)
endif()
