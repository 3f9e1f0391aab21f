# Finds the font that the demo embeds (UPDATER_FONT), and its licence (UPDATER_FONT_LICENSE).

set(UPDATER_FONT "" CACHE FILEPATH "The font to embed; an installed open font if empty")
set(UPDATER_FONT_LICENSE "" CACHE FILEPATH "That font's licence, which is installed with the demo")

if(NOT UPDATER_FONT)
    set(folders /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
        $ENV{HOME}/.fonts /Library/Fonts $ENV{HOME}/Library/Fonts)
    if(CMAKE_HOST_WIN32)
        set(folders $ENV{WINDIR}/Fonts $ENV{LOCALAPPDATA}/Microsoft/Windows/Fonts)
    endif()
    list(TRANSFORM CMAKE_PREFIX_PATH APPEND /fonts OUTPUT_VARIABLE prefix_folders)
    list(APPEND folders ${prefix_folders})
    foreach(name Inter-SemiBold Inter-Regular DejaVuSans NotoSans-Regular LiberationSans-Regular)
        list(TRANSFORM folders APPEND "/${name}.[ot]tf" OUTPUT_VARIABLE patterns)
        file(GLOB_RECURSE found ${patterns})
        if(found)
            list(GET found 0 UPDATER_FONT)
            break()
        endif()
    endforeach()
endif()

if(NOT UPDATER_FONT)
    message(FATAL_ERROR "No font was found. Install Inter (on Debian and Ubuntu: apt install "
        "fonts-inter), DejaVu Sans, Noto Sans or Liberation Sans, or name a file with "
        "-DUPDATER_FONT=FILE.")
elseif(NOT EXISTS "${UPDATER_FONT}" OR IS_DIRECTORY "${UPDATER_FONT}")
    message(FATAL_ERROR "UPDATER_FONT names ${UPDATER_FONT}, which is not a file.")
endif()
message(STATUS "Embedding the font ${UPDATER_FONT}")

if(NOT UPDATER_FONT_LICENSE)
    execute_process(COMMAND dpkg-query --search ${UPDATER_FONT} OUTPUT_VARIABLE owner ERROR_QUIET)
    string(REGEX REPLACE ":.*" "" package "${owner}")
    if(package AND EXISTS /usr/share/doc/${package}/copyright)
        set(UPDATER_FONT_LICENSE /usr/share/doc/${package}/copyright)
    endif()
endif()
