updater_add_tests(TAGS slow GROUPS property SOURCES ../support/allocations.cpp
    property/library.cpp property/model.cpp property/model_script.cpp property/player.cpp
    property/validate.cpp)
# g++ remarks on an over-aligned capture that a test of failed allocations passes on purpose.
target_compile_options(updater-tests PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-psabi>)

# ThreadSanitizer needs only the tests that start threads.
add_executable(updater-thread-tests EXCLUDE_FROM_ALL post_test.cpp)
target_link_libraries(updater-thread-tests PRIVATE test-support)

# Each of these must fail to compile, with one error that says why.
function(updater_add_compile_error_test name message)
    add_library(${name} OBJECT EXCLUDE_FROM_ALL compile_errors.cpp)
    target_link_libraries(${name} PRIVATE updater::updater)
    target_compile_definitions(${name} PRIVATE ${name})
    set_target_properties(${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
    add_test(NAME compile-error/${name}
        COMMAND ${CMAKE_COMMAND} --build ${CMAKE_BINARY_DIR} --target ${name})
    set_tests_properties(compile-error/${name} PROPERTIES
        PASS_REGULAR_EXPRESSION "${message}"
        FAIL_REGULAR_EXPRESSION " error: .* error: " RESOURCE_LOCK build-tree LABELS slow)
endfunction()

updater_add_compile_error_test(METHOD_WITHOUT_OBJECT "a method needs its object")
updater_add_compile_error_test(WRONG_ARGUMENT "must take no argument, or one const Frame")
updater_add_compile_error_test(METHOD_TAKES_FLOAT "a method must take no argument.* update.frame.seconds")
updater_add_compile_error_test(WRONG_LISTENER "or of the signal's value")
updater_add_compile_error_test(SCRIPT_AS_FUNCTION "must be given to run")
updater_add_compile_error_test(CANNOT_BLEND "Blend other types yourself")
updater_add_compile_error_test(WALKERS_IN_A_VECTOR "error: .*Walker")
set_property(TEST compile-error/WALKERS_IN_A_VECTOR PROPERTY FAIL_REGULAR_EXPRESSION) # It has many.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    updater_add_compile_error_test(OWNING_LAMBDA_IN_AWAIT "would destroy this lambda's captures")
    updater_add_compile_error_test(OWNING_LAMBDA_IN_DURING "would destroy this lambda's captures")
    updater_add_compile_error_test(OWNING_LAMBDA_IN_RACE "would destroy this lambda's captures")
endif()
