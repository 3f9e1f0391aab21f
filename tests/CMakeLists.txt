find_package(Catch2 QUIET)
updater_require(Catch2::Catch2 catch2 UPDATER_BUILD_TESTS)
find_package(Threads REQUIRED)

add_library(test-support STATIC support/main.cpp)
target_include_directories(test-support PUBLIC .)
target_link_libraries(test-support PUBLIC updater::updater Catch2::Catch2)

# Builds FOLDER/*_test.cpp into FOLDER-tests, linked to the further arguments.
function(updater_add_test_program folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    add_executable(${folder}-tests ${sources})
    target_link_libraries(${folder}-tests PRIVATE test-support ${ARGN})
    target_precompile_headers(${folder}-tests PRIVATE support/catch.hpp <chrono> <functional>)
endfunction()

updater_add_test_program(updater Threads::Threads)
target_sources(updater-tests PRIVATE support/allocations.cpp)
add_test(NAME updater COMMAND updater-tests)

# Each of these must fail to compile, with a message that says why.
function(updater_add_compile_error_test name message)
    add_library(${name} OBJECT EXCLUDE_FROM_ALL updater/compile_errors.cpp)
    target_link_libraries(${name} PRIVATE updater::updater)
    target_compile_definitions(${name} PRIVATE ${name})
    set_target_properties(${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
    add_test(NAME compile-error.${name}
        COMMAND ${CMAKE_COMMAND} --build ${CMAKE_BINARY_DIR} --target ${name})
    set_tests_properties(compile-error.${name} PROPERTIES
        PASS_REGULAR_EXPRESSION "${message}" RESOURCE_LOCK build-tree)
endfunction()

updater_add_compile_error_test(METHOD_WITHOUT_OBJECT "a method needs its object")
updater_add_compile_error_test(WRONG_ARGUMENT "must take no argument, or one const Frame")
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    updater_add_compile_error_test(OWNING_LAMBDA_IN_AWAIT "would destroy this lambda's captures")
endif()
