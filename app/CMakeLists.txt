find_package(CLI11 2.1 REQUIRED CONFIG)

warpline_layer(app
    cli/cache_commands.cpp
    cli/command_line.cpp
    cli/commands.cpp
    cli/console.cpp
    cli/exchange_grammar.cpp
    cli/export_commands.cpp
    cli/learning_grammar.cpp
    cli/printing.cpp
    cli/recognition_commands.cpp
    cli/review_commands.cpp
    cli/team_commands.cpp
    cli/training_commands.cpp
    language.cpp
    window/analysis_page.cpp
    window/annotate_page.cpp
    window/cache_menu.cpp
    window/coach.cpp
    window/command_set.cpp
    window/comparer.cpp
    window/correct_menu.cpp
    window/desk.cpp
    window/desk_editing.cpp
    window/edit_menu.cpp
    window/file_choosers.cpp
    window/file_menu.cpp
    window/finder.cpp
    window/help_menu.cpp
    window/knowledge_page.cpp
    window/label_keys.cpp
    window/learn_menu.cpp
    window/learner.cpp
    window/main_window.cpp
    window/media_loader.cpp
    window/mediator.cpp
    window/play_menu.cpp
    window/project_files.cpp
    window/project_files_importing.cpp
    window/reviewer.cpp
    window/side_tabs.cpp
    window/status_bar.cpp
    window/suggester.cpp
    window/surveyor.cpp
    window/team_menu.cpp
    window/transcript_menu.cpp
    window/view_menu.cpp
)
target_link_libraries(warpline_app PUBLIC warpline_widgets PRIVATE CLI11::CLI11)
set_target_properties(warpline_app PROPERTIES AUTOMOC ON)
target_precompile_headers(warpline_app PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QDialog> <QDir> <QJsonObject> <QLabel> <QSettings> <QTimer> <QUuid>
    <algorithm> <chrono> <functional> <thread>
)
target_compile_definitions(warpline_app PRIVATE WARPLINE_VERSION="${PROJECT_VERSION}")

add_executable(warpline main.cpp)
target_link_libraries(warpline PRIVATE warpline_app)
add_dependencies(warpline warpline_networks)
