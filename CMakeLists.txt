cmake_minimum_required(VERSION 3.22)
project(updater VERSION 0.3.0 LANGUAGES CXX
    DESCRIPTION "A fixed-rate update loop for games, driven by the display's refresh")

option(UPDATER_BUILD_DEMO "Build the demo" ${PROJECT_IS_TOP_LEVEL})
option(UPDATER_BUILD_EXAMPLES "Build the examples" ${PROJECT_IS_TOP_LEVEL})
option(UPDATER_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(UPDATER_BUILD_BENCH "Build the benchmarks" OFF)
option(UPDATER_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    endif()
    set(CMAKE_CXX_STANDARD 20)
    set(CMAKE_CXX_EXTENSIONS OFF)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    include(cmake/warnings.cmake)
endif()

include(GNUInstallDirs)
include(cmake/dependencies.cmake)
include(cmake/library.cmake)

# The game, the demo and the tests precompile these, which is most of what they have to read.
set(UPDATER_STANDARD_HEADERS <algorithm> <array> <chrono> <cmath> <coroutine> <deque> <filesystem>
    <fstream> <functional> <list> <map> <memory> <mutex> <optional> <random> <sstream> <string>
    <variant> <vector>)

add_subdirectory(src/updater)

updater_find_sdl_and_ttf()
if(TARGET SDL2::SDL2)
    add_subdirectory(src/sdl)
else()
    message(STATUS "There is no updater::sdl, because ${UPDATER_SDL_IS_MISSING}")
endif()
if(UPDATER_BUILD_DEMO OR UPDATER_BUILD_TESTS)
    add_subdirectory(src/files)
    add_subdirectory(src/game)
endif()
if(UPDATER_BUILD_DEMO)
    add_subdirectory(src/demo)
endif()
if(UPDATER_BUILD_EXAMPLES)
    add_subdirectory(src/examples)
endif()
if(UPDATER_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(UPDATER_BUILD_BENCH)
    add_subdirectory(tests/bench)
    if(UPDATER_LIBCXX)
        set_property(TARGET updater-bench PROPERTY CXX_LINKER_LAUNCHER ${CMAKE_COMMAND} -E true)
        # Boost 1.74 would otherwise use names that libc++ has removed.
        target_compile_definitions(updater-bench PRIVATE
            BOOST_ASIO_HAS_STD_INVOKE_RESULT BOOST_NO_CXX98_FUNCTION_BASE)
    endif()
endif()
if(UPDATER_INSTALL)
    include(cmake/packaging.cmake)
endif()
