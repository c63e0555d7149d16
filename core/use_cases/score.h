#pragma once

#include "core/common/report.h"
#include "models/metrics/segmentation.h"

namespace warpline {

struct ScoreResult {
    metrics::Scores scores;
    qsizetype videos = 0;
    Report report;
};

/// Compares two folders of frame labels, pairing files by name. Either may be the folder above a groundTruth folder.
/// Labels are compared as on import, so "Take_the_bread" is right for "take_bread".
ScoreResult scoreFolders(const QString& predicted, const QString& truth, const QString& background);

} // namespace warpline
