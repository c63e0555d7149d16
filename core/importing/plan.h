#pragma once

#include "core/annotation/project.h"
#include "core/common/report.h"
#include "core/formats/transcript.h"
#include "core/formats/vocabulary.h"

namespace warpline {

struct ImportRequest {
    QStringList paths;
    std::optional<double> featureRate; ///< For features that come without a video.
    QString vocabulary;                ///< A file, beside any named vocabulary.* among the paths.
    QString tier;                      ///< For transcripts that name none.
    std::int64_t featureWidth = 0;     ///< Settles which axis of the features is time. With 0 it is worked out.
    std::optional<bool> areExamples;   ///< Settles whether the files lie in VERB/NOUN folders.
    bool takesFootageAlone = false;    ///< Whether all but videos and features is passed over.
};

struct PlannedVideo {
    QString name;
    VideoId known;     ///< Set if the project already has it under these paths.
    QString mediaPath; ///< Absolute, and empty unless this import reads it. Likewise featuresPath.
    QString featuresPath;
    QList<WrittenTranscript> transcripts;
    bool needsRate = false; ///< New features with no video to give them times.
};

/// How files were paired. Making it opens no video, so it can be shown before the import starts.
struct ImportPlan {
    QList<PlannedVideo> videos;
    QList<VocabularyEntry> vocabulary;
    std::optional<double> featureRate;
    std::int64_t featureWidth = 0;
    Report report;
    QList<Example> examples;
    QStringList boxTables;
    QStringList exampleFolders; ///< Those given that hold examples.

    bool isEmpty() const {
        return videos.isEmpty() && vocabulary.isEmpty() && examples.isEmpty() && boxTables.isEmpty();
    }
};

ImportPlan planImport(const Project& project, const ImportRequest& request);

} // namespace warpline
