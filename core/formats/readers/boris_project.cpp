#include "core/formats/readers/boris_observation.h"
#include "core/formats/readers/json_file.h"

namespace warpline {
namespace {

VocabularyEntry behaviourOf(QJsonObject definition) {
    VocabularyEntry entry{.label = definition.take(u"code").toString(),
                          .key = definition.take(u"key").toString(),
                          .colour = definition.take(u"color").toString(),
                          .isEvent = definition.value(u"type").toString().startsWith(u"Point", Qt::CaseInsensitive)};
    if (!definition.value(u"type").toString().contains(u"coding map")) {
        definition.remove(u"type");
    }
    entry.attributes = definition;
    return entry;
}

void readFiles(const JsonFile& json, const QJsonValue& written, BorisObservation& observation) {
    const QString id = observation.about.value(u"id").toString();
    for (const QJsonValue& name : itemsOf(written[u"file"][u"1"])) {
        observation.files << name.toString();
        if (const QJsonValue length = written[u"media_info"][u"length"][name.toString()]; !length.isUndefined()) {
            observation.lengths << json.seconds(length, id);
        }
    }
    observation.offset = written[u"time offset"].isUndefined() ? Seconds(0) : json.seconds(written[u"time offset"], id);
}

} // namespace

void readBorisProject(const JsonFile& json, AnnotationFile& file) {
    QSet<QString> points;
    for (const QJsonValue& definition : itemsOf(json.root[u"behaviors_conf"])) {
        const VocabularyEntry& entry = file.vocabulary.emplace_back(behaviourOf(definition.toObject()));
        if (entry.isEvent == true) {
            points << entry.label;
        }
    }
    const QJsonObject observations = json.root[u"observations"].toObject();
    for (const QString& id : observations.keys()) {
        const QJsonValue written = observations[id];
        BorisObservation observation;
        observation.about = {{u"id"_s, id},
                             {u"date"_s, written[u"date"].toString()},
                             {u"description"_s, written[u"description"].toString()}};
        observation.definitions = {{u"subjects"_s, json.root[u"subjects_conf"].toObject()},
                                   {u"variables"_s, json.root[u"independent_variables"].toObject()}};
        observation.variables = written[u"independent_variables"].toObject();
        readFiles(json, written, observation);
        QList<BorisObservation::Event> events;
        // The frame that newer files add is an estimate, and counts from 0 or from 1 by version.
        for (const QJsonValue& event : itemsOf(written[u"events"])) {
            events.append({json.seconds(event[0], id), event[1].toString(), event[2].toString(), event[3].toString(),
                           event[4].toString()});
        }
        std::ranges::stable_sort(events, {}, &BorisObservation::Event::time);
        for (const BorisObservation::Event& event : std::as_const(events)) {
            if (points.contains(event.behaviour)) {
                observation.addPoint(event);
            } else {
                observation.toggle(event);
            }
        }
        observation.addTo(file, json.path);
    }
}

} // namespace warpline
