find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(Threads REQUIRED)
find_package(hwy 1.0 CONFIG)

warpline_layer(models
    alignment/aligner.cpp
    alignment/boundary_bounds.cpp
    alignment/descriptors.cpp
    alignment/discriminant.cpp
    alignment/durations.cpp
    alignment/folds.cpp
    alignment/label_prior.cpp
    alignment/lattice.cpp
    alignment/placer.cpp
    alignment/projection.cpp
    alignment/readout.cpp
    alignment/ticks.cpp
    common/parallel.cpp
    metrics/segmentation.cpp
    trellis/banded_table.cpp
    trellis/dispatcher.cpp
    trellis/scan/plan.cpp
    trellis/scan/scan_backend.cpp
    trellis/task.cpp
    trellis/trellis.cpp
    trellis/trellis_scalar.cpp
)
target_link_libraries(warpline_models PRIVATE Eigen3::Eigen Threads::Threads)

if(hwy_FOUND)
    target_sources(warpline_models PRIVATE trellis/trellis_highway.cpp)
    target_link_libraries(warpline_models PRIVATE hwy::hwy)
    target_compile_definitions(warpline_models PRIVATE WARPLINE_HAVE_HIGHWAY)
endif()

if(WARPLINE_CUDA)
    target_sources(warpline_models PRIVATE trellis/cuda/cuda_accelerator.cpp trellis/cuda/kernels.cu)
    target_link_libraries(warpline_models PRIVATE LibTorch::c10_cuda)
else()
    target_sources(warpline_models PRIVATE trellis/cuda/no_cuda.cpp)
endif()
