if(NOT TARGET Catch2::Catch2)
    find_package(Catch2 QUIET)
endif()
updater_require(Catch2::Catch2 catch2 UPDATER_BUILD_TESTS)
include(${Catch2_DIR}/Catch.cmake)
find_package(Threads REQUIRED)

# Test code compiles much faster at a low level of optimisation. What it tests keeps its own level.
if(NOT MSVC)
    add_compile_options($<$<NOT:$<CONFIG:Debug>>:-O1>)
endif()

# Every test program shares this one main function and this one precompiled header.
add_library(test-support STATIC support/catch_main.cpp support/precompiled.cpp)
target_include_directories(test-support PUBLIC .)
target_compile_definitions(test-support PUBLIC SDL_MAIN_HANDLED)
target_link_libraries(test-support PUBLIC updater::updater Catch2::Catch2 Threads::Threads)
target_precompile_headers(test-support PRIVATE ${UPDATER_STANDARD_HEADERS} support/catch.hpp)
set_source_files_properties(support/catch_main.cpp PROPERTIES
    SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

# Builds the current folder's *_test.cpp into FOLDER-tests, and tells CTest of each test case.
#
# LINK names the libraries under test. TAGS names those of these two tags that the folder uses:
#     slow    A test case that takes more than about a second.
#     timed   A test case that measures real time, and so must have the machine to itself.
# Both get the label "slow", which `./dev test` leaves out and `./dev check` runs.
function(updater_add_tests)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "LINK;TAGS")
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
    add_executable(${folder}-tests ${sources})
    target_link_libraries(${folder}-tests PRIVATE test-support ${arg_LINK})
    target_precompile_headers(${folder}-tests REUSE_FROM test-support)

    set(quick "~[.]")
    foreach(tag IN LISTS arg_TAGS)
        string(APPEND quick "~[${tag}]")
        string(COMPARE EQUAL ${tag} timed alone)
        catch_discover_tests(${folder}-tests TEST_SPEC "[${tag}]" TEST_PREFIX ${folder}/
            PROPERTIES LABELS slow RUN_SERIAL ${alone} SKIP_REGULAR_EXPRESSION Skipped:)
    endforeach()
    catch_discover_tests(${folder}-tests TEST_SPEC ${quick} TEST_PREFIX ${folder}/
        PROPERTIES SKIP_REGULAR_EXPRESSION Skipped:)
endfunction()

set(example_replay UPDATER_EXAMPLE_REPLAY="${PROJECT_SOURCE_DIR}/assets/example.replay")

add_subdirectory(updater)
add_subdirectory(files)
add_subdirectory(game)
add_subdirectory(docs)
if(UPDATER_BUILD_DEMO)
    add_subdirectory(sdl)
    add_subdirectory(demo)
endif()
if(UPDATER_BUILD_DEMO AND UNIX)
    add_subdirectory(e2e)
endif()
if(TARGET example-sdl2 AND UNIX)
    add_subdirectory(examples)
endif()
add_subdirectory(released)
if(UPDATER_INSTALL AND UNIX AND NOT CMAKE_CROSSCOMPILING)
    add_subdirectory(package)
endif()
if(UPDATER_BUILD_DEMO AND WIN32 AND CMAKE_CROSSCOMPILING)
    add_subdirectory(windows)
endif()
