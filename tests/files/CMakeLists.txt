updater_add_tests(LINK updater-files)

# MSVC leaves __cplusplus at 199711, and this macro makes utfcpp believe the same.
file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/files/*.cpp)
add_library(files-as-in-msvc OBJECT EXCLUDE_FROM_ALL ${sources})
target_link_libraries(files-as-in-msvc PRIVATE updater-files)
target_compile_definitions(files-as-in-msvc PRIVATE UTF_CPP_CPLUSPLUS=199711L)
set_target_properties(files-as-in-msvc PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
add_test(NAME files/as-in-msvc
    COMMAND ${CMAKE_COMMAND} --build ${CMAKE_BINARY_DIR} --target files-as-in-msvc)
set_tests_properties(files/as-in-msvc PROPERTIES RESOURCE_LOCK build-tree LABELS slow)
