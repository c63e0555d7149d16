#include "core/formats/vocabulary.h"

#include "core/annotation/label_book.h"
#include "core/annotation/label_name.h"
#include "core/common/failure.h"
#include "core/common/files.h"
#include "core/formats/transcript.h"

#include <algorithm>

namespace warpline {
namespace {

/// With no header, rows of three cells are label, verb and noun.
std::optional<Table> tableWithoutHeader(const QString& text) {
    for (const char separator : kTableSeparators) {
        const QList<TableRow> rows = splitTable(text, separator);
        if (std::ranges::any_of(rows, [](const TableRow& row) { return !row[2].isEmpty(); })) {
            return Table{{u"label"_s, u"verb"_s, u"noun"_s}, rows};
        }
    }
    return std::nullopt;
}

QList<VocabularyEntry> entriesOf(const QString& path, const Table& table) {
    const qsizetype label = table.column(QStringList{u"label"_s} + stepHeadings() + QStringList{u"name"_s});
    const qsizetype verb = table.column(verbHeadings());
    const qsizetype noun = table.column(nounHeadings());
    QList<VocabularyEntry> entries;
    for (const TableRow& row : table.rows) {
        const QString name = (row[label].isEmpty() ? row[verb] + u' ' + row[noun] : row[label]).simplified();
        if (name.size() > kLongestLabel) {
            throw Failure(path, row.line, Text::tr("a label is longer than %1 characters.").arg(kLongestLabel));
        }
        if (!labelKey(name).isEmpty() && !namesAGap(name)) {
            entries.append({name, labelKey(row[verb]), labelKey(row[noun])});
        }
    }
    return entries;
}

} // namespace

QStringList verbHeadings() {
    return {u"verb"_s, u"verbs"_s};
}

QStringList nounHeadings() {
    return {u"noun"_s, u"nouns"_s, u"object"_s};
}

QList<VocabularyEntry> readVocabulary(const QString& path, Report& report) {
    const QString text = readText(path);
    std::optional<Table> table = findTable(path, text, [](const Table& candidate) {
        return candidate.column(verbHeadings() + nounHeadings()) >= 0 ||
               (candidate.column(stepHeadings()) >= 0 && candidate.header.size() > 1);
    });
    if (!table) {
        table = tableWithoutHeader(text);
    }
    QList<VocabularyEntry> entries;
    if (table) {
        entries = entriesOf(path, *table);
    } else {
        for (const WrittenStep& step : parseStepList(path, text, report)) {
            entries.append({step.label});
        }
    }
    if (entries.isEmpty()) {
        throw Failure(path, Text::tr("the vocabulary is empty."));
    }
    return entries;
}

} // namespace warpline
