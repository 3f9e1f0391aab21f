find_package(nlohmann_json 3 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(updater-pace STATIC ${sources})
target_link_libraries(updater-pace PUBLIC updater::updater updater-files updater-fmt
    PRIVATE nlohmann_json::nlohmann_json)
target_compile_options(updater-pace PRIVATE ${UPDATER_LIGHTLY_OPTIMISED})
updater_compile_quickly(updater-pace)
