# Finds other libraries. This file is installed, since the package looks for SDL in the same way.

set(UPDATER_SDL_IS_MISSING
    "SDL2 2.0.18 or later was not found (on Debian and Ubuntu: apt install libsdl2-dev)")

# Provides the target NAME::NAME for SDL2 or one of its companions, if that is installed.
# vcpkg's static packages have only NAME::NAME-static, and older distributions a pkg-config file.
function(updater_find_sdl name version)
    if(NOT TARGET ${name}::${name})
        find_package(${name} ${version} CONFIG QUIET)
    endif()
    if(TARGET ${name}::${name}-static AND NOT TARGET ${name}::${name})
        add_library(${name}::${name} INTERFACE IMPORTED)
        target_link_libraries(${name}::${name} INTERFACE ${name}::${name}-static)
    endif()
    if(TARGET ${name}::${name} OR CMAKE_DISABLE_FIND_PACKAGE_${name})
        return()
    endif()
    find_package(PkgConfig QUIET)
    if(PKG_CONFIG_FOUND)
        string(REGEX REPLACE "^SDL2$" "sdl2" module ${name})
        pkg_check_modules(updater_${name} QUIET IMPORTED_TARGET ${module}>=${version})
        if(TARGET PkgConfig::updater_${name})
            add_library(${name}::${name} ALIAS PkgConfig::updater_${name})
        endif()
    endif()
endfunction()

# Looks for SDL2, which updater::sdl needs, and for SDL2_ttf, which only its Font needs.
function(updater_find_sdl_and_ttf)
    updater_find_sdl(SDL2 2.0.18)
    updater_find_sdl(SDL2_ttf 2.0.18)
endfunction()

# Sets `result` to what a program that uses updater::sdl must link to, in order.
function(updater_sdl_libraries result)
    set(libraries SDL2::SDL2)
    if(TARGET SDL2_ttf::SDL2_ttf)
        list(PREPEND libraries SDL2_ttf::SDL2_ttf)
    endif()
    # On Windows, SDL.h renames a game's main, and SDL2main has the real one. Its imported target
    # would force that on a game that defines SDL_MAIN_HANDLED, so the bare archive is named instead.
    if(WIN32 AND TARGET SDL2::SDL2main)
        get_target_property(imported SDL2::SDL2main IMPORTED)
        set(main SDL2::SDL2main)
        if(imported)
            get_target_property(debug SDL2::SDL2main LOCATION_DEBUG)
            get_target_property(release SDL2::SDL2main LOCATION_RELEASE)
            set(main $<IF:$<CONFIG:Debug>,${debug},${release}>)
        endif()
        list(PREPEND libraries ${main})
        list(APPEND libraries shell32)
        if(MINGW)
            list(PREPEND libraries mingw32)
        endif()
    endif()
    set(${result} ${libraries} PARENT_SCOPE)
endfunction()

# Stops with the package to install, and the option that does without it.
function(updater_require target package option)
    if(NOT TARGET ${target})
        string(REGEX REPLACE "::.*" "" name ${target})
        message(FATAL_ERROR "${name} was not found. Install it (on Debian and Ubuntu: "
            "apt install ${package}), or configure with -D${option}=OFF.")
    endif()
endfunction()
