# A game that takes itself for one on Windows. It is configured, and never built.
cmake_minimum_required(VERSION 3.22)
project(outside LANGUAGES CXX)
set(WIN32 ON)

foreach(package SDL2 SDL2_ttf)
    set(${package}_DIR ${CMAKE_BINARY_DIR}/mock)
    file(COPY ${package}Config.cmake DESTINATION ${${package}_DIR})
    file(WRITE ${${package}_DIR}/${package}ConfigVersion.cmake "set(PACKAGE_VERSION_COMPATIBLE ON)")
endforeach()

add_subdirectory(${UPDATER} updater)
add_executable(text ../game/text.cpp)
target_link_libraries(text PRIVATE updater::sdl)
