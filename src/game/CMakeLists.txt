file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(updater-game STATIC ${sources})
target_include_directories(updater-game PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(updater-game PUBLIC updater::updater updater-files)
target_compile_options(updater-game PRIVATE ${UPDATER_LIGHTLY_OPTIMISED})
updater_compile_quickly(updater-game)
set_source_files_properties(stress/stress.cpp PROPERTIES COMPILE_OPTIONS ${UPDATER_FULLY_OPTIMISED})

# The gardens, in the order in which they open. Each file is embedded as a string.
set(gardens
    first-light stepping-stones two-halves dragon-pond
    snail-supper special-delivery late-bloomers beetle-maze
    moon-harvest beacons patchwork fireworks)
set(calls "")
foreach(name IN LISTS gardens)
    set(file ${PROJECT_SOURCE_DIR}/assets/gardens/${name}.garden)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} text)
    string(APPEND calls "add(\"${name}\", R\"garden(${text})garden\");\n")
endforeach()
file(CONFIGURE OUTPUT gardens.inc CONTENT "@calls@" @ONLY)
target_include_directories(updater-game PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
