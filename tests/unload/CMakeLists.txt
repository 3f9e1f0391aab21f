# A host that loads and unloads a shared library. Each of the two has its own copy of Updater.
add_library(unload-plugin MODULE plugin.cpp)
target_link_libraries(unload-plugin PRIVATE updater::sdl)
# A library that exports one of g++'s unique symbols can never be unloaded.
target_link_options(unload-plugin PRIVATE
    LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)

add_executable(unload-tests unload_test.cpp)
target_link_libraries(unload-tests PRIVATE test-support updater::sdl ${CMAKE_DL_LIBS})
target_compile_definitions(unload-tests PRIVATE UPDATER_PLUGIN="$<TARGET_FILE:unload-plugin>")
add_dependencies(unload-tests unload-plugin)
catch_discover_tests(unload-tests TEST_PREFIX unload/ PROPERTIES LABELS slow)
