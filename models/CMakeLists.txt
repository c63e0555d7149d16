find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(LibTorch REQUIRED)
find_package(nlohmann_json 3 REQUIRED)
find_package(Threads REQUIRED)
find_package(hwy 1.0 CONFIG)

warpline_layer(models
    alignment/aligner.cpp
    alignment/boundary_bounds.cpp
    alignment/calibration.cpp
    alignment/descriptors.cpp
    alignment/discriminant.cpp
    alignment/durations.cpp
    alignment/fit.cpp
    alignment/folds.cpp
    alignment/habits.cpp
    alignment/label_prior.cpp
    alignment/lattice.cpp
    alignment/opinion.cpp
    alignment/placer.cpp
    alignment/projection.cpp
    alignment/proofreading.cpp
    alignment/readout.cpp
    alignment/rivals.cpp
    alignment/sharp_changes.cpp
    alignment/ticks.cpp
    common/parallel.cpp
    d3tw/free_decoder.cpp
    d3tw/grammar.cpp
    d3tw/model.cpp
    d3tw/network.cpp
    d3tw/recipe.cpp
    d3tw/segmenter.cpp
    d3tw/trainer.cpp
    d3tw/tutor.cpp
    dark/affordance.cpp
    dark/calibration.cpp
    dark/classifier.cpp
    dark/model.cpp
    dark/networks.cpp
    dark/scorer.cpp
    dark/trainer.cpp
    dark/words.cpp
    device/networks_module.cpp
    encoders/image_encoder.cpp
    encoders/text_encoder.cpp
    metrics/recognition.cpp
    metrics/segmentation.cpp
    trellis/banded_table.cpp
    trellis/dispatcher.cpp
    trellis/scan/plan.cpp
    trellis/scan/scan_backend.cpp
    trellis/task.cpp
    trellis/trellis.cpp
    trellis/trellis_scalar.cpp
)
target_link_libraries(warpline_models PRIVATE Eigen3::Eigen Threads::Threads ${CMAKE_DL_LIBS})

if(hwy_FOUND)
    target_sources(warpline_models PRIVATE alignment/softmax_highway.cpp trellis/trellis_highway.cpp)
    target_link_libraries(warpline_models PRIVATE hwy::hwy)
    target_compile_definitions(warpline_models PRIVATE WARPLINE_HAVE_HIGHWAY)
else()
    target_sources(warpline_models PRIVATE alignment/softmax_eigen.cpp)
endif()

if(WARPLINE_CUDA)
    target_sources(warpline_models PRIVATE trellis/cuda/cuda_accelerator.cpp trellis/cuda/kernels.cu)
    target_link_libraries(warpline_models PRIVATE LibTorch::c10_cuda)
else()
    target_sources(warpline_models PRIVATE trellis/cuda/no_cuda.cpp)
endif()

# Everything that needs the whole of LibTorch. It lies beside the programs, which load it when they first need it.
add_library(warpline_gradients STATIC d3tw/networks/gru.cpp d3tw/networks/soft_costs.cpp)
target_link_libraries(warpline_gradients PUBLIC warpline_models LibTorch::cpu)
add_library(warpline_networks MODULE
    d3tw/networks/layers.cpp
    d3tw/networks/torch_network.cpp
    dark/networks/torch_networks.cpp
    device/networks/card.cpp
    encoders/networks/bert.cpp
    encoders/networks/dinov2.cpp
    encoders/networks/safetensors.cpp
    encoders/networks/siglip.cpp
    encoders/networks/torch_encoder.cpp
    encoders/networks/transformer.cpp
)
target_link_libraries(warpline_networks PRIVATE warpline_gradients nlohmann_json::nlohmann_json)
target_precompile_headers(warpline_networks PRIVATE <ATen/core/Tensor.h>)
set_target_properties(warpline_networks PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
