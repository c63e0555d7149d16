#pragma once

#include "core/annotation/edit.h"
#include "core/annotation/segments.h"
#include "core/team/step_merge.h"

namespace warpline {

Dispute disputeOf(const StepMerge::Conflict& conflict, TierId tier, const QString& annotator,
                  const QHash<LabelId, Label>& labels);

/// A dispute as it stands now, with both versions ready to show.
struct Disagreement {
    struct Part {
        QString label;
        std::optional<Frame> start; ///< Only what was pinned, and only on the side that is in question.
        std::optional<Frame> end;
        FrameRange frames; ///< Where to draw it.
    };

    Dispute dispute;
    VideoId video;
    StepIndex step;    ///< The first that starts inside it, or the step count.
    FrameRange frames; ///< Where the two differ.
    Seconds size{};
    QList<Part> ours;
    QList<Part> theirs;

    /// Such as "open tea → put tea".
    QString title() const;
};

/// The largest first. Those that no longer differ, or whose tier has gone, are left out.
QList<Disagreement> disagreementsOf(const Project& project, const QList<Dispute>& disputes);

/// Those whose version is what this project has.
QSet<DisputeId> disputesHeldBy(const Project& project, const QList<Dispute>& disputes);

/// Where another copy holds our own version as a dispute, this gives it our version and makes its own the dispute. So a
/// conflict that comes back to us does not replace our work.
Project seenFromOurSide(Project other, const Project& ours, const QString& annotator);

/// These also take disputes that the project does not hold.
Edit keepOurs(const Project& project, const QList<Dispute>& disputes);
/// Throws a Failure if theirs contradicts a pin, the steps around it have gone, or two people's are for one place.
Edit takeTheirs(const Project& project, const QList<Dispute>& disputes);

} // namespace warpline
