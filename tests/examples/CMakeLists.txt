updater_add_tests(TAGS timed SOURCES ../e2e/process.cpp ../e2e/x_server.cpp)
target_compile_definitions(examples-tests PRIVATE UPDATER_DEMO=""
    UPDATER_EXAMPLES="$<TARGET_FILE_DIR:example-server>" UPDATER_SOURCE="${PROJECT_SOURCE_DIR}")
add_dependencies(examples-tests example-rollback)
if(TARGET example-opengl)
    target_compile_definitions(examples-tests PRIVATE UPDATER_HAS_OPENGL)
endif()
