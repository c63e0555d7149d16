# Finds single OpenCV modules as OpenCV::modules. Debian ships OpenCV's CMake package only together with every module,
# which is some hundred megabytes more to install.

find_path(OpenCVModules_INCLUDE_DIR opencv2/core.hpp PATH_SUFFIXES opencv4)
foreach(module IN LISTS OpenCVModules_FIND_COMPONENTS)
    find_library(OpenCVModules_${module}_LIBRARY opencv_${module})
    list(APPEND variables OpenCVModules_${module}_LIBRARY)
    list(APPEND libraries "${OpenCVModules_${module}_LIBRARY}")
endforeach()

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(OpenCVModules REQUIRED_VARS OpenCVModules_INCLUDE_DIR ${variables})

if(OpenCVModules_FOUND AND NOT TARGET OpenCV::modules)
    add_library(OpenCV::modules INTERFACE IMPORTED)
    target_include_directories(OpenCV::modules INTERFACE "${OpenCVModules_INCLUDE_DIR}")
    target_link_libraries(OpenCV::modules INTERFACE ${libraries})
endif()
