# Checks that every relative link in the README and the docs names a file or folder that exists.

cmake_minimum_required(VERSION 3.22)

file(GLOB_RECURSE pages ${SOURCE}/docs/*.md ${SOURCE}/tests/*.md)
list(APPEND pages ${SOURCE}/README.md)
set(count 0)
foreach(page IN LISTS pages)
    cmake_path(GET page PARENT_PATH folder)
    file(READ ${page} text)
    string(REGEX REPLACE "`[^`]*`" "code" text "${text}") # A lambda looks just like a link.
    while(text MATCHES "\\]\\(([^)# ]*)[^)]*\\)(.*)")
        set(target "${CMAKE_MATCH_1}")
        set(text "${CMAKE_MATCH_2}")
        if(NOT target MATCHES "^[a-z]+:" AND NOT EXISTS "${folder}/${target}")
            message(SEND_ERROR "${page} links to ${target}, which does not exist")
        endif()
        math(EXPR count "${count} + 1")
    endwhile()
endforeach()
if(count EQUAL 0)
    message(FATAL_ERROR "No link was found")
endif()
