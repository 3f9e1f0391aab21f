function(updater_add_package_test name script)
    add_test(NAME package/${name} COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR}
        -DBUILD=${PROJECT_BINARY_DIR} -DCXX=${CMAKE_CXX_COMPILER} ${ARGN}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/${script}.cmake)
    set_tests_properties(package/${name} PROPERTIES LABELS slow)
    if(NOT name MATCHES "FetchContent|add_subdirectory|vcpkg") # The others install from this build.
        set_tests_properties(package/${name} PROPERTIES RESOURCE_LOCK build-tree)
    endif()
endfunction()

set(sdl none)
if(TARGET updater-sdl)
    set(sdl bare)
    set(sdl_includes "$<JOIN:$<TARGET_PROPERTY:SDL2::SDL2,INTERFACE_INCLUDE_DIRECTORIES>,$<SEMICOLON>>")
endif()
set(installed_sdl ${sdl})
if(TARGET updater-sdl AND TARGET SDL2_ttf::SDL2_ttf)
    set(installed_sdl ttf)
endif()

string(REPLACE ";" ":" prefixes "-DPREFIXES=${CMAKE_PREFIX_PATH}")
foreach(route find_package pkg-config)
    updater_add_package_test(${route} route -DROUTE=${route} -DSDL=${installed_sdl} ${prefixes})
endforeach()
updater_add_package_test(FetchContent route -DROUTE=FetchContent -DSDL=${sdl} ${prefixes}
    -DSDL_INCLUDES=${sdl_includes})
updater_add_package_test(add_subdirectory route -DROUTE=add_subdirectory -DSDL=none)
updater_add_package_test(vcpkg vcpkg)

string(REPLACE ";" "$<SEMICOLON>" warnings "${UPDATER_WARNINGS}")
updater_add_package_test(headers headers -DWARNINGS=${warnings} -DSDL_INCLUDES=${sdl_includes})

if(UPDATER_BUILD_DEMO)
    get_directory_property(license DIRECTORY ${PROJECT_SOURCE_DIR}/src/demo
        DEFINITION UPDATER_FONT_LICENSE)
    get_directory_property(code_license DIRECTORY ${PROJECT_SOURCE_DIR}/src/demo
        DEFINITION UPDATER_CODE_FONT_LICENSE)
    if(license AND code_license)
        updater_add_package_test(demo demo)
    endif()
endif()

# Built here as well, so that the compiler's warnings and the linter cover them.
add_executable(outside-game game/game.cpp)
target_link_libraries(outside-game PRIVATE updater::updater)
if(TARGET updater-sdl)
    add_executable(outside-window game/window.cpp)
    target_link_libraries(outside-window PRIVATE updater::sdl)
endif()
if(installed_sdl STREQUAL "ttf")
    add_executable(outside-text game/text.cpp)
    target_link_libraries(outside-text PRIVATE updater::sdl)
endif()
