find_package(PkgConfig REQUIRED)
find_package(SQLite3 3.37 REQUIRED)
pkg_check_modules(FFmpeg REQUIRED IMPORTED_TARGET libavformat libavcodec libavutil libswscale)
find_package(OpenCVModules REQUIRED COMPONENTS core video)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

warpline_layer(core
    annotation/constraints.cpp
    annotation/edit.cpp
    annotation/label_book.cpp
    annotation/label_name.cpp
    annotation/project.cpp
    annotation/segments.cpp
    annotation/step_changes.cpp
    common/files.cpp
    features/cache.cpp
    features/feature_shape.cpp
    features/motion.cpp
    features/npy.cpp
    features/samples.cpp
    formats/export_folder.cpp
    formats/export_format.cpp
    formats/mstcn.cpp
    formats/segment_csv.cpp
    formats/table.cpp
    formats/transcript.cpp
    formats/transcript_file.cpp
    formats/vocabulary.cpp
    importing/plan.cpp
    importing/probe.cpp
    importing/scan.cpp
    importing/transcript_merger.cpp
    importing/video_merger.cpp
    jobs/job.cpp
    media/decoder.cpp
    media/demuxer.cpp
    media/frame_reader.cpp
    media/frame_times.cpp
    media/media_index.cpp
    media/picture_converter.cpp
    media/video_writer.cpp
    sample/script.cpp
    sample/tabletop.cpp
    store/history.cpp
    store/schema.cpp
    store/sqlite.cpp
    store/store.cpp
    use_cases/align.cpp
    use_cases/analyse.cpp
    use_cases/export_project.cpp
    use_cases/import_files.cpp
    use_cases/make_sample.cpp
    use_cases/score.cpp
    use_cases/status.cpp
)
target_include_directories(warpline_core SYSTEM PRIVATE "${XXHASH_INCLUDE_DIR}")
target_link_libraries(warpline_core
    PUBLIC warpline_models Qt6::Core Qt6::Gui
    PRIVATE SQLite::SQLite3 PkgConfig::FFmpeg OpenCV::modules "${CSV_LIBRARY}"
)
target_compile_definitions(warpline_core PUBLIC QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_FOREACH)
target_precompile_headers(warpline_core PRIVATE
    <QCoreApplication> <QDir> <QHash> <QImage> <QJsonObject> <QRegularExpression> <QSet> <QUuid> <QVariant>
    <algorithm> <chrono> <functional> <stop_token>
)
