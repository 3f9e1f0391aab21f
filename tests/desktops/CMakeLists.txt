# The game that `./dev desktops` plays on Mutter. It is left out where Wayland's protocols are missing.
find_package(OpenGL QUIET)
find_library(WAYLAND_CLIENT wayland-client)
find_program(WAYLAND_SCANNER wayland-scanner)
find_file(PRESENTATION_TIME presentation-time.xml PATHS /usr/share/wayland-protocols/stable/presentation-time)
if(NOT (TARGET OpenGL::GL AND WAYLAND_CLIENT AND WAYLAND_SCANNER AND PRESENTATION_TIME))
    return()
endif()

enable_language(C)
execute_process(COMMAND ${WAYLAND_SCANNER} client-header ${PRESENTATION_TIME} presentation-time.h
    WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
add_custom_command(OUTPUT presentation-time.c
    COMMAND ${WAYLAND_SCANNER} private-code ${PRESENTATION_TIME} presentation-time.c)
add_library(presentation-time STATIC presentation-time.c)
set_target_properties(presentation-time PROPERTIES COMPILE_OPTIONS "")
target_include_directories(presentation-time SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(presentation-time PUBLIC ${WAYLAND_CLIENT})

add_executable(compositor-game compositor.cpp)
target_link_libraries(compositor-game PRIVATE updater::sdl OpenGL::GL presentation-time)
