# Finds LibTorch::cpu, and its small base LibTorch::c10. PyTorch's own CMake package would demand a CUDA toolkit.
#
# A LibTorch on CMAKE_PREFIX_PATH comes first; then the one that ./run unpacks from PyTorch's wheel.

set(wheel "${PROJECT_SOURCE_DIR}/build/libtorch")
find_path(LibTorch_INCLUDE_DIR ATen/ATen.h HINTS "${wheel}/torch/include")
find_library(LibTorch_CPU_LIBRARY torch_cpu HINTS "${wheel}/torch/lib")
find_library(LibTorch_C10_LIBRARY c10 HINTS "${wheel}/torch/lib")

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(LibTorch REQUIRED_VARS LibTorch_CPU_LIBRARY LibTorch_C10_LIBRARY LibTorch_INCLUDE_DIR)

cmake_path(GET LibTorch_C10_LIBRARY PARENT_PATH LibTorch_LIBRARY_DIR)

if(LibTorch_FOUND AND NOT TARGET LibTorch::cpu)
    add_library(LibTorch::c10 INTERFACE IMPORTED)
    target_include_directories(LibTorch::c10 INTERFACE "${LibTorch_INCLUDE_DIR}")
    target_link_libraries(LibTorch::c10 INTERFACE "${LibTorch_C10_LIBRARY}")

    add_library(LibTorch::cpu INTERFACE IMPORTED)
    target_link_libraries(LibTorch::cpu INTERFACE "${LibTorch_CPU_LIBRARY}" LibTorch::c10)
    target_link_options(LibTorch::cpu INTERFACE "LINKER:-rpath-link,${LibTorch_LIBRARY_DIR}/../../nvidia/cu13/lib")
endif()
