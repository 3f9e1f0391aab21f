# Configures a game against mock packages that are laid out as vcpkg's are, and reads what it would
# link and install in each configuration.

cmake_minimum_required(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/steps.cmake)
step(${CMAKE_COMMAND} -S ${CMAKE_CURRENT_LIST_DIR}/vcpkg -B . -G "Ninja Multi-Config"
    -DCMAKE_CXX_COMPILER=${CXX} -DUPDATER=${SOURCE} -DUPDATER_INSTALL=ON
    -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON)

file(STRINGS ${WORK}/CMakeFiles/impl-Debug.ninja debug REGEX "LINK_LIBRARIES")
file(STRINGS ${WORK}/CMakeFiles/impl-Release.ninja release REGEX "LINK_LIBRARIES")
foreach(library SDL2main SDL2_ttf SDL2-static)
    expect("${debug}" "/mock/debug/lib/${library}d.lib")
    expect("${release}" "/mock/lib/${library}.lib")
endforeach()
if(release MATCHES "/mock/debug" OR debug MATCHES "/mock/lib")
    message(FATAL_ERROR "One configuration links the other's library:\n${debug}\n${release}")
endif()

file(READ ${WORK}/updater/src/updater/cmake_install.cmake installs)
expect("${installs}" "Debug/libupdaterd\\.a")
expect("${installs}" "Release/libupdater\\.a")

file(REMOVE_RECURSE ${WORK})
