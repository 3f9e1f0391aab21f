# Compiles each installed public header alone, with and without exceptions and RTTI.

cmake_minimum_required(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/steps.cmake)
step(${CMAKE_COMMAND} --install ${BUILD} --prefix ${WORK} --component library)

file(GLOB headers RELATIVE ${WORK}/include
    ${WORK}/include/updater/*.hpp ${WORK}/include/updater/sdl/*.hpp)
expect("${headers}" "updater/updater.hpp")
list(FILTER SDL_INCLUDES EXCLUDE REGEX "^(/usr/include)?$")
list(TRANSFORM SDL_INCLUDES PREPEND -isystem)
foreach(header IN LISTS headers)
    file(WRITE ${WORK}/alone.cpp "#include <${header}>\n")
    foreach(mode "" "-fno-exceptions;-fno-rtti")
        step(${CXX} -std=c++20 -fsyntax-only ${WARNINGS} -Werror ${mode} -Iinclude ${SDL_INCLUDES}
            alone.cpp)
    endforeach()
endforeach()

file(REMOVE_RECURSE ${WORK})
