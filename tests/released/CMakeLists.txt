updater_add_tests(LINK updater-game $<TARGET_NAME_IF_EXISTS:updater-demo-parts>)
target_compile_definitions(released-tests PRIVATE UPDATER_RELEASED="${CMAKE_CURRENT_SOURCE_DIR}")

if(NOT UPDATER_BUILD_DEMO)
    # These tests read stored files through the demo, so they are not compiled without it.
    file(GLOB_RECURSE need_the_demo CONFIGURE_DEPENDS store*_test.cpp)
    set_source_files_properties(${need_the_demo} PROPERTIES HEADER_FILE_ONLY ON)
    return()
endif()

add_executable(released-program program.cpp)
target_compile_definitions(released-program PRIVATE SDL_MAIN_HANDLED)
target_link_libraries(released-program PRIVATE updater::sdl)
add_dependencies(released-tests released-program)

get_directory_property(font DIRECTORY ${PROJECT_SOURCE_DIR}/src/demo DEFINITION UPDATER_FONT)
set(name "released/a program that uses every name in release 0.3's manual still works")
add_test(NAME ${name} COMMAND released-program ${font})
set_tests_properties(${name} PROPERTIES TIMEOUT 30
    ENVIRONMENT "SDL_VIDEODRIVER=dummy;SDL_RENDER_DRIVER=software")
