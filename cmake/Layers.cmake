# Makes the library warpline_NAME from the current folder, whose headers are then included as "NAME/...".
#
# The source root is on no include path. Each layer exports a folder that holds only a link to itself, so including a
# layer that is not linked fails to compile.
function(warpline_layer name)
    set(exported "${PROJECT_BINARY_DIR}/include/${name}")
    file(MAKE_DIRECTORY "${exported}")
    file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${exported}/${name}" SYMBOLIC)
    add_library(warpline_${name} STATIC ${ARGN})
    target_include_directories(warpline_${name} PUBLIC "${exported}")
endfunction()
