updater_add_tests(LINK updater-game $<TARGET_NAME_IF_EXISTS:updater-demo-parts>)
target_compile_definitions(released-tests PRIVATE UPDATER_RELEASED="${CMAKE_CURRENT_SOURCE_DIR}")

if(NOT UPDATER_BUILD_DEMO)
    # These tests read stored files through the demo, so they are not compiled without it.
    file(GLOB_RECURSE need_the_demo CONFIGURE_DEPENDS store*_test.cpp options*_test.cpp)
    set_source_files_properties(${need_the_demo} PROPERTIES HEADER_FILE_ONLY ON)
    return()
endif()

# Any further arguments go to the program.
function(updater_add_released_program release source)
    set(program released-${release}-program)
    add_executable(${program} ${source})
    target_compile_definitions(${program} PRIVATE SDL_MAIN_HANDLED)
    target_link_libraries(${program} PRIVATE updater::sdl)
    add_dependencies(released-tests ${program})

    set(name "released/a program that uses every name that release ${release} added still works")
    add_test(NAME ${name} COMMAND ${program} ${ARGN})
    set_tests_properties(${name} PROPERTIES TIMEOUT 30
        ENVIRONMENT "SDL_VIDEODRIVER=dummy;SDL_RENDER_DRIVER=software")
endfunction()

get_directory_property(font DIRECTORY ${PROJECT_SOURCE_DIR}/src/demo DEFINITION UPDATER_FONT)
updater_add_released_program(0.1 program.cpp ${font})
updater_add_released_program(0.2 0.2/program.cpp)
