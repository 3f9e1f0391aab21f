file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(NOT UPDATER_BUILD_DEMO) # Only the demo's `pace` reads tables, and so needs libcsv.
    list(FILTER sources EXCLUDE REGEX "/(cells|row_reader)\\.cpp$")
endif()
add_library(updater-files STATIC ${sources})
target_include_directories(updater-files PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_include_directories(updater-files SYSTEM PUBLIC ${UPDATER_RAPIDJSON}
    PRIVATE ${UPDATER_FAST_FLOAT} ${UPDATER_CSV_HEADERS})
target_link_libraries(updater-files PRIVATE ${UPDATER_CSV})
target_compile_options(updater-files PRIVATE ${UPDATER_LIGHTLY_OPTIMISED})
updater_compile_quickly(updater-files)
updater_keep_windows_apart(disk.cpp)
