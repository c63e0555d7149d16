#pragma once

#include "core/features/samples.h"
#include "core/knowledge/action.h"

namespace warpline {

/// What is recognised: a segment of a video in the project, or a whole file, which may be a still.
struct Clip {
    QString path; ///< Absolute.
    QString fingerprint;
    std::optional<Footage> footage; ///< Only for a segment, as are the frames.
    FrameRange frames;

    static Clip ofSegment(const Project& project, const Video& video, const Tier& tier, FrameRange frames);

    friend bool operator==(const Clip&, const Clip&) = default;
};

/// A clip whose actions a person has vouched for.
struct ConfirmedClip {
    Clip clip;
    QList<Action> actions;
    QString identity; ///< It stays the same when a boundary moves but not when the label changes, and tells nothing of
                      ///< the clip.
    QString group;    ///< The subject or the video. For a file, the start of its name.
    bool isTest = false;
};

/// The examples, and the confirmed segments of videos that have pictures.
QList<ConfirmedClip> confirmedClips(const Project& project);

} // namespace warpline
