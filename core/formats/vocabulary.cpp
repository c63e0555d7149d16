#include "core/formats/vocabulary.h"

#include "core/annotation/label_name.h"
#include "core/common/failure.h"
#include "core/common/files.h"
#include "core/formats/annotation_file.h"
#include "core/formats/transcript.h"

#include <QColor>
#include <QJsonDocument>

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
    const qsizetype key = table.column({u"key"_s});
    const qsizetype colour = table.column({u"colour"_s, u"color"_s});
    const qsizetype kind = table.column({u"kind"_s});
    const qsizetype attributes = table.column({u"attributes"_s});
    QList<VocabularyEntry> entries;
    for (const TableRow& row : table.rows) {
        const QString name = textOfCell(row[label].isEmpty() ? row[verb] + u' ' + row[noun] : row[label]).simplified();
        if (name.size() > kLongestLabel) {
            throw Failure(path, row.line, Text::tr("a label is longer than %1 characters.").arg(kLongestLabel));
        }
        if (!labelKey(name).isEmpty() && !namesAGap(name)) {
            entries.append({name, labelKey(textOfCell(row[verb])), labelKey(textOfCell(row[noun])),
                            textOfCell(row[key]), row[colour],
                            row[kind].isEmpty() ? std::nullopt : std::optional(row[kind].toLower() == u"event"),
                            QJsonDocument::fromJson(row[attributes].toUtf8()).object()});
        }
    }
    return entries;
}

} // namespace

void adopt(LabelBook& labels, const VocabularyEntry& entry) {
    Label& label = labels.findOrMake(entry.label);
    label.inVocabulary |= entry.isListed;
    if (!entry.verb.isEmpty() || !entry.noun.isEmpty()) {
        label.verb = entry.verb.isEmpty() ? label.verb : entry.verb;
        label.noun = entry.noun;
    }
    label.key = entry.key.isEmpty() ? label.key : entry.key;
    label.colour = QColor::isValidColorName(entry.colour) ? QColor(entry.colour).name() : label.colour;
    label.isEvent = entry.isEvent.value_or(label.isEvent);
    label.attributes = entry.attributes.isEmpty() ? label.attributes : entry.attributes;
}

QByteArray vocabularyTable(const QList<Label>& labels) {
    QString text = u"label,verb,noun,key,colour,kind,attributes\n"_s;
    for (const Label& label : labels) {
        const QString attributes = QString::fromUtf8(QJsonDocument(label.attributes).toJson(QJsonDocument::Compact));
        QStringList cells{label.name,
                          label.verb,
                          label.noun,
                          label.key,
                          label.colour,
                          label.isEvent ? u"event"_s : u"segment"_s,
                          label.attributes.isEmpty() ? QString() : attributes};
        std::ranges::transform(cells, cells.begin(), csvText);
        text += cells.join(u',') + u'\n';
    }
    return csvBytes(text);
}

QStringList verbHeadings() {
    return {u"verb"_s, u"verbs"_s};
}

QStringList nounHeadings() {
    return {u"noun"_s, u"nouns"_s, u"object"_s};
}

QList<VocabularyEntry> readVocabulary(const QString& path, Report& report) {
    if (path.endsWith(u".ecv", Qt::CaseInsensitive)) {
        return readAnnotations(path).vocabulary;
    }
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
