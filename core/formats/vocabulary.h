#pragma once

#include "core/common/report.h"

namespace warpline {

struct VocabularyEntry {
    QString label;
    QString verb; ///< With neither a verb nor a noun, both are guessed from the label.
    QString noun;
};

QStringList verbHeadings();
QStringList nounHeadings();

/// Reads a table with columns label, verb and noun, any two of them, or a plain list of labels.
/// Throws a Failure that names the file and the cause.
QList<VocabularyEntry> readVocabulary(const QString& path, Report& report);

} // namespace warpline
