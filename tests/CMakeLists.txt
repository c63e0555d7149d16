find_package(GTest REQUIRED CONFIG)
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
        models/metrics_test.cpp
        models/trellis_test.cpp
    LIBRARIES warpline_models GTest::gtest_main
)
find_package(hwy 1.0 CONFIG)
if(hwy_FOUND)
    target_link_libraries(models_test PRIVATE hwy::hwy)
    target_compile_definitions(models_test PRIVATE WARPLINE_HAVE_HIGHWAY)
endif()

if(WARPLINE_BENCHMARKS)
    add_subdirectory(benchmarks)
endif()
