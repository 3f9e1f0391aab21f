# Shared by the scripts here, which work in a temporary folder, WORK, outside the checkout.

string(RANDOM suffix)
set(WORK /tmp/updater-package-${suffix})
if(DEFINED ENV{TMPDIR})
    set(WORK $ENV{TMPDIR}/updater-package-${suffix})
endif()
file(MAKE_DIRECTORY ${WORK})

# Runs a command in WORK, which must succeed, and puts what it printed into OUTPUT.
function(step)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${WORK}
        RESULT_VARIABLE result OUTPUT_VARIABLE output ERROR_VARIABLE output)
    if(NOT result EQUAL 0)
        message(FATAL_ERROR "${ARGN}\n${output}")
    endif()
    set(OUTPUT "${output}" PARENT_SCOPE)
endfunction()

function(expect text pattern)
    if(NOT text MATCHES "${pattern}")
        message(FATAL_ERROR "Expected ${pattern} in:\n${text}")
    endif()
endfunction()
