if(NOT TARGET Catch2::Catch2)
    find_package(Catch2 QUIET)
endif()
updater_require(Catch2::Catch2 catch2 UPDATER_BUILD_TESTS)
include(${Catch2_DIR}/Catch.cmake)
find_package(Threads REQUIRED)

# Test code compiles much faster when it is not optimised. What it tests keeps its own level.
option(UPDATER_OPTIMISE_TESTS "Optimise the tests too, and so the library's templates" OFF)
if(UPDATER_OPTIMISE_TESTS)
    add_compile_options(${UPDATER_LIGHTLY_OPTIMISED})
else()
    add_compile_options(${UPDATER_UNOPTIMISED})
endif()

# g++ takes a file in a group for a header, and then warns of every local type that it uses.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
# An unoptimised group has more sections than an ordinary object file for Windows can hold.
add_compile_options($<$<BOOL:${MINGW}>:-Wa,-mbig-obj> $<$<BOOL:${MSVC}>:/bigobj>)

add_library(test-support INTERFACE)
target_include_directories(test-support INTERFACE .)
target_compile_definitions(test-support INTERFACE SDL_MAIN_HANDLED)
target_link_libraries(test-support INTERFACE updater::updater Threads::Threads)

updater_precompile(test-support INTERFACE support/catch.hpp)

# Catch2's main function is slow to compile, so it is taken ready-made where that can be linked.
if(TARGET Catch2::Catch2WithMain AND NOT UPDATER_LIBCXX AND CMAKE_SIZEOF_VOID_P EQUAL 8)
    target_link_libraries(test-support INTERFACE Catch2::Catch2WithMain)
else()
    add_library(test-main STATIC support/catch_main.cpp)
    target_link_libraries(test-main PUBLIC Catch2::Catch2)
    target_link_libraries(test-support INTERFACE test-main)
endif()

# Builds the current folder's *_test.cpp into FOLDER-tests, and tells CTest of each test case.
#
# LINK names the libraries under test, SOURCES any other files, and GROUPS the subfolders that are
# compiled apart. TAGS names those of these three tags that the folder uses, in this order:
#     slow    A test case that takes more than about a second.
#     timed   A test case that measures real time, and so must have the machine to itself.
#     window  A test case that opens a real window.
# The first two get the label "slow", which `./dev test` leaves out and `./dev check` runs. The
# third is its own label, which `./dev sanitize` leaves out.
function(updater_add_tests)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "LINK;SOURCES;GROUPS;TAGS")
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
    add_executable(${folder}-tests ${sources} ${arg_SOURCES})
    target_link_libraries(${folder}-tests PRIVATE test-support ${arg_LINK})
    updater_compile_quickly(${folder}-tests ${arg_GROUPS})
    add_dependencies(quick-tests ${folder}-tests)

    set(quick "~[.]")
    foreach(tag IN LISTS arg_TAGS)
        string(COMPARE EQUAL ${tag} timed alone)
        string(REPLACE timed slow label ${tag})
        catch_discover_tests(${folder}-tests TEST_SPEC "${quick}[${tag}]" TEST_PREFIX ${folder}/
            PROPERTIES LABELS ${label} RUN_SERIAL ${alone} SKIP_REGULAR_EXPRESSION Skipped:)
        string(APPEND quick "~[${tag}]")
    endforeach()
    catch_discover_tests(${folder}-tests TEST_SPEC ${quick} TEST_PREFIX ${folder}/
        PROPERTIES SKIP_REGULAR_EXPRESSION Skipped:)
endfunction()

# What `./dev test` builds. It leaves out the programs that only slow tests run.
add_custom_target(quick-tests)

set(example_replay UPDATER_EXAMPLE_REPLAY="${PROJECT_SOURCE_DIR}/assets/example.replay")

add_subdirectory(updater)
add_subdirectory(files)
add_subdirectory(game)
add_subdirectory(docs)
if(UPDATER_BUILD_DEMO)
    add_subdirectory(sdl)
    add_subdirectory(pace)
    add_subdirectory(demo)
endif()
if(UPDATER_BUILD_DEMO AND UNIX)
    add_subdirectory(e2e)
    add_subdirectory(desktops)
endif()
if(TARGET example-sdl2 AND UNIX)
    add_subdirectory(examples)
endif()
if(TARGET updater-sdl AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_subdirectory(unload)
endif()
add_subdirectory(released)
if(UPDATER_INSTALL AND UNIX AND NOT CMAKE_CROSSCOMPILING)
    add_subdirectory(package)
endif()
if(UPDATER_BUILD_DEMO AND WIN32 AND CMAKE_CROSSCOMPILING)
    add_subdirectory(windows)
endif()
if(UPDATER_LINT)
    add_subdirectory(lint)
endif()
