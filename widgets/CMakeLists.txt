find_package(PkgConfig REQUIRED)
find_package(QCustomPlotQt6 REQUIRED CONFIG)
pkg_check_modules(Graphviz REQUIRED IMPORTED_TARGET libgvc)

warpline_layer(widgets
    analysis/charts.cpp
    analysis/label_chart.cpp
    analysis/loss_plot.cpp
    analysis/plot_file.cpp
    analysis/versions_panel.cpp
    dialogs/accuracy_dialog.cpp
    dialogs/details_dialog.cpp
    dialogs/export_dialog.cpp
    dialogs/history_dialog.cpp
    dialogs/import_dialog.cpp
    dialogs/keys_dialog.cpp
    dialogs/labels_dialog.cpp
    dialogs/list_dialog.cpp
    dialogs/picker.cpp
    dialogs/splits_dialog.cpp
    dialogs/table_dialog.cpp
    knowledge/affordance_matrix.cpp
    knowledge/graph_layout.cpp
    knowledge/graph_view.cpp
    knowledge/word_panel.cpp
    panels/check_panel.cpp
    panels/disagreement_panel.cpp
    panels/job_bar.cpp
    panels/review_panel.cpp
    panels/start_page.cpp
    panels/suggestions_panel.cpp
    panels/transcript_panel.cpp
    panels/transport_bar.cpp
    panels/video_list.cpp
    player/playback.cpp
    player/player_view.cpp
    player/sound_output.cpp
    style/label_styles.cpp
    style/plain.cpp
    style/theme.cpp
    timeline/heat_plot.cpp
    timeline/heatmap.cpp
    timeline/media_layers.cpp
    timeline/segment_layers.cpp
    timeline/time_axis.cpp
    timeline/timeline.cpp
    timeline/timeline_mouse.cpp
)
set_target_properties(warpline_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(warpline_widgets
    PUBLIC warpline_core Qt6::Widgets
    PRIVATE PkgConfig::Graphviz Qt6::Multimedia Qt6::Svg QCustomPlotQt6::QCustomPlotQt6
)
target_precompile_headers(warpline_widgets PRIVATE
    <QApplication> <QBoxLayout> <QDialog> <QDir> <QJsonObject> <QListView> <QMouseEvent> <QPainter> <QTimer> <QUuid>
    <algorithm> <chrono> <functional> <thread>
)
