# Installs the demo, and runs it from another folder.

cmake_minimum_required(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/steps.cmake)
step(${CMAKE_COMMAND} --install ${BUILD} --prefix ${WORK}/prefix --component demo)
foreach(file updater-demo.desktop updater-demo.svg updater-demo.1 font-license.txt
        code-font-license.txt)
    expect("${OUTPUT}" ${file})
endforeach()

step(prefix/bin/updater-demo --headless --replay prefix/share/updater-demo/example.replay
    --data-dir data --screenshot results.png)
expect("${OUTPUT}" "score=[1-9]")

# The manual page may name no flag that the program lacks.
step(prefix/bin/updater-demo --help)
file(READ ${SOURCE}/assets/updater-demo.1 page)
string(REPLACE "\\-" "-" page "${page}")
string(REGEX MATCHALL "--[a-z-]+" flags "${page}")
expect("${flags}" --replay)
foreach(flag IN LISTS flags)
    expect("${OUTPUT}" "${flag}[ ,]")
endforeach()

file(REMOVE_RECURSE ${WORK})
