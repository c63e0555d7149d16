#include "core/formats/readers/json_file.h"

namespace warpline {

void readActivityNet(const JsonFile& json, AnnotationFile& file) {
    const bool isPredicted = json.root[u"results"].isObject();
    const QJsonObject videos = json.root[isPredicted ? u"results"_s : u"database"_s].toObject(json.root.toObject());
    bool isKnown = false;
    for (const QString& id : videos.keys()) {
        const QJsonValue video = videos[id];
        const QJsonValue list = isPredicted ? video : video[u"annotations"];
        isKnown |= list.isArray() || video[u"timestamps"].isArray();
        const auto add = [&](const QString& tier, const QJsonValue& label, const QJsonValue& times, bool isSuggested) {
            file.tier(id, tier).entries.append(
                {label.toString(), json.seconds(times[0], id), json.seconds(times[1], id), isSuggested});
        };
        for (const QJsonValue& each : itemsOf(list.toArray())) {
            add(each[u"tier"].toString(), each[u"label"], each[u"segment"],
                isPredicted || each[u"status"] == u"suggested"_s);
        }
        for (qsizetype index = 0; const QJsonValue& times : itemsOf(video[u"timestamps"].toArray())) {
            add({}, video[u"sentences"][index++], times, false);
        }
    }
    if (!isKnown) {
        throw unknownFormat(json.path);
    }
}

} // namespace warpline
