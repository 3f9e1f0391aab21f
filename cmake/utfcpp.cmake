# Finds utfcpp, which decodes users' text.

# The name of utfcpp's CMake target differs from version to version, and its header's does not.
find_path(UPDATER_UTFCPP utf8.h PATH_SUFFIXES utf8cpp DOC "The folder of utfcpp's headers")
if(NOT UPDATER_UTFCPP)
    message(FATAL_ERROR "utfcpp was not found. Install it (on Debian and Ubuntu: apt install "
        "libutfcpp-dev), or configure with -DUPDATER_BUILD_DEMO=OFF -DUPDATER_BUILD_TESTS=OFF.")
endif()
