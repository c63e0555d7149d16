find_package(LibTorch REQUIRED)

add_executable(trellis_benchmark trellis_benchmark.cpp)
target_link_libraries(trellis_benchmark PRIVATE warpline_models LibTorch::cpu)

add_executable(window_benchmark window_benchmark.cpp)
target_link_libraries(window_benchmark PRIVATE test_support)
