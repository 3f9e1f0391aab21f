# Installs the licences of the libraries in the Windows demo, as `build-library` left them.

find_path(UPDATER_LICENSES libsdl2.txt PATHS ${CMAKE_PREFIX_PATH} PATH_SUFFIXES licenses
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH DOC "The licences of the libraries in the demo")
if(NOT UPDATER_LICENSES)
    install(CODE [[message(FATAL_ERROR "The libraries' licences must be installed with the demo. "
        "Name their folder with -DUPDATER_LICENSES=FOLDER.")]] COMPONENT demo)
    return()
endif()
install(DIRECTORY ${UPDATER_LICENSES}/ DESTINATION licenses COMPONENT demo PATTERN catch2.txt EXCLUDE)

# The compiler's runtime is linked in. Debian's notices refer to the GPL's text instead of quoting it.
if(CMAKE_CROSSCOMPILING)
    set(doc /usr/share/doc)
    install(FILES ${doc}/mingw-w64-common/copyright RENAME mingw-w64.txt
        DESTINATION licenses COMPONENT demo)
    install(FILES ${doc}/gcc-mingw-w64-base/copyright RENAME gcc-runtime.txt
        DESTINATION licenses COMPONENT demo)
    install(FILES ${doc}/libfast-float-dev/copyright RENAME fast-float.txt
        DESTINATION licenses COMPONENT demo)
    install(FILES /usr/share/common-licenses/LGPL-2.1 RENAME libcsv-LGPL-2.1.txt
        DESTINATION licenses COMPONENT demo)
    install(FILES /usr/share/common-licenses/GPL-3 RENAME gcc-runtime-GPL-3.txt
        DESTINATION licenses COMPONENT demo)
endif()
