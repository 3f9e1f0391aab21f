# Makes the current folder a library that games link to, with its headers under <PREFIX/...>.
# `pc_requires` is for its pkg-config file. Any further arguments name files to leave out.
#
# In a build tree the headers are reached through one-line forwarding files. Putting src/ on the
# include path instead would hand a game our game/ and demo/ folders too.
function(updater_add_library target alias prefix pc_requires)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.hpp)
    set(left_out "")
    foreach(file IN LISTS ARGN)
        list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/${file})
        list(REMOVE_ITEM headers ${file})
        list(APPEND left_out REGEX "/${file}$" EXCLUDE)
    endforeach()
    foreach(header IN LISTS headers)
        file(CONFIGURE OUTPUT include/${prefix}/${header}
            CONTENT "#include \"@CMAKE_CURRENT_SOURCE_DIR@/@header@\"\n" @ONLY)
    endforeach()

    add_library(${target} STATIC ${sources})
    updater_compile_in_groups(${target})
    add_library(updater::${alias} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${alias} POSITION_INDEPENDENT_CODE ON)
    if(NOT DEFINED CMAKE_DEBUG_POSTFIX) # With this, Debug and Release can share a prefix.
        set_target_properties(${target} PROPERTIES DEBUG_POSTFIX d)
    endif()
    # A game's shared library could never be unloaded if it exported one of g++'s unique symbols.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-gnu-unique>)
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_include_directories(${target} PUBLIC
        $<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}/include>
        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

    if(UPDATER_INSTALL)
        install(TARGETS ${target} EXPORT ${target}-targets COMPONENT library)
        install(EXPORT ${target}-targets NAMESPACE updater::
            DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/updater COMPONENT library)
        install(DIRECTORY ./ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/${prefix} COMPONENT library
            FILES_MATCHING PATTERN *.hpp ${left_out})

        file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
        file(RELATIVE_PATH pc_includedir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
        configure_file(${PROJECT_SOURCE_DIR}/cmake/library.pc.in ${target}.pc.in @ONLY)
        set(pc ${CMAKE_CURRENT_BINARY_DIR}/pkgconfig/$<CONFIG>/${target}.pc)
        file(GENERATE OUTPUT ${pc} INPUT ${CMAKE_CURRENT_BINARY_DIR}/${target}.pc.in)
        install(FILES ${pc}
            DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT library)
    endif()
endfunction()
