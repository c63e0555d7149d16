# Cards newer than these compile the first entry when they start. A build then serves any node of a cluster.
set(CMAKE_CUDA_ARCHITECTURES 75-virtual 80-real 90-real CACHE STRING "The cards to compile for")
set(CMAKE_CUDA_RUNTIME_LIBRARY Shared) # LibTorch must see the same one
# nvcc 13.0 stops at GCC 15 and C++20, so the kernels and the headers that they include do too.
set(CMAKE_CUDA_STANDARD 20)
if(CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 16 AND NOT DEFINED ENV{CUDAHOSTCXX})
    find_program(CMAKE_CUDA_HOST_COMPILER NAMES g++-15 g++-14 g++-13 g++-12 REQUIRED)
endif()
enable_language(CUDA)
find_package(CUDAToolkit 13 REQUIRED)
find_package(LibTorch REQUIRED)

# Device code calls the standard library's constexpr functions.
add_compile_options("$<$<COMPILE_LANGUAGE:CUDA>:--expt-relaxed-constexpr;-lineinfo;-Xcompiler=-Wall,-Wextra>")

find_library(LibTorch_C10_CUDA_LIBRARY c10_cuda HINTS "${LibTorch_LIBRARY_DIR}" REQUIRED)
add_library(LibTorch::c10_cuda INTERFACE IMPORTED)
target_link_libraries(LibTorch::c10_cuda INTERFACE "${LibTorch_C10_CUDA_LIBRARY}" LibTorch::c10 CUDA::cudart)
