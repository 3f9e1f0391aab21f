updater_add_library(updater updater updater "")
updater_keep_windows_apart(detail/alarm.cpp)

# The library is position-independent, and g++ would then inline none of its functions.
target_compile_options(updater PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
