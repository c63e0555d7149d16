#include "core/formats/table.h"
#include "core/formats/writers/timed_text.h"
#include "core/formats/writers/writers.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace warpline {

QList<ExportedFile> writeVia(const QList<ExportedTier>& tiers, const QList<Label>& labels) {
    const auto cellOf = [](const auto& json) {
        return csvText(QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact)));
    };
    const QHash<LabelId, QString> names = namesOnOneLine(labels);
    QString text = u"# CSV_HEADER = metadata_id,file_list,temporal_segment_start,temporal_segment_end,metadata\n"_s;
    for (qsizetype rows = 0; const ExportedTier& tier : tiers) {
        const QString ending = tier.media.isEmpty() ? QString() : u'.' + QFileInfo(tier.media).suffix();
        const QString file = cellOf(QJsonArray{tier.video + ending});
        const QString attribute = tier.tier == kUsualTierName ? u"TEMPORAL-SEGMENTS"_s : tier.tier;
        for (const Segment& segment : tier.segments) {
            QJsonObject metadata{{attribute, names[segment.label]}};
            if (!segment.confirmed) {
                metadata.insert(u"_status", statusText(false));
            }
            text += u"1_%1,%2,%3,%4,%5\n"_s.arg(
                QString::number(++rows), file, QString::number(tier.secondsAt(segment.frames.start), 'f', 6),
                QString::number(tier.secondsAt(segment.frames.end), 'f', 6), cellOf(metadata));
        }
    }
    return {{u"via.csv"_s, text.toUtf8()}};
}

} // namespace warpline
