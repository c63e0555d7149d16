#include "core/common/names.h"
#include "core/formats/writers/timed_text.h"
#include "core/formats/writers/writers.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace warpline {

QList<ExportedFile> writeActivityNet(const QList<ExportedTier>& tiers, const QList<Label>& labels) {
    QJsonObject database;
    for (const QList<TextTier>& video : textTiersByVideo(tiers, labels)) {
        QJsonArray annotations;
        for (const TextTier& tier : video) {
            for (qsizetype index = 0; index < tier.segments.size(); ++index) {
                const auto& [frames, label] = tier.segments[index];
                annotations << QJsonObject{{u"label"_s, label},
                                           {u"segment"_s, QJsonArray{tier.source->secondsAt(frames.start),
                                                                     tier.source->secondsAt(frames.end)}},
                                           {u"status"_s, tier.statuses[index].text},
                                           {u"tier"_s, tier.name}};
            }
        }
        const ExportedTier& source = *video.first().source;
        database.insert(source.video, QJsonObject{{u"subset"_s, source.record.isTest ? u"validation"_s : u"training"_s},
                                                  {u"duration"_s, source.secondsAt(source.times.end())},
                                                  {u"annotations"_s, annotations}});
    }
    QJsonArray taxonomy{QJsonObject{
        {u"nodeId"_s, 0}, {u"nodeName"_s, u"Root"_s}, {u"parentId"_s, QJsonValue()}, {u"parentName"_s, QJsonValue()}}};
    for (const Label& label : labels) {
        taxonomy << QJsonObject{{u"nodeId"_s, taxonomy.size()},
                                {u"nodeName"_s, onOneLine(label.name)},
                                {u"parentId"_s, 0},
                                {u"parentName"_s, u"Root"_s}};
    }
    const QJsonObject all{{u"version"_s, u"VERSION 1.3"_s}, {u"taxonomy"_s, taxonomy}, {u"database"_s, database}};
    return {{u"activitynet.json"_s, QJsonDocument(all).toJson(QJsonDocument::Compact)}};
}

} // namespace warpline
