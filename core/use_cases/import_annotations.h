#pragma once

#include "core/importing/gathered_annotations.h"
#include "core/jobs/job.h"

namespace warpline {

struct AnnotationResult {
    qsizetype files = 0;
    qsizetype added = 0; ///< Segments and marks.
    Report report;
    // The files that failed for want of these.
    QStringList needRate;
    QStringList needVideo;

    QString summary() const;
};

/// All files make one edit. A bad one changes nothing, and the others go through.
AnnotationResult importAnnotations(Store& store, const AnnotationRequest& request, const Job& job);

} // namespace warpline
