#include "core/common/files.h"
#include "core/formats/readers/timed_table.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace warpline {
namespace {

/// The full export names attributes and their options by ids, which a comment explains.
QJsonObject viaAttributes(const QString& path) {
    static const QRegularExpression line(uR"(^# ATTRIBUTE = (\{.*\}))"_s, QRegularExpression::MultilineOption);
    return QJsonDocument::fromJson(line.match(readText(path)).captured(1).toUtf8()).object();
}

QJsonDocument jsonInCell(const TimedTable& table, const TableRow& row, qsizetype column) {
    QJsonDocument document = QJsonDocument::fromJson(row[column].toUtf8());
    if (document.isNull()) {
        table.refuse(row, column, row[column]);
    }
    return document;
}

/// None for what describes a whole file, one for a moment, and two for a segment.
QList<Seconds> viaTimes(const TimedTable& table, const TableRow& row) {
    QList<Seconds> times;
    if (const qsizetype list = table.column({u"temporal coordinates"_s}); list >= 0) {
        for (const QVariant& time : jsonInCell(table, row, list).array().toVariantList()) {
            times << table.seconds(row, list, time.toString());
        }
    }
    const qsizetype start = table.column({u"temporal segment start"_s});
    const qsizetype end = table.column({u"temporal segment end"_s});
    if (!row[start].isEmpty() || !row[end].isEmpty()) {
        times << table.seconds(row, start);
    }
    if (!row[end].isEmpty()) {
        times << table.seconds(row, end);
    }
    return times;
}

} // namespace

void readViaTable(const TimedTable& table, AnnotationFile& file) {
    const QJsonObject attributes = viaAttributes(table.path);
    const qsizetype files = table.column({u"file list"_s});
    const qsizetype metadata = table.column({u"metadata"_s});
    for (const TableRow& row : table.rows) {
        const QString video = jsonInCell(table, row, files)[0].toString();
        const QList<Seconds> times = viaTimes(table, row);
        QJsonObject values = jsonInCell(table, row, metadata).object();
        const bool isSuggested = values.size() > 1 && saysSuggested(values.value(u"_status").toString());
        values.remove(u"_status");
        for (const QString& key : values.keys()) {
            const QString name = attributes[key][u"aname"].toString(key);
            const QString stored = values.value(key).toVariant().toString();
            const QString text = attributes[key][u"options"][stored].toString(stored);
            WrittenTier& tier = file.tier(video, times.isEmpty() || name == u"TEMPORAL-SEGMENTS" ? QString() : name);
            if (times.isEmpty()) {
                tier.videoAttributes.insert(name, text);
            } else if (times.size() == 1) {
                tier.points.append({.label = text, .at = times.first()});
            } else {
                tier.entries.append({text, times.first(), times.last(), isSuggested});
            }
        }
    }
}

} // namespace warpline
