updater_require(SDL2::SDL2 libsdl2-dev UPDATER_BUILD_DEMO)
updater_require(SDL2_ttf::SDL2_ttf libsdl2-ttf-dev UPDATER_BUILD_DEMO)
updater_find_sdl(SDL2_image 2.0.2)
updater_require(SDL2_image::SDL2_image libsdl2-image-dev UPDATER_BUILD_DEMO)
find_package(CLI11 QUIET)
updater_require(CLI11::CLI11 libcli11-dev UPDATER_BUILD_DEMO)
updater_find_sdl(SDL2_mixer 2.0.2)
include(${PROJECT_SOURCE_DIR}/cmake/font.cmake)

set(assets ${PROJECT_SOURCE_DIR}/assets)
file(GLOB_RECURSE art CONFIGURE_DEPENDS ${assets}/*.svg)
add_custom_command(OUTPUT assets.cpp
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=assets.cpp -DFONT=${UPDATER_FONT}
        -DCODE_FONT=${UPDATER_CODE_FONT} "-DFILES=${art}" -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${art} ${UPDATER_FONT} ${UPDATER_CODE_FONT} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    VERBATIM)
# It is a library of its own, or the whole demo would wait for the others to be linked first.
add_library(updater-assets STATIC assets.cpp)
target_include_directories(updater-assets PRIVATE ..)
target_compile_options(updater-assets PRIVATE ${UPDATER_UNOPTIMISED})
target_compile_features(updater-assets PRIVATE cxx_std_20)

# The lessons show these files, which lessons/source.hpp holds as strings.
file(GLOB shown CONFIGURE_DEPENDS ../game/race/race.cpp ../game/race/runners.hpp
    ../game/bomb/*.cpp ../game/stress/*.cpp
    ../examples/first.cpp ../examples/plain_loop.hpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shown})
set(rows "")
foreach(file IN LISTS shown)
    cmake_path(GET file FILENAME name)
    file(READ ${file} text)
    string(APPEND rows "if (name == \"${name}\") return R\"source(${text})source\";\n")
endforeach()
file(CONFIGURE OUTPUT sources.inc CONTENT "@rows@" @ONLY)

# All but main, so that the tests can link to it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(updater-demo-parts STATIC ${sources})
target_link_libraries(updater-demo-parts
    PUBLIC updater-game updater::sdl updater-pace
    PRIVATE updater-assets SDL2_image::SDL2_image CLI11::CLI11)
target_include_directories(updater-demo-parts PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
target_compile_options(updater-demo-parts PRIVATE ${UPDATER_LIGHTLY_OPTIMISED})
updater_compile_quickly(updater-demo-parts fuse)
updater_precompile(updater-demo-parts PUBLIC <SDL.h>)
updater_keep_windows_apart(app/terminal.cpp)
set_source_files_properties(lessons/stress/stress_scene.cpp PROPERTIES
    COMPILE_OPTIONS ${UPDATER_FULLY_OPTIMISED})
set_source_files_properties(app/flags.cpp PROPERTIES
    COMPILE_OPTIONS ${UPDATER_UNOPTIMISED} # CLI11 is large, and runs once.
    COMPILE_DEFINITIONS UPDATER_VERSION="${PROJECT_VERSION}")
if(TARGET SDL2_mixer::SDL2_mixer)
    target_link_libraries(updater-demo-parts PRIVATE SDL2_mixer::SDL2_mixer)
    target_compile_definitions(updater-demo-parts PRIVATE UPDATER_HAS_MIXER)
else()
    message(STATUS "SDL2_mixer (libsdl2-mixer-dev) was not found, so the demo will be silent")
endif()

add_executable(updater-demo app/main.cpp)
target_link_libraries(updater-demo PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> updater-demo-parts)
target_compile_options(updater-demo PRIVATE ${UPDATER_UNOPTIMISED})
if(WIN32)
    enable_language(RC)
    configure_file(${assets}/windows/updater-demo.rc.in updater-demo.rc @ONLY)
    target_sources(updater-demo PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/updater-demo.rc)
    target_link_options(updater-demo PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/MANIFEST:NO>)
    set_target_properties(updater-demo PROPERTIES WIN32_EXECUTABLE ON) # See app/terminal.hpp.
endif()
