cmake_minimum_required(VERSION 3.25)
project(Warpline VERSION 0.1.0 DESCRIPTION "Label the actions in videos from lists of their steps" LANGUAGES CXX)

option(WARPLINE_MODELS_ONLY "Build models/ and its tests alone, without Qt or FFmpeg" OFF)
option(WARPLINE_CUDA "Build the CUDA kernels, which need nvcc" OFF)
option(WARPLINE_TESTS "Build the tests" ON)
option(WARPLINE_BENCHMARKS "Build the benchmarks" OFF)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(Toolchain)
include(Layers)
if(WARPLINE_CUDA)
    include(Cuda)
endif()

if(WARPLINE_TESTS)
    enable_testing()
endif()

add_subdirectory(models)
if(NOT WARPLINE_MODELS_ONLY)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Multimedia Network PrintSupport Svg Widgets)
    # Qt 6.4's moc cannot parse GCC 12's <concepts>. With its include guard set, it does not try.
    set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
    add_subdirectory(core)
    add_subdirectory(widgets)
    add_subdirectory(app)
    add_subdirectory(resources)
    add_subdirectory(packaging)
endif()

if(WARPLINE_TESTS)
    add_subdirectory(tests)
endif()
