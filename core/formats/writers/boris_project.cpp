#include "core/formats/boris.h"
#include "core/formats/readers/json_file.h"
#include "core/formats/writers/boris_events.h"
#include "core/formats/writers/writers.h"

#include <QDateTime>
#include <QJsonDocument>

namespace warpline {
namespace {

/// BORIS reads a project in the system's own encoding.
QByteArray asciiJson(const QJsonObject& object) {
    QByteArray ascii;
    for (const QChar each : QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact))) {
        if (each.unicode() < 0x80) {
            ascii.append(each.toLatin1());
        } else {
            ascii.append("\\u" + QByteArray::number(each.unicode(), 16).rightJustified(4, '0'));
        }
    }
    return ascii;
}

/// BORIS's lists are objects with the keys 0, 1, 2 and so on. This one has each name once, as first given.
class NumberedList {
public:
    explicit NumberedList(QString nameKey) : nameKey_(std::move(nameKey)) {}

    void add(const QJsonValue& item) {
        if (const QString name = item[nameKey_].toString(); !name.isEmpty() && !names_.contains(name)) {
            items.insert(QString::number(names_.size()), item);
            names_ << name;
        }
    }

    QJsonObject items;

private:
    QString nameKey_;
    QSet<QString> names_;
};

/// A modifier that was typed here has to be one of its set's values there.
QJsonObject withValues(QJsonObject sets, const QStringList& used) {
    constexpr int kFirstFreeType = 2; // after single and multiple choice
    for (const QString& modifiers : used) {
        for (int index = 0; const QString& chosen : modifiers.split(u'|')) {
            const QString key = QString::number(index++);
            QJsonObject set = sets.value(key).toObject({{u"name"_s, u"modifier %1"_s.arg(index)}, {u"type"_s, 0}});
            const int type = set.value(u"type").toInt();
            QStringList values = set.value(u"values").toVariant().toStringList();
            for (const QString& value : type == 1 ? chosen.split(u',') : QStringList{chosen}) {
                const auto isIt = [&](const QString& each) {
                    return each == value || each.startsWith(value + u" ("_s);
                };
                if (type < kFirstFreeType && !value.isEmpty() && value != u"None" &&
                    std::ranges::none_of(values, isIt)) {
                    values << value;
                }
            }
            set.insert(u"values", QJsonArray::fromStringList(values));
            sets.insert(key, set);
        }
    }
    return sets;
}

QJsonObject behaviourDefinition(const Label& label, bool isPoint, const QStringList& usedModifiers) {
    QJsonObject definition = label.attributes;
    for (const QStringView name : {u"description", u"category", u"excluded", u"coding map"}) {
        definition.insert(name, definition.value(name).toString());
    }
    definition.insert(u"code", label.name);
    definition.insert(u"key", label.key);
    definition.insert(u"color", label.colour);
    const bool hasMap = definition.value(u"type").toString().contains(u"coding map");
    definition.insert(u"type",
                      (isPoint ? u"Point event"_s : u"State event"_s) + (hasMap ? u" with coding map"_s : QString()));
    definition.insert(u"modifiers", withValues(definition.value(u"modifiers").toObject(), usedModifiers));
    return definition;
}

