#pragma once

#include "core/annotation/project.h"
#include "core/store/history.h"

namespace warpline {

struct ReportContent {
    Project project;
    QList<HistoryEntry> history; ///< With the edits of merged copies.
    QList<QJsonObject> agreements;
    QHash<VideoId, QList<QByteArray>> pictures; ///< As JPEG.
};

/// HTML with no scripts and no references to anything outside it.
QByteArray reportPage(const ReportContent& content);

/// Whether this is such a page, and unchanged.
bool isReportPage(QByteArrayView bytes);

} // namespace warpline
