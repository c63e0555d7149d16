# The icon and the translations, built into each program that links the app layer.

# Qt's CMake package for lrelease comes only together with Designer and Assistant.
find_program(LRELEASE lrelease HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" REQUIRED)
foreach(language de zh_CN)
    set(translation "${PROJECT_SOURCE_DIR}/translations/${language}.ts")
    set(catalogue "${CMAKE_CURRENT_BINARY_DIR}/${language}.qm")
    add_custom_command(OUTPUT "${catalogue}" DEPENDS "${translation}" VERBATIM
        COMMAND "${LRELEASE}" -silent -nounfinished "${translation}" -qm "${catalogue}"
    )
    list(APPEND catalogues "${catalogue}")
endforeach()

add_library(warpline_resources OBJECT)
target_link_libraries(warpline_resources PRIVATE Qt6::Core)
qt_add_resources(warpline_resources icon PREFIX / FILES warpline.svg)
qt_add_resources(warpline_resources translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${catalogues})

# As objects, since nothing refers to them and a linker would leave them out of a library.
target_link_libraries(warpline_app INTERFACE warpline_resources $<TARGET_OBJECTS:warpline_resources>)
