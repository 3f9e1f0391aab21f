# Builds and runs the outside game by one ROUTE. SDL says how much of SDL it gets:
#     ttf    SDL2 and SDL2_ttf.
#     bare   SDL2 alone.
#     none   Neither. It then builds as many games do: with fast maths, and no exceptions or RTTI.

cmake_minimum_required(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/steps.cmake)
file(COPY ${CMAKE_CURRENT_LIST_DIR}/game DESTINATION ${WORK})

if(ROUTE MATCHES "find_package|pkg-config")
    step(${CMAKE_COMMAND} --install ${BUILD} --prefix ${WORK}/elsewhere --component library)
    file(RENAME ${WORK}/elsewhere ${WORK}/updater)
else()
    file(COPY ${SOURCE}/CMakeLists.txt ${SOURCE}/cmake ${SOURCE}/src DESTINATION ${WORK}/updater)
endif()

set(from ${WORK}/updater)
if(ROUTE STREQUAL "FetchContent")
    set(git git -C ${from} -c user.name=test -c user.email=test@invalid -c commit.gpgsign=false)
    step(${git} init --initial-branch=main)
    step(${git} add .)
    step(${git} commit --message=test)
    set(from file://${from})
endif()

set(options -DCMAKE_DISABLE_FIND_PACKAGE_CLI11=ON -DCMAKE_DISABLE_FIND_PACKAGE_Catch2=ON)
set(flags "")
if(NOT SDL STREQUAL "ttf")
    list(APPEND options -DCMAKE_DISABLE_FIND_PACKAGE_SDL2_ttf=ON)
endif()
if(SDL STREQUAL "none")
    list(APPEND options -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON)
    set(flags "-fno-exceptions -fno-rtti -ffast-math")
elseif(SDL_INCLUDES)
    # SDL_ttf.h is installed among SDL's own headers, so the game gets a copy of those without it.
    find_path(headers SDL.h PATHS ${SDL_INCLUDES} NO_DEFAULT_PATH NO_CACHE REQUIRED)
    file(COPY ${headers}/ DESTINATION ${WORK}/sdl PATTERN SDL_ttf.h EXCLUDE)
    list(APPEND options -DSDL_HEADERS=${WORK}/sdl)
endif()
set(ENV{CMAKE_PREFIX_PATH} "${WORK}/updater:${PREFIXES}:$ENV{CMAKE_PREFIX_PATH}")
step(${CMAKE_COMMAND} -S game -B build -DROUTE=${ROUTE} -DUPDATER=${from} -DSDL=${SDL}
    -DCMAKE_CXX_COMPILER=${CXX} -DCMAKE_CXX_FLAGS=${flags} -DCMAKE_EXPORT_COMPILE_COMMANDS=ON ${options})
if(SDL STREQUAL "none")
    expect("${OUTPUT}" "no updater::sdl, because [^\n]*SDL2")
endif()
step(${CMAKE_COMMAND} --build build --parallel 2)

file(READ ${WORK}/build/compile_commands.json commands)
if(commands MATCHES " -W| -O|src/game|src/demo")
    message(FATAL_ERROR "Updater leaked ${CMAKE_MATCH_0} into the game's build:\n${commands}")
endif()

step(build/game)
expect("${OUTPUT}" "x=301")
function(expect_refusal setting value message)
    execute_process(COMMAND ${WORK}/build/game ${setting} ${value} RESULT_VARIABLE result
        ERROR_VARIABLE error OUTPUT_QUIET)
    expect("${result}" "[Aa]bort")
    expect("${error}" "${message}")
endfunction()
expect_refusal(rate 0 "a rate must be from 1 to 1000 fps")
expect_refusal(scale nan "the time scale must be from 0 to 64")
expect_refusal(delay nan "a delay must be a number within 100 years")
if(NOT SDL STREQUAL "none")
    step(${CMAKE_COMMAND} -E env SDL_VIDEODRIVER=dummy build/window)
endif()
if(SDL STREQUAL "ttf")
    step(${CMAKE_COMMAND} -E env SDL_VIDEODRIVER=dummy build/text)
    expect("${OUTPUT}" "cannot read the font")
endif()

file(REMOVE_RECURSE ${WORK})
