# Finds the libraries that read users' files.

# Stops with the package to install, unless a search has set `variable`.
function(updater_require_found variable package)
    if(NOT ${variable})
        message(FATAL_ERROR "${variable} was not found. Install it (on Debian and Ubuntu: apt install "
            "${package}), or configure with -DUPDATER_BUILD_DEMO=OFF -DUPDATER_BUILD_TESTS=OFF.")
    endif()
endfunction()

# RapidJSON decodes text as well as JSON.
find_path(UPDATER_RAPIDJSON rapidjson/encodedstream.h DOC "The folder of RapidJSON's headers")
updater_require_found(UPDATER_RAPIDJSON rapidjson-dev)

find_path(UPDATER_FAST_FLOAT fast_float.h PATH_SUFFIXES fast_float DOC "The folder of fast_float's headers")
updater_require_found(UPDATER_FAST_FLOAT libfast-float-dev)

if(UPDATER_BUILD_DEMO)
    find_path(UPDATER_CSV_HEADERS csv.h DOC "The folder of libcsv's header")
    find_library(UPDATER_CSV csv DOC "libcsv")
    updater_require_found(UPDATER_CSV libcsv-dev)
endif()
