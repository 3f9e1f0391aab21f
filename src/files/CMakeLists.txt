file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(updater-files STATIC ${sources})
target_include_directories(updater-files PUBLIC ${PROJECT_SOURCE_DIR}/src)
