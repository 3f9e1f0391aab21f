# Finds the two fonts that the demo embeds, and their licences.

# Sets `variable` to the first installed font of those named, and `variable`_LICENSE to its licence.
# A value that the user has given stays.
function(updater_find_font variable package)
    set(${variable} "" CACHE FILEPATH "A font to embed; an installed open font if empty")
    set(${variable}_LICENSE "" CACHE FILEPATH "That font's licence, which is installed with the demo")
    set(font ${${variable}})

    set(folders /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
        $ENV{HOME}/.fonts /Library/Fonts $ENV{HOME}/Library/Fonts)
    if(CMAKE_HOST_WIN32)
        set(folders $ENV{WINDIR}/Fonts $ENV{LOCALAPPDATA}/Microsoft/Windows/Fonts)
    endif()
    list(TRANSFORM CMAKE_PREFIX_PATH APPEND /fonts OUTPUT_VARIABLE prefix_folders)
    list(APPEND folders ${prefix_folders})
    foreach(name IN LISTS ARGN)
        if(NOT font)
            list(TRANSFORM folders APPEND "/${name}.[ot]tf" OUTPUT_VARIABLE patterns)
            file(GLOB_RECURSE found ${patterns})
            list(POP_FRONT found font)
        endif()
    endforeach()

    if(NOT font)
        list(JOIN ARGN ", " names)
        message(FATAL_ERROR "None of these fonts was found: ${names}. Install one (on Debian and "
            "Ubuntu: apt install ${package}), or name a file with -D${variable}=FILE.")
    elseif(NOT EXISTS "${font}" OR IS_DIRECTORY "${font}")
        message(FATAL_ERROR "${variable} names ${font}, which is not a file.")
    endif()
    message(STATUS "Embedding the font ${font}")
    set(${variable} ${font} PARENT_SCOPE)

    if(NOT ${variable}_LICENSE)
        execute_process(COMMAND dpkg-query --search ${font} OUTPUT_VARIABLE owner ERROR_QUIET)
        string(REGEX REPLACE ":.*" "" owner "${owner}")
        if(owner AND EXISTS /usr/share/doc/${owner}/copyright)
            set(${variable}_LICENSE /usr/share/doc/${owner}/copyright PARENT_SCOPE)
        endif()
    endif()
endfunction()

updater_find_font(UPDATER_FONT fonts-inter
    Inter-SemiBold Inter-Regular DejaVuSans NotoSans-Regular LiberationSans-Regular)
updater_find_font(UPDATER_CODE_FONT fonts-dejavu-core
    DejaVuSansMono NotoSansMono-Regular LiberationMono-Regular)
