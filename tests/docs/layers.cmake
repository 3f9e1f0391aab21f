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

# Inside src/updater/detail, a file may include its own folder and the floors listed before its own.
# Functions and timers share a floor, and may not include each other. Beside the floors stands
# pacing, which uses only the first two, and which only the top floor uses.
set(floors support clock tasks "functions|timers" agenda scope_node signals scripts
    "alarm|host_clock|request_queue|driver|inner_driver")

# Sets `result` to the place in `floors` of a folder, or of a file that lies in none.
function(find_floor result name)
    set(place 0)
    foreach(floor IN LISTS floors)
        if(name MATCHES "^(${floor})$")
            set(${result} ${place} PARENT_SCOPE)
            return()
        endif()
        math(EXPR place "${place} + 1")
    endforeach()
    message(FATAL_ERROR "src/updater/detail/${name} is on no floor")
endfunction()

function(check_floors part used)
    string(REGEX MATCH "^[^/]+" from ${part})
    string(REGEX MATCH "^[^/]+" to ${used})
    list(GET floors -1 top)
    if(from STREQUAL to OR from MATCHES "^(${top})$")
        return()
    elseif(from STREQUAL pacing OR to STREQUAL pacing)
        if(to MATCHES "^(support|clock)$")
            return()
        endif()
    else()
        find_floor(own ${from})
        find_floor(other ${to})
        if(other LESS own)
            return()
        endif()
    endif()
    message(SEND_ERROR "src/updater/detail/${part} may not include ${used}")
endfunction()

# A part is the files whose names agree up to the first dot.
set(detail ${SOURCE}/src/updater/detail)
file(GLOB_RECURSE sources RELATIVE ${detail} ${detail}/*.[ch]pp)
set(parts "")
foreach(source IN LISTS sources)
    string(REGEX REPLACE "\\..*" "" part ${source})
    list(APPEND parts ${part})
    file(STRINGS ${detail}/${source} includes REGEX "^#include <updater/detail/")
    list(TRANSFORM includes REPLACE "^#include <updater/detail/([^.]*).*" "\\1")
    list(REMOVE_ITEM includes ${part})
    list(APPEND used_by_${part} ${includes})
    foreach(used IN LISTS includes)
        check_floors(${part} ${used})
    endforeach()
endforeach()

# Nor may parts include each other in a circle. Those that use no remaining part are taken away.
while(parts)
    set(remaining "")
    foreach(part IN LISTS parts)
        foreach(used IN LISTS used_by_${part})
            if(used IN_LIST parts AND NOT part IN_LIST remaining)
                list(APPEND remaining ${part})
            endif()
        endforeach()
    endforeach()
    if(remaining STREQUAL parts)
        message(FATAL_ERROR "These parts are in a circle of includes, or use one: ${remaining}")
    endif()
    set(parts ${remaining})
endwhile()
