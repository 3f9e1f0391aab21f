updater_add_tests(TAGS timed window SOURCES process.cpp x_server.cpp)
target_compile_definitions(e2e-tests PRIVATE
    UPDATER_DEMO="$<TARGET_FILE:updater-demo>" ${example_replay}
    UPDATER_SOLUTIONS="${PROJECT_SOURCE_DIR}/tests/game/solutions")
add_dependencies(e2e-tests updater-demo)
