# A project of its own, since libFuzzer needs Clang and only the readers need instrumenting.
cmake_minimum_required(VERSION 4.4)
project(WarplineFuzzers LANGUAGES CXX)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui)
find_package(ZLIB REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

set(root "${CMAKE_CURRENT_SOURCE_DIR}/../..")
file(GLOB readers CONFIGURE_DEPENDS "${root}/core/annotation/*.cpp" "${root}/core/formats/*.cpp" "${root}/core/formats/readers/*.cpp")
list(FILTER readers EXCLUDE REGEX "/export_[a-z]*.cpp$")
set(others
    core/common/files.cpp
    core/common/names.cpp
    core/editing/draft.cpp
    core/features/npy.cpp
    core/formats/writers/timed_text.cpp
    core/importing/annotation_merger.cpp
    core/importing/lanes.cpp
    core/media/frame_times.cpp
    models/alignment/boundary_bounds.cpp
)
list(TRANSFORM others PREPEND "${root}/")

add_executable(readers_fuzzer readers_fuzzer.cpp ${readers} ${others})
set_target_properties(readers_fuzzer PROPERTIES CXX_STANDARD 23 CXX_SCAN_FOR_MODULES OFF UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 24)
target_include_directories(readers_fuzzer PRIVATE "${root}")
target_link_libraries(readers_fuzzer PRIVATE Qt6::Core Qt6::Gui ZLIB::ZLIB "${CSV_LIBRARY}")
set(sanitisers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(readers_fuzzer PRIVATE -O1 -gline-tables-only -Wno-deprecated-declarations ${sanitisers})
target_compile_definitions(readers_fuzzer PRIVATE _GLIBCXX_ASSERTIONS QT_FORCE_ASSERTS)
target_link_options(readers_fuzzer PRIVATE ${sanitisers})
