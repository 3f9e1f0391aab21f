# What find_package(updater) reads. It gives updater::updater, and updater::sdl if that was
# installed and SDL2 and SDL2_ttf are present. COMPONENTS sdl insists on the latter.

include(${CMAKE_CURRENT_LIST_DIR}/updater-targets.cmake)

if(EXISTS ${CMAKE_CURRENT_LIST_DIR}/updater-sdl-targets.cmake)
    include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)
    updater_find_sdl_and_ttf()
    if(TARGET SDL2::SDL2 AND TARGET SDL2_ttf::SDL2_ttf)
        include(${CMAKE_CURRENT_LIST_DIR}/updater-sdl-targets.cmake)
    endif()
endif()

foreach(updater_part IN LISTS updater_FIND_COMPONENTS)
    if(TARGET updater::${updater_part})
        set(updater_${updater_part}_FOUND TRUE)
    elseif(updater_FIND_REQUIRED_${updater_part})
        set(updater_FOUND FALSE)
        set(updater_NOT_FOUND_MESSAGE "updater::${updater_part} is not available. updater::sdl "
            "needs SDL2 and SDL2_ttf, both when Updater is built and now.")
    endif()
endforeach()
