# Finding other libraries. Installed too, since the package config looks for SDL in the same way.

# Provides the target NAME::NAME for SDL2 or one of its companions, if that is installed.
# Older distributions ship only a pkg-config file.
function(updater_find_sdl name version)
    if(NOT TARGET ${name}::${name})
        find_package(${name} ${version} CONFIG QUIET)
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

# What updater::sdl links to.
function(updater_find_sdl_and_ttf)
    updater_find_sdl(SDL2 2.0.18)
    updater_find_sdl(SDL2_ttf 2.0.18)
endfunction()

# Stops with the package to install, and the option that does without it.
function(updater_require target package option)
    if(NOT TARGET ${target})
        string(REGEX REPLACE "::.*" "" name ${target})
        message(FATAL_ERROR "${name} was not found. Install it (on Debian and Ubuntu: "
            "apt install ${package}), or configure with -D${option}=OFF.")
    endif()
endfunction()