QJsonObject observationJson(const BorisSitting& sitting, const QHash<LabelId, QString>& names) {
    QJsonArray events;
    for (const BorisMoment& moment : sitting.moments()) {
        const BorisEvent& event = *moment.event;
        events << QJsonArray{static_cast<double>(moment.time) / 1000, event.subject, names[event.label],
                             event.modifiers, moment.comment()};
    }
    QJsonObject players{{u"1"_s, QJsonArray{sitting.file()}}};
    for (int player = 2; player <= 8; ++player) {
        players.insert(QString::number(player), QJsonArray());
    }
    const auto ofFile = [&](const QJsonValue& value) { return QJsonObject{{sitting.file(), value}}; };
    return {{u"type"_s, u"MEDIA"_s},
            {u"file"_s, players},
            {u"date"_s, sitting.date},
            {u"description"_s, sitting.description},
            {u"time offset"_s, 0},
            {u"events"_s, events},
            {u"independent_variables"_s, sitting.variables},
            {u"visualize_spectrogram"_s, false},
            {u"close_behaviors_between_videos"_s, false},
            {u"media_info"_s, QJsonObject{{u"length"_s, ofFile(sitting.source->secondsAt(sitting.source->times.end()))},
                                          {u"fps"_s, ofFile(sitting.rate())},
                                          {u"hasVideo"_s, ofFile(true)},
                                          {u"hasAudio"_s, ofFile(false)},
                                          {u"offset"_s, QJsonObject{{u"1"_s, 0}}}}}};
}

} // namespace

QList<ExportedFile> writeBorisProject(const QList<ExportedTier>& tiers, const QList<Label>& labels) {
    NumberedList subjects(u"name"_s);
    NumberedList variables(u"label"_s);
    for (const ExportedTier& tier : tiers) {
        const QJsonValue known = tier.annotation.tier.attributes[boris::kDefinitions];
        std::ranges::for_each(itemsOf(known[u"subjects"]), [&](const QJsonValue& each) { subjects.add(each); });
        std::ranges::for_each(itemsOf(known[u"variables"]), [&](const QJsonValue& each) { variables.add(each); });
    }
    QHash<LabelId, QString> names;
    std::ranges::for_each(labels, [&](const Label& label) { names.insert(label.id, label.name); });
    QHash<LabelId, bool> isPoint;
    QHash<LabelId, QStringList> modifiers;
    QJsonObject observations;
    for (const BorisSitting& sitting : borisSittings(tiers)) {
        observations.insert(sitting.id, observationJson(sitting, names));
        QStringList present;
        for (const BorisEvent& event : sitting.events) {
            present << event.subject;
            isPoint.insert(event.label, !event.stop);
            if (!event.modifiers.isEmpty()) {
                modifiers[event.label].append(event.modifiers);
            }
        }
        present.removeDuplicates();
        for (const QString& name : std::as_const(present)) {
            subjects.add(QJsonObject{{u"name"_s, name}, {u"key"_s, u""_s}, {u"description"_s, u""_s}});
        }
        for (const QString& name : sitting.variables.keys()) {
            variables.add(QJsonObject{{u"label"_s, name},
                                      {u"type"_s, u"text"_s},
                                      {u"description"_s, u""_s},
                                      {u"default value"_s, u""_s},
                                      {u"possible values"_s, u""_s}});
        }
    }
    NumberedList behaviours(u"code"_s);
    QStringList categories;
    for (const Label& label : labels) {
        modifiers[label.id].removeDuplicates();
        behaviours.add(behaviourDefinition(label, isPoint.value(label.id, label.isEvent), modifiers[label.id]));
        categories << label.attributes[u"category"].toString();
    }
    categories.removeDuplicates();
    categories.removeAll(QString());
    return {{u"annotations.boris"_s,
             asciiJson({{u"project_format_version"_s, u"7.0"_s},
                        {u"time_format"_s, u"hh:mm:ss"_s},
                        {u"project_name"_s, u""_s},
                        {u"project_date"_s, QDateTime::currentDateTime().toString(u"yyyy-MM-ddTHH:mm:ss")},
                        {u"project_description"_s, u""_s},
                        {u"subjects_conf"_s, subjects.items},
                        {u"behaviors_conf"_s, behaviours.items},
                        {u"behavioral_categories"_s, QJsonArray::fromStringList(categories)},
                        {u"independent_variables"_s, variables.items},
                        {u"coding_map"_s, QJsonObject()},
                        {u"converters"_s, QJsonObject()},
                        {u"observations"_s, observations}})}};
}

} // namespace warpline
