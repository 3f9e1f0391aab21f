# Checks that every C++ example in the README and the docs is, but for white space, a part of a file
# that the build compiles.

cmake_minimum_required(VERSION 3.22)

function(squeeze variable)
    string(REGEX REPLACE "[ \t\r\n]+" " " squeezed "${${variable}}")
    string(STRIP "${squeezed}" squeezed)
    set(${variable} "${squeezed}" PARENT_SCOPE)
endfunction()

file(READ ${SOURCE}/tests/docs/cookbook_test.cpp recipes)
file(READ ${SOURCE}/tests/package/game/window.cpp window)
set(compiled "${recipes} ${window}")
squeeze(compiled)

file(GLOB pages ${SOURCE}/README.md ${SOURCE}/docs/*.md)
set(count 0)
foreach(page IN LISTS pages)
    file(READ ${page} text)
    while(text MATCHES "```cpp\n([^`]*)```(.*)")
        set(example "${CMAKE_MATCH_1}")
        set(text "${CMAKE_MATCH_2}")
        squeeze(example)
        string(FIND "${compiled}" "${example}" place)
        if(place EQUAL -1)
            message(SEND_ERROR "${page} has an example that the build does not compile:\n${example}")
        endif()
        math(EXPR count "${count} + 1")
    endwhile()
endforeach()
if(count EQUAL 0)
    message(FATAL_ERROR "No example was found")
endif()
