# These tests take the .zip that `./dev windows` has made.
function(updater_add_zip_test function name)
    add_test(NAME windows/${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/zip_test.sh
        ${PROJECT_BINARY_DIR}/updater-demo-${PROJECT_VERSION}-windows.zip ${function})
    set_tests_properties(windows/${name} PROPERTIES LABELS slow RUN_SERIAL ON TIMEOUT 300)
endfunction()

updater_add_zip_test(contents "the zip has its DLLs, icon and licences, and opens no console")
updater_add_zip_test(terminal "help, errors and pace reach a terminal")
updater_add_zip_test(no_terminal "without a terminal, an error opens a message box")
updater_add_zip_test(replays "the replays of release 0.1 come to their score and hash")
updater_add_zip_test(score "a round is played with real keys, and its score is found again")
updater_add_zip_test(scaling "at 150% the window fits a 1920x1080 screen")
updater_add_zip_test(pace "without vsync the loop sleeps to 60 Hz")

add_executable(outside-window ../package/game/window.cpp)
target_link_libraries(outside-window PRIVATE updater::sdl)
add_test(NAME "windows/the README's example links and runs" COMMAND outside-window)

# Wine grants vsync and never waits for it, and mingw's own sleep skips what is under 1 ms.
add_test(NAME "windows/the OpenGL example is held to about 60 pictures a second"
    COMMAND example-opengl)
set_tests_properties("windows/the OpenGL example is held to about 60 pictures a second" PROPERTIES
    PASS_REGULAR_EXPRESSION "frames=90 pictures=(1[6-9]|20)[0-9] .* vsync=off" RUN_SERIAL ON)
add_test(NAME "windows/the server example wakes once a tick" COMMAND example-server)
set_tests_properties("windows/the server example wakes once a tick" PROPERTIES
    PASS_REGULAR_EXPRESSION "ticks=128 wakes=1[0-2][0-9] " RUN_SERIAL ON)
