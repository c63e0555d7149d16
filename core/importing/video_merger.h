#pragma once

#include "core/importing/probe.h"

namespace warpline {

Failure missingRate(const QString& files);

/// Turns probed files into Video records: recognises those that the project has, and names the new ones.
class VideoMerger {
public:
    VideoMerger(const Project& project, const ImportPlan& plan, const QList<Probe>& probes);

    struct Merged {
        const AnnotatedVideo* before = nullptr; ///< Null for a new video.
        Video after;
    };

    /// For the plan's video at `index`. Throws a Failure if its files do not fit the project.
    Merged merge(qsizetype index, Report& report);

private:
    const AnnotatedVideo* recognise(const PlannedVideo& planned, const Probe& probe);
    void takeFeatures(Video& video, const PlannedVideo& planned, const Probe& probe, Report& report) const;
    QString freeName(const PlannedVideo& planned);

    const Project& project_;
    const ImportPlan& plan_;
    const QList<Probe>& probes_;
    std::int64_t featureWidth_ = 0;
    QHash<VideoId, const AnnotatedVideo*> byId_;
    QMultiHash<QString, const AnnotatedVideo*> unclaimed_; ///< By fingerprint: those that the plan does not name.
    QHash<QString, int> uses_;                             ///< Of each name, in lower case.
};

} // namespace warpline
