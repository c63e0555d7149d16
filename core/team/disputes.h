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

/// These also take disputes that the project does not hold.
Edit keepOurs(const Project& project, const QList<Dispute>& disputes);
/// Throws a Failure if theirs contradicts a pin, or the steps around it have gone.
Edit takeTheirs(const Project& project, const QList<Dispute>& disputes);

} // namespace warpline
