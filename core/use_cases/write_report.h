#pragma once

#include "core/jobs/job.h"
#include "core/store/store.h"

namespace warpline {

struct ReportRequest {
    QString file;
    QStringList others; ///< Copies to measure agreement with, beside those that have been merged.
    bool withFrames = false;
    bool mayOverwrite = false;
};

struct ReportResult {
    QString file;
    Report report;

    QString summary() const { return Text::tr("Wrote the report to %1.").arg(file); }
};

QString usualReportPlace(const QString& project);

/// One HTML page that needs nothing else. Throws WouldOverwrite rather than replace anything but an earlier report.
ReportResult writeReport(Store& store, const ReportRequest& request, const Job& job);

} // namespace warpline
