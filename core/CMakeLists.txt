find_package(PkgConfig REQUIRED)
find_package(SQLite3 3.37 REQUIRED)
pkg_check_modules(FFmpeg REQUIRED IMPORTED_TARGET libavformat libavcodec libavutil libswresample libswscale)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)
find_package(OpenCVModules REQUIRED COMPONENTS core video)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

warpline_layer(core
    annotation/apply_edit.cpp
    annotation/constraints.cpp
    annotation/edit.cpp
    annotation/label_book.cpp
    annotation/label_name.cpp
    annotation/project.cpp
    annotation/segments.cpp
    annotation/step_changes.cpp
    cluster/slurm_array.cpp
    cluster/work_file.cpp
    common/files.cpp
    editing/boundary.cpp
    editing/corrections.cpp
    editing/draft.cpp
    editing/fact_edits.cpp
    editing/project_edits.cpp
    editing/splits.cpp
    editing/transcript_edits.cpp
    features/appearance.cpp
    features/cache.cpp
    features/cache_claim.cpp
    features/cache_settings.cpp
    features/download.cpp
    features/feature_shape.cpp
    features/motion.cpp
    features/npy.cpp
    features/pretrained.cpp
    features/samples.cpp
    features/sampling.cpp
    features/vector_cache.cpp
    features/waveform.cpp
    formats/annotation_file.cpp
    formats/box_table.cpp
    formats/eaf.cpp
    formats/eaf_reader.cpp
    formats/export_folder.cpp
    formats/export_format.cpp
    formats/mstcn.cpp
    formats/pair_table.cpp
    formats/pin_table.cpp
    formats/segment_csv.cpp
    formats/segment_readers.cpp
    formats/subtitles.cpp
    formats/subtitles_reader.cpp
    formats/table.cpp
    formats/textgrid.cpp
    formats/textgrid_reader.cpp
    formats/timed_text.cpp
    formats/transcript.cpp
    formats/transcript_file.cpp
    formats/vocabulary.cpp
    formats/word_list.cpp
    importing/annotation_merger.cpp
    importing/boxes.cpp
    importing/examples.cpp
    importing/plan.cpp
    importing/probe.cpp
    importing/scan.cpp
    importing/transcript_merger.cpp
    importing/video_merger.cpp
    jobs/computing_notes.cpp
    jobs/job.cpp
    jobs/job_queue.cpp
    jobs/worker.cpp
    knowledge/glossary.cpp
    knowledge/librarian.cpp
    knowledge/librarian_affordance.cpp
    knowledge/pair_mining.cpp
    knowledge/sense_choice.cpp
    knowledge/text_vectors.cpp
    knowledge/tokenisers.cpp
    knowledge/verbnet.cpp
    knowledge/word_graph.cpp
    knowledge/wordnet.cpp
    media/decoder.cpp
    media/demuxer.cpp
    media/frame_reader.cpp
    media/frame_times.cpp
    media/media_index.cpp
    media/picture_converter.cpp
    media/sound_reader.cpp
    media/still.cpp
    media/video_writer.cpp
    placing/adviser.cpp
    placing/cohort.cpp
    placing/corpus.cpp
    placing/ensemble.cpp
    placing/syllabus.cpp
    placing/tier_model.cpp
    placing/tier_placer.cpp
    recognition/clip.cpp
    recognition/focus.cpp
    recognition/lookout.cpp
    recognition/picture_vectors.cpp
    recognition/recogniser.cpp
    recognition/recogniser_version.cpp
    recognition/sight.cpp
    review/spot_check.cpp
    review/suspicion.cpp
    review/transitions.cpp
    sample/script.cpp
    sample/tabletop.cpp
    session/frame_server.cpp
    session/placer_shelf.cpp
    session/preview_server.cpp
    session/realigner.cpp
    session/session.cpp
    session/undo_stacks.cpp
    store/history.cpp
    store/schema.cpp
    store/sqlite.cpp
    store/store.cpp
    store/version_shelf.cpp
    training/confirmed_work.cpp
    training/examination.cpp
    training/model_file.cpp
    training/version.cpp
    training/version_summary.cpp
    use_cases/accuracy.cpp
    use_cases/add_pins.cpp
    use_cases/affordance.cpp
    use_cases/align.cpp
    use_cases/analyse.cpp
    use_cases/analyse_on_cluster.cpp
    use_cases/atlas.cpp
    use_cases/check.cpp
    use_cases/comparison.cpp
    use_cases/export_project.cpp
    use_cases/import_annotations.cpp
    use_cases/import_files.cpp
    use_cases/keep_cache.cpp
    use_cases/make_sample.cpp
    use_cases/project_place.cpp
    use_cases/recognise.cpp
    use_cases/relink.cpp
    use_cases/review_queue.cpp
    use_cases/score.cpp
    use_cases/segment.cpp
    use_cases/statistics.cpp
    use_cases/status.cpp
    use_cases/train.cpp
    use_cases/train_recogniser.cpp
    use_cases/versions.cpp
)
set_target_properties(warpline_core PROPERTIES AUTOMOC ON)
target_include_directories(warpline_core SYSTEM PRIVATE "${XXHASH_INCLUDE_DIR}")
target_link_libraries(warpline_core
    PUBLIC warpline_models Qt6::Core Qt6::Gui
    PRIVATE Qt6::Network SQLite::SQLite3 PkgConfig::FFmpeg PkgConfig::Zip OpenCV::modules "${CSV_LIBRARY}"
)
target_compile_definitions(warpline_core PUBLIC QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII)
target_precompile_headers(warpline_core PRIVATE
    <QCoreApplication> <QDir> <QHash> <QImage> <QJsonObject> <QRegularExpression> <QSet> <QUuid> <QVariant>
    <algorithm> <chrono> <functional> <stop_token>
)
