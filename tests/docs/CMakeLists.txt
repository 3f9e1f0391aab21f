updater_add_tests()
target_include_directories(docs-tests PRIVATE ${PROJECT_SOURCE_DIR}/src) # for the plain loop
add_test(NAME "docs/every example in the manual is compiled"
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/examples.cmake)

if(UPDATER_BUILD_DEMO)
    add_executable(tutorial-first-window tutorial/first_window.cpp)
    add_executable(tutorial-apples tutorial/main.cpp)
    foreach(program tutorial-first-window tutorial-apples)
        target_link_libraries(${program} PRIVATE updater::sdl)
    endforeach()

    # With nobody at the keys, the game is lost after some seconds of real time.
    set(name "docs/the tutorial's game plays to its end in a window")
    add_test(NAME ${name} COMMAND tutorial-apples)
    set_tests_properties(${name} PROPERTIES LABELS slow TIMEOUT 60 ENVIRONMENT SDL_VIDEODRIVER=dummy
        PASS_REGULAR_EXPRESSION "Apples caught: [0-9]+\\. Lives left: 0\\.\n$")
endif()

add_test(NAME "docs/every relative link in the manual names a file that exists"
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/links.cmake)

add_test(NAME "docs/the source's folders depend on each other in one direction"
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)
