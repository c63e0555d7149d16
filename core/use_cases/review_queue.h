#pragma once

#include "core/review/transitions.h"

namespace warpline {

struct ReviewQueue {
    QList<QueueEntry> entries; ///< What is expected to gain most comes first, with a spot check in every tenth place.
    qsizetype open = 0;        ///< How many there are, listed or not.
};

/// For one tier of every video, or of `only` that one. An empty name means the first. A blind copy has no
/// doubts to go by, so its transitions come in order of time.
ReviewQueue reviewQueue(const Project& project, const QString& tier, VideoId only = {},
                        qsizetype limit = std::numeric_limits<qsizetype>::max());

/// A short video that shows much of what the project has, which is the best one to confirm whole and first. Null once a
/// person has confirmed one, or has settled as much in other ways, and in a project of one video.
const Video* videoToConfirmFirst(const Project& project, const QString& tier);

} // namespace warpline
