updater_require(SDL2::SDL2 libsdl2-dev UPDATER_BUILD_DEMO)
updater_require(SDL2_ttf::SDL2_ttf libsdl2-ttf-dev UPDATER_BUILD_DEMO)
updater_find_sdl(SDL2_image 2.0.2)
updater_require(SDL2_image::SDL2_image libsdl2-image-dev UPDATER_BUILD_DEMO)
find_package(CLI11 QUIET)
updater_require(CLI11::CLI11 libcli11-dev UPDATER_BUILD_DEMO)
find_package(fmt QUIET)
updater_require(fmt::fmt libfmt-dev UPDATER_BUILD_DEMO)
updater_find_sdl(SDL2_mixer 2.0.2)
include(${PROJECT_SOURCE_DIR}/cmake/font.cmake)

set(assets ${PROJECT_SOURCE_DIR}/assets)
file(GLOB_RECURSE art CONFIGURE_DEPENDS ${assets}/*.svg)
add_custom_command(OUTPUT assets.cpp
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=assets.cpp -DFONT=${UPDATER_FONT} "-DFILES=${art}"
        -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${art} ${UPDATER_FONT} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    VERBATIM)

# All but main, so that the tests can link to it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp ../pace/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(updater-demo-parts STATIC ${sources} assets.cpp)
target_link_libraries(updater-demo-parts
    PUBLIC updater-game updater::sdl $<IF:$<BOOL:${UPDATER_LIBCXX}>,fmt::fmt-header-only,fmt::fmt>
    PRIVATE SDL2_image::SDL2_image CLI11::CLI11)
target_precompile_headers(updater-demo-parts PRIVATE
    ${UPDATER_STANDARD_HEADERS} <SDL.h> <fmt/format.h>)
set_source_files_properties(app/flags.cpp PROPERTIES
    COMPILE_DEFINITIONS UPDATER_VERSION="${PROJECT_VERSION}")
if(TARGET SDL2_mixer::SDL2_mixer)
    target_link_libraries(updater-demo-parts PRIVATE SDL2_mixer::SDL2_mixer)
    set_source_files_properties(fuse/audio/speaker.cpp PROPERTIES COMPILE_DEFINITIONS UPDATER_HAS_MIXER)
else()
    message(STATUS "SDL2_mixer (libsdl2-mixer-dev) was not found, so the demo will be silent")
endif()

add_executable(updater-demo app/main.cpp)
target_link_libraries(updater-demo PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> updater-demo-parts)
if(WIN32)
    enable_language(RC)
    configure_file(${assets}/windows/updater-demo.rc.in updater-demo.rc @ONLY)
    target_sources(updater-demo PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/updater-demo.rc)
    target_link_options(updater-demo PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/MANIFEST:NO>)
    set_target_properties(updater-demo PROPERTIES WIN32_EXECUTABLE ON) # See app/terminal.hpp.
endif()
