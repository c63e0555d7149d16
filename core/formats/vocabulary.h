#pragma once

#include "core/annotation/label_book.h"
#include "core/common/report.h"

namespace warpline {

struct VocabularyEntry {
    QString label;
    QString verb; ///< With neither a verb nor a noun, both are guessed from the label.
    QString noun;
    QString key;
    QString colour;
    std::optional<bool> isEvent;
    QJsonObject attributes;
    bool isListed = true; ///< Whether it was given as part of a vocabulary, rather than only used.
};

/// Gives the label all that the entry says, and makes it if it is new.
void adopt(LabelBook& labels, const VocabularyEntry& entry);

/// As a table that readVocabulary() gives back exactly.
QByteArray vocabularyTable(const QList<Label>& labels);

QStringList verbHeadings();
QStringList nounHeadings();

/// Reads a table with columns label, verb and noun, any two of them, a plain list of labels, or ELAN's ECV.
/// Throws a Failure that names the file and the cause.
QList<VocabularyEntry> readVocabulary(const QString& path, Report& report);

} // namespace warpline
