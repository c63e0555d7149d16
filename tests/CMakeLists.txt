find_package(GTest REQUIRED CONFIG)
find_package(nlohmann_json 3 REQUIRED)
find_package(rapidcheck REQUIRED CONFIG)
include(GoogleTest)

function(warpline_test name)
    cmake_parse_arguments(PARSE_ARGV 1 TEST "" "" "SOURCES;LIBRARIES")
    add_executable(${name} ${TEST_SOURCES})
    target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    target_link_libraries(${name} PRIVATE ${TEST_LIBRARIES} GTest::gmock rapidcheck)
    # Tests spend their time in the libraries under test, so optimising them would only slow the build.
    target_compile_options(${name} PRIVATE -O0)
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

warpline_test(models_test
    SOURCES
        models/aligner_test.cpp
        models/dispatcher_test.cpp
        models/encoder_test.cpp
        models/metrics_test.cpp
        models/recognition_test.cpp
        models/softmax_test.cpp
        models/training_test.cpp
        models/trellis_test.cpp
    LIBRARIES warpline_models GTest::gtest_main nlohmann_json::nlohmann_json
)
add_dependencies(models_test warpline_networks)
find_package(LibTorch REQUIRED)
warpline_test(gradient_test SOURCES models/networks/gradient_test.cpp LIBRARIES warpline_gradients GTest::gtest_main)
# The scan and the slow references run inside these tests.
set_source_files_properties(models/trellis_test.cpp models/dispatcher_test.cpp PROPERTIES COMPILE_OPTIONS -O1)
find_package(hwy 1.0 CONFIG)
if(hwy_FOUND)
    target_link_libraries(models_test PRIVATE hwy::hwy)
    target_compile_definitions(models_test PRIVATE WARPLINE_HAVE_HIGHWAY)
endif()

if(WARPLINE_BENCHMARKS)
    add_subdirectory(benchmarks)
endif()
if(WARPLINE_MODELS_ONLY)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)
add_library(test_support STATIC support/fixtures.cpp support/recognition_fixtures.cpp support/scratch.cpp support/window_driver.cpp)
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC warpline_app Qt6::Network Qt6::Test GTest::gmock)
target_compile_definitions(test_support PUBLIC
    WARPLINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" WARPLINE_PROGRAMS="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
)
target_compile_options(test_support PRIVATE -O0)

warpline_test(warpline_test
    SOURCES
        app/analysis_test.cpp
        app/cluster_test.cpp
        app/command_line_test.cpp
        app/knowledge_test.cpp
        app/language_test.cpp
        app/learning_test.cpp
        app/playback_test.cpp
        app/review_test.cpp
        app/teamwork_test.cpp
        app/window_test.cpp
        app/writing_test.cpp
        core/agreement_test.cpp
        core/annotation_import_test.cpp
        core/appearance_test.cpp
        core/cache_test.cpp
        core/editing_test.cpp
        core/examples_test.cpp
        core/export_test.cpp
        core/features_test.cpp
        core/import_test.cpp
        core/jobs_test.cpp
        core/knowledge_test.cpp
        core/media_test.cpp
        core/merge_test.cpp
        core/picture_export_test.cpp
        core/pins_test.cpp
        core/real_files_test.cpp
        core/recogniser_test.cpp
        core/review_queue_test.cpp
        core/round_trip_test.cpp
        core/session_test.cpp
        core/splits_test.cpp
        core/step_merge_test.cpp
        core/store_test.cpp
        core/syllabus_test.cpp
        core/timed_text_test.cpp
        core/transcript_test.cpp
        core/versions_test.cpp
        support/main.cpp
        support/slurm_cluster.cpp
    LIBRARIES test_support
)
target_precompile_headers(warpline_test PRIVATE <QApplication> <QDir> <QJsonObject> <QTest> <gmock/gmock.h>)

add_executable(endless_editor support/endless_editor.cpp)
target_link_libraries(endless_editor PRIVATE warpline_core)
add_dependencies(warpline_test warpline endless_editor)
