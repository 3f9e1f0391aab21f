find_package(benchmark QUIET)
updater_require(benchmark::benchmark libbenchmark-dev UPDATER_BUILD_BENCH)
find_package(Boost QUIET CONFIG)
updater_require(Boost::headers libboost-dev UPDATER_BUILD_BENCH)
find_package(Threads REQUIRED)
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
    pkg_check_modules(sigc++ QUIET IMPORTED_TARGET sigc++-3.0)
endif()
updater_require(PkgConfig::sigc++ "libsigc++-3.0-dev pkg-config" UPDATER_BUILD_BENCH)

add_executable(updater-bench main.cpp functions.cpp timers.cpp scripts.cpp actors.cpp
    worst_frames.cpp teardowns.cpp memory.cpp report.cpp ../support/allocations.cpp)
target_include_directories(updater-bench PRIVATE ..)
target_link_libraries(updater-bench PRIVATE
    updater::updater benchmark::benchmark Boost::headers PkgConfig::sigc++ Threads::Threads)

add_executable(updater-pacing-plot pacing_plot.cpp)
target_include_directories(updater-pacing-plot PRIVATE ..)
target_link_libraries(updater-pacing-plot PRIVATE updater::updater)

add_executable(updater-pacing-figures pacing_figures.cpp)
target_include_directories(updater-pacing-figures PRIVATE ..)
target_link_libraries(updater-pacing-figures PRIVATE updater::updater)
