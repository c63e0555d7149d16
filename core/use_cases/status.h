#pragma once

#include "core/annotation/project.h"

namespace warpline {

enum class Stage { NoTranscript, NotAligned, Suggested, Aligned, Confirmed };

struct VideoStatus {
    Stage stage = Stage::NoTranscript;
    qsizetype steps = 0;
    std::int64_t reviewedFrames = 0;
};

/// How far one tier of a video has come. An empty name means the first.
VideoStatus statusOf(const AnnotatedVideo& video, const QString& tier = {});

/// The share of all frames that a person has settled, such as "62%".
QString confirmedShare(const Project& project, const QString& tier = {});

QString describe(Stage stage);

/// The video's file or its features, if either is not where the project expects it. Otherwise empty.
QString missingFileOf(const Project& project, const Video& video);

/// Such as "1:02:03" or, with one decimal, "0:07.4".
QString clockText(Seconds time, int decimals = 0);

} // namespace warpline
