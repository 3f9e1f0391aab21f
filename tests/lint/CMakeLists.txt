# Joins every source file into a few batches for clang-tidy, which spends 10 to 20 s on the headers
# of whatever it is given. The batches are never built.

set(batches "")
file(GLOB_RECURSE unbatched CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
    ${PROJECT_SOURCE_DIR}/src/*.cpp ${PROJECT_SOURCE_DIR}/tests/*.cpp)
# These two examples need headers that only their own commands install, and the third is Catch2's.
list(FILTER unbatched EXCLUDE REGEX "/(sdl3|browser|catch_main)\\.cpp$")

# Makes a batch of the files that match `pattern` and are in no batch yet. With APART, each gets a
# namespace of its own, so that programs and tests that were never meant to meet can share a batch.
function(updater_add_batch name pattern)
    set(sources ${unbatched})
    list(FILTER sources INCLUDE REGEX ${pattern})
    list(FILTER unbatched EXCLUDE REGEX ${pattern})
    set(headers "")
    set(text "")
    foreach(source IN LISTS sources)
        set(path ${PROJECT_SOURCE_DIR}/${source})
        if(ARGV2 STREQUAL APART)
            set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
            file(STRINGS ${path} includes REGEX "^#include")
            list(APPEND headers ${includes})
            string(MAKE_C_IDENTIFIER ${source} space)
            string(APPEND text "namespace ${space} {\n#include \"${path}\"\n}\n")
        else()
            string(APPEND text "#include \"${path}\"\n")
        endif()
    endforeach()
    list(REMOVE_DUPLICATES headers)
    list(JOIN headers "\n" headers)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "@headers@\n@text@" @ONLY)
    set(unbatched ${unbatched} PARENT_SCOPE)
    set(batches ${batches} ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp PARENT_SCOPE)
endfunction()

updater_add_batch(fuse ^src/demo/fuse/)
updater_add_batch(demo ^src/demo/)
updater_add_batch(libraries "^src/(updater|sdl|files|pace|game)/")
updater_add_batch(library_tests "^tests/(updater|docs)/[a-z_]*_test\\.cpp$" APART)
updater_add_batch(rigs "^tests/(updater/property/|bench/[^p]|game/solver/[^m]|e2e/(process|x_server))")
updater_add_batch(other_tests "_test\\.cpp$" APART)
updater_add_batch(allocations ^tests/support/)
updater_add_batch(programs . APART)

find_package(PkgConfig REQUIRED)
pkg_check_modules(sigc++ REQUIRED IMPORTED_TARGET sigc++-3.0)
add_library(lint-batches OBJECT EXCLUDE_FROM_ALL ${batches})
target_link_libraries(lint-batches PRIVATE updater-demo-parts test-support PkgConfig::sigc++
    presentation-time)
target_include_directories(lint-batches PRIVATE ${PROJECT_BINARY_DIR}/src/game ../docs/tutorial)
target_include_directories(lint-batches SYSTEM PRIVATE ${UPDATER_FAST_FLOAT})
target_compile_options(lint-batches PRIVATE -Wno-return-type) # In a namespace, main is not special.
target_compile_definitions(lint-batches PRIVATE UPDATER_HAS_MIXER UPDATER_HAS_OPENGL)
foreach(text VERSION DEMO FONT EXAMPLE_REPLAY EXAMPLES PLUGIN RELEASED SOLUTIONS SOURCE)
    target_compile_definitions(lint-batches PRIVATE UPDATER_${text}="text")
endforeach()
