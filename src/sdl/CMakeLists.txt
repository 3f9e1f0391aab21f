if(TARGET SDL2_ttf::SDL2_ttf)
    updater_add_library(updater-sdl sdl updater/sdl "updater sdl2 SDL2_ttf")
    # In a group of their own, these make only a game that uses Font link to SDL2_ttf.
    set_source_files_properties(font.cpp detail/kerning.cpp PROPERTIES UNITY_GROUP font)
else()
    message(STATUS "updater::sdl has no Font, because SDL2_ttf 2.0.18 or later was not found "
        "(on Debian and Ubuntu: apt install libsdl2-ttf-dev)")
    updater_add_library(updater-sdl sdl updater/sdl "updater sdl2"
        font.cpp font.hpp detail/kerning.cpp detail/kerning.hpp)
endif()

# An installed package looks for SDL afresh, in updater-config.cmake.
updater_sdl_libraries(libraries)
target_link_libraries(updater-sdl PUBLIC updater::updater ${libraries})
set_target_properties(updater-sdl PROPERTIES
    INTERFACE_LINK_LIBRARIES "updater::updater;$<BUILD_INTERFACE:${libraries}>")
if(NOT PROJECT_IS_TOP_LEVEL AND NOT UPDATER_INSTALL)
    set_target_properties(updater-sdl PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
