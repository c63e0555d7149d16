#pragma once

#include "core/common/report.h"
#include "core/formats/table.h"

namespace warpline {

/// A step as a person wrote it, less its numbering and its question mark.
struct WrittenStep {
    QString label;
    bool optional = false;
    qint64 line = 0;
};

struct WrittenTranscript {
    QString file;
    QString video; ///< As a table names it. Empty where the file's own name does.
    QString tier;  ///< Empty for the first.
    QList<WrittenStep> steps;
};

/// Reads one step a line. Gaps are dropped: any two steps may have one between them anyway.
/// Throws a Failure, naming `file`, for a label or a list past the limits.
QList<WrittenStep> parseStepList(const QString& file, const QString& text, Report& report);

/// The steps in one column of a table.
QList<WrittenStep> stepsInColumn(const QString& file, const QList<TableRow>& rows, qsizetype column);

/// The headings that mean "step", the likeliest first.
const QStringList& stepHeadings();

} // namespace warpline
