# Stands in for vcpkg's static SDL2, which has a library for each configuration, Debug first.
function(add_mock_library target file)
    if(NOT TARGET ${target})
        add_library(${target} STATIC IMPORTED)
        set_target_properties(${target} PROPERTIES IMPORTED_CONFIGURATIONS "DEBUG;RELEASE"
            IMPORTED_LOCATION_DEBUG /mock/debug/lib/${file}d.lib
            IMPORTED_LOCATION_RELEASE /mock/lib/${file}.lib)
    endif()
endfunction()

add_mock_library(SDL2::SDL2-static SDL2-static)
add_mock_library(SDL2::SDL2main SDL2main)
