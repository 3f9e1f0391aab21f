updater_add_tests(LINK updater-demo-parts SOURCES ../support/allocations.cpp)
target_compile_definitions(demo-tests PRIVATE ${example_replay}
    UPDATER_SOLUTIONS="${PROJECT_SOURCE_DIR}/tests/game/solutions")

# `./dev pictures` makes docs/images/blast.gif from what this program writes.
add_executable(updater-blast-stills EXCLUDE_FROM_ALL lessons/blast_stills.cpp)
target_include_directories(updater-blast-stills PRIVATE ..)
target_compile_definitions(updater-blast-stills PRIVATE SDL_MAIN_HANDLED)
target_link_libraries(updater-blast-stills PRIVATE updater-demo-parts)
