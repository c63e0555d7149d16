find_package(CLI11 2.1 REQUIRED CONFIG)

warpline_layer(app
    cli/command_line.cpp
    cli/commands.cpp
    cli/console.cpp
)
target_link_libraries(warpline_app PUBLIC warpline_core PRIVATE CLI11::CLI11)
target_compile_definitions(warpline_app PRIVATE WARPLINE_VERSION="${PROJECT_VERSION}")

add_executable(warpline main.cpp)
target_link_libraries(warpline PRIVATE warpline_app)
