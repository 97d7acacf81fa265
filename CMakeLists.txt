cmake_minimum_required(VERSION 3.25)
project(keymaze VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Property-based testing and fuzzing harness for key-and-door maze solvers")

option(KEYMAZE_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(KEYMAZE_BUILD_BENCHMARKS "Build the benchmarks" OFF)
option(KEYMAZE_WERROR "Treat compiler warnings as errors" OFF)

include(GNUInstallDirs)
include(cmake/Modules.cmake)
include(cmake/Embed.cmake)

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
if(KEYMAZE_BUILD_TESTS)
  enable_testing()
  find_package(GTest REQUIRED)
  include(GoogleTest)
endif()

foreach(folder maze reference solver pitfalls properties check judge explain cli fuzz corpus)
  if(EXISTS ${PROJECT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
endforeach()
if(KEYMAZE_BUILD_BENCHMARKS)
  add_subdirectory(bench)
endif()
