# Cards newer than these compile the first entry when they start. A build then serves any node of a cluster.
set(CMAKE_CUDA_ARCHITECTURES 75-virtual 80-real 90-real CACHE STRING "The cards to compile for")
set(CMAKE_CUDA_RUNTIME_LIBRARY Shared) # LibTorch must see the same one
enable_language(CUDA)
find_package(CUDAToolkit 13 REQUIRED)
find_package(LibTorch REQUIRED)

# CMake 3.25.1 does not know that nvcc has C++20.
set(CMAKE_CUDA20_STANDARD_COMPILE_OPTION -std=c++20)
# Device code calls the standard library's constexpr functions.
add_compile_options("$<$<COMPILE_LANGUAGE:CUDA>:--expt-relaxed-constexpr;-lineinfo;-Xcompiler=-Wall,-Wextra>")

find_library(LibTorch_C10_CUDA_LIBRARY c10_cuda HINTS "${LibTorch_LIBRARY_DIR}" REQUIRED)
add_library(LibTorch::c10_cuda INTERFACE IMPORTED)
target_link_libraries(LibTorch::c10_cuda INTERFACE "${LibTorch_C10_CUDA_LIBRARY}" LibTorch::c10 CUDA::cudart)
