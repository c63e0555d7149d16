#pragma once

#include "core/importing/lanes.h"
#include "core/jobs/job.h"
#include "core/store/store.h"

namespace warpline {

struct AnnotationRequest {
    QStringList paths; ///< Files, and folders of them.
    QString video;     ///< For all of them, in place of pairing by name.
    QString tier;      ///< For those that name none, or only one.
    TimesAre times = TimesAre::Exact;
    std::optional<double> rate; ///< For those that count frames at a rate that they do not give.
};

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
