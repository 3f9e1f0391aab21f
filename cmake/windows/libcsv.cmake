# Stands in for libcsv's own build, which needs autotools. Its licence asks that it can be replaced,
# so it becomes a DLL.
cmake_minimum_required(VERSION 3.22)
project(libcsv C)
add_library(csv SHARED libcsv.c)
install(TARGETS csv)
install(FILES csv.h TYPE INCLUDE)
