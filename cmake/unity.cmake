# Most of a small file's time goes into reading headers, so files are compiled in groups.

option(UPDATER_UNITY "Compile Updater's files in groups, which is several times faster" ON)

# Compiles the target's sources as one group. Each further argument names a folder, whose sources
# make a group apart. A source that has compile options of its own is always compiled alone.
function(updater_compile_in_groups target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${UPDATER_UNITY} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP all)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources ${folder}/*.cpp)
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# Precompiles other projects' headers, in a build whose files are compiled alone.
function(updater_precompile target)
    if(NOT UPDATER_UNITY)
        target_precompile_headers(${target} ${ARGN})
    endif()
endfunction()

# For all but the library, whose files must also do without precompiled headers.
function(updater_compile_quickly target)
    updater_compile_in_groups(${target} ${ARGN})
    updater_precompile(${target} PRIVATE <algorithm> <array> <chrono> <cmath> <coroutine> <deque>
        <filesystem> <fstream> <functional> <list> <map> <memory> <mutex> <optional> <random> <set>
        <sstream> <string> <variant> <vector>)
endfunction()

# <windows.h> makes macros of words such as `small`, so a file that includes it joins no group.
function(updater_keep_windows_apart source)
    set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION "${WIN32}")
endfunction()

# Sets `result` to the flag for a level of optimisation. It leaves a Debug build as it is.
function(updater_optimisation result level)
    set(${result} "$<$<NOT:$<OR:$<CONFIG:Debug>,$<BOOL:${MSVC}>>>:-O${level}>" PARENT_SCOPE)
endfunction()

# The library and Stress are fully optimised. The rest of the demo spends its time inside SDL.
updater_optimisation(UPDATER_UNOPTIMISED 0)
updater_optimisation(UPDATER_LIGHTLY_OPTIMISED 1)
updater_optimisation(UPDATER_FULLY_OPTIMISED 3)
