# What is installed besides the targets, and the demo's .deb and .tar.gz.

include(CMakePackageConfigHelpers)
write_basic_package_version_file(updater-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/updater-config.cmake cmake/dependencies.cmake
    ${PROJECT_BINARY_DIR}/updater-config-version.cmake
    DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/updater COMPONENT library)

if(UPDATER_BUILD_DEMO AND PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR TGZ)
    find_program(UPDATER_SHLIBDEPS dpkg-shlibdeps)
    if(UPDATER_SHLIBDEPS)
        list(APPEND CPACK_GENERATOR DEB)
    endif()
    set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} demo /)
    set(CPACK_PACKAGE_NAME updater-demo)
    set(CPACK_PACKAGE_CONTACT "The Updater developers")
    set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Demo of the Updater game loop, with the game Fuse")
    set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
        "Three scenes show a fixed-rate game loop at work.\nThe fourth is a game of chain reactions.")
    set(CPACK_DEBIAN_PACKAGE_SECTION games)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_STRIP_FILES ON)
    include(CPack)
endif()
