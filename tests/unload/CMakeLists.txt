# A host that loads and unloads a shared library. Each of the two has its own copy of Updater.
add_library(unload-plugin MODULE plugin.cpp)
target_include_directories(unload-plugin PRIVATE ..)
target_link_libraries(unload-plugin PRIVATE updater::sdl)
target_compile_options(unload-plugin PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-gnu-unique>)

add_executable(unload-tests unload_test.cpp)
target_link_libraries(unload-tests PRIVATE test-support updater::sdl ${CMAKE_DL_LIBS})
target_compile_definitions(unload-tests PRIVATE UPDATER_PLUGIN="$<TARGET_FILE:unload-plugin>")
add_dependencies(unload-tests unload-plugin)
add_test(NAME unload COMMAND unload-tests)
set_tests_properties(unload PROPERTIES LABELS slow)
