# Builds NAME.cpp into example-NAME. Each example is built where its host is found.
function(updater_add_example name)
    add_executable(example-${name} ${name}.cpp)
    target_link_libraries(example-${name} PRIVATE ${ARGN})
endfunction()

if(EMSCRIPTEN)
    updater_add_example(browser updater::updater)
    # With the WebAssembly inside the script, the page opens from a file. Above -O1 the link runs
    # wasm-opt, and the one that comes with conda-forge's Emscripten is too old for it.
    target_link_options(example-browser PRIVATE -O1 -sSINGLE_FILE)
    configure_file(browser.html ${PROJECT_BINARY_DIR}/example-browser.html COPYONLY)
    return()
endif()

updater_add_example(first updater::updater)
updater_add_example(server updater::updater)
updater_add_example(rollback updater::updater)

if(TARGET updater::sdl)
    updater_add_example(sdl2 updater::sdl)
    updater_add_example(bomb updater::sdl)
    find_package(OpenGL QUIET)
    if(TARGET OpenGL::GL)
        updater_add_example(opengl updater::sdl OpenGL::GL)
    endif()
endif()

find_package(SDL3 CONFIG QUIET)
if(TARGET SDL3::SDL3)
    updater_add_example(sdl3 updater::updater SDL3::SDL3)
endif()
