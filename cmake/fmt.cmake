# Provides updater-fmt, which is fmt as `pace` and the demo link to it.

find_package(fmt QUIET)
updater_require(fmt::fmt libfmt-dev UPDATER_BUILD_DEMO)
add_library(updater-fmt INTERFACE)
target_link_libraries(updater-fmt INTERFACE
    $<IF:$<BOOL:${UPDATER_LIBCXX}>,fmt::fmt-header-only,fmt::fmt>)
updater_precompile(updater-fmt INTERFACE <fmt/format.h>)
