# The players that test the gardens, and the program that finds their solutions.
add_library(garden-players STATIC
    solver/blind.cpp solver/hands.cpp solver/plan.cpp solver/routes.cpp solver/search.cpp)
target_include_directories(garden-players PUBLIC ..)
target_link_libraries(garden-players PUBLIC updater-game)
target_compile_options(garden-players PRIVATE ${UPDATER_LIGHTLY_OPTIMISED})
updater_compile_quickly(garden-players)
add_executable(updater-solver solver/main.cpp)
target_link_libraries(updater-solver PRIVATE garden-players)

updater_add_tests(LINK garden-players TAGS slow)
target_compile_definitions(game-tests PRIVATE ${example_replay}
    UPDATER_SOLUTIONS="${CMAKE_CURRENT_SOURCE_DIR}/solutions")
