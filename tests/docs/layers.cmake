# Checks that the source's includes point the way that docs/architecture.md draws them.

cmake_minimum_required(VERSION 3.22)

# A file may include its own folder and those listed before it, but none that is listed after it.
set(layers updater sdl files pace game/race game/bomb game/stress game/fuse game/fuse/formats
    demo/paint demo/stage demo/fuse/store demo/fuse/input demo/fuse/audio demo/fuse/field
    demo/fuse/screens demo/fuse demo/lessons demo/app)
# Nor may the first folder of one of these pairs include the second.
set(strangers game:sdl game:pace pace:sdl files:updater files:sdl demo/lessons:demo/fuse)

# Sets `result` to the place in `layers` of the innermost folder that holds `path`, or to -1.
function(find_layer result path)
    set(place -1)
    while(place EQUAL -1 AND path MATCHES "/")
        cmake_path(GET path PARENT_PATH path)
        list(FIND layers ${path} place)
    endwhile()
    set(${result} ${place} PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE sources RELATIVE ${SOURCE}/src ${SOURCE}/src/*.[ch]pp)
list(FILTER sources EXCLUDE REGEX "^examples/")
set(count 0)
foreach(source IN LISTS sources)
    find_layer(own ${source})
    file(STRINGS ${SOURCE}/src/${source} includes REGEX "^#include (\"|<updater/)")
    foreach(include IN LISTS includes)
        string(REGEX REPLACE "^#include .(.*).$" "\\1" header "${include}")
        string(REPLACE updater/sdl/ sdl/ header ${header})
        find_layer(other ${header})
        set(forbidden OFF)
        foreach(pair IN LISTS strangers)
            string(REPLACE ":" "/.*:" pattern "^${pair}/")
            if("${source}:${header}" MATCHES "${pattern}")
                set(forbidden ON)
            endif()
        endforeach()
        # The two libraries share one way to throw, so that both can do without exceptions.
        if(header MATCHES "/detail/" AND NOT other EQUAL own
                AND NOT "${source}:${header}" MATCHES "^sdl/.*/raise.hpp$")
            set(forbidden ON)
        endif()
        if(other GREATER own OR forbidden)
            message(SEND_ERROR "src/${source} may not include ${header}")
        endif()
        math(EXPR count "${count} + 1")
    endforeach()
endforeach()
if(count EQUAL 0)
    message(FATAL_ERROR "No include was found")
endif()
