#include "core/formats/writers/timed_text.h"
#include "core/formats/writers/writers.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace warpline {
namespace {

/// What is unset, empty or false is left out.
QJsonObject sparse(std::initializer_list<std::pair<QLatin1StringView, QJsonValue>> fields) {
    QJsonObject object;
    for (const auto& [name, value] : fields) {
        const bool isBlank = value.isNull() || (value.isBool() && !value.toBool()) ||
                             (value.isString() && value.toString().isEmpty()) ||
                             (value.isObject() && value.toObject().isEmpty());
        if (!isBlank) {
            object.insert(name, value);
        }
    }
    return object;
}

QJsonValue jsonOf(std::optional<Frame> frame) {
    return frame ? QJsonValue(static_cast<qint64>(frame->value())) : QJsonValue();
}

QJsonValue jsonOf(QRectF region) {
    return region.isEmpty() ? QJsonValue() : QJsonArray{region.x(), region.y(), region.width(), region.height()};
}

QJsonObject stepJson(const ExportedTier& tier, const Step& step, std::optional<FrameRange> frames,
                     const QString& label) {
    const bool isConfirmed = step.isConfirmed();
    const QJsonObject pins = sparse({{"start"_L1, isConfirmed ? QJsonValue() : jsonOf(step.start)},
                                     {"end"_L1, isConfirmed ? QJsonValue() : jsonOf(step.end)},
                                     {"first_inside"_L1, jsonOf(step.firstInside)},
                                     {"last_inside"_L1, jsonOf(step.lastInside)}});
    return sparse({{"attributes"_L1, step.attributes},
                   {"end_frame"_L1, frames ? jsonOf(frames->end) : QJsonValue()},
                   {"end_seconds"_L1, frames ? tier.secondsAt(frames->end) : QJsonValue()},
                   {"hint"_L1, jsonOf(step.hint)},
                   {"label"_L1, label},
                   {"optional"_L1, step.optional},
                   {"pins"_L1, pins},
                   {"start_frame"_L1, frames ? jsonOf(frames->start) : QJsonValue()},
                   {"start_seconds"_L1, frames ? tier.secondsAt(frames->start) : QJsonValue()},
                   {"status"_L1, frames ? statusText(isConfirmed) : u"unplaced"_s}});
}

QJsonObject tierJson(const ExportedTier& tier, const QHash<LabelId, QString>& names) {
    const Annotation& annotation = tier.annotation;
    const QList<Segment> shown = isPlaced(annotation) ? segmentsOf(annotation, tier.record) : QList<Segment>();
    QJsonArray steps;
    for (const Step& step : annotation.steps) {
        const auto stated = step.start && step.end ? std::optional(FrameRange{*step.start, *step.end}) : std::nullopt;
        steps << stepJson(tier, step, shown.isEmpty() ? stated : shown[steps.size()].frames, names[step.label]);
    }
    QJsonArray marks;
    for (const Mark& mark : tier.marks) {
        marks << sparse({{"kind"_L1, markKindNames().at(static_cast<int>(mark.kind))},
                         {"label"_L1, names[mark.label]},
                         {"text"_L1, mark.text},
                         {"frame"_L1, jsonOf(mark.start)},
                         {"seconds"_L1, tier.secondsAt(mark.start)},
                         {"attributes"_L1, mark.attributes}});
    }
    QJsonObject object = sparse({{"name"_L1, tier.tier},
                                 {"suggested"_L1, annotation.isSuggested()},
                                 {"region"_L1, jsonOf(annotation.tier.region)},
                                 {"attributes"_L1, annotation.tier.attributes},
                                 {"steps"_L1, steps},
                                 {"marks"_L1, marks}});
    object.insert(u"complete", annotation.tier.complete);
    return object;
}

} // namespace

QList<ExportedFile> writeOwnJson(const QList<ExportedTier>& tiers, const QList<Label>& labels) {
    QHash<LabelId, QString> names;
    QJsonArray vocabulary;
    for (const Label& label : labels) {
        names.insert(label.id, label.name);
        vocabulary << sparse({{"name"_L1, label.name},
                              {"verb"_L1, label.verb},
                              {"noun"_L1, label.noun},
                              {"key"_L1, label.key},
                              {"colour"_L1, label.colour},
                              {"event"_L1, label.isEvent},
                              {"listed"_L1, label.inVocabulary},
                              {"attributes"_L1, label.attributes}});
    }
    QJsonArray videos;
    for (auto tier = tiers.begin(); tier != tiers.end();) {
        const Video& video = tier->record;
        QJsonArray rows;
        for (; tier != tiers.end() && tier->record.id == video.id; ++tier) {
            rows << tierJson(*tier, names);
        }
        videos << sparse({{"name"_L1, video.name},
                          {"frames"_L1, static_cast<qint64>(video.frames)},
                          {"seconds"_L1, video.duration.count()},
                          {"subject"_L1, video.subject},
                          {"test"_L1, video.isTest},
                          {"region"_L1, jsonOf(video.region)},
                          {"attributes"_L1, video.attributes},
                          {"tiers"_L1, rows}});
    }
    const QJsonObject all{
        {u"format"_s, u"warpline"_s}, {u"version"_s, 1}, {u"labels"_s, vocabulary}, {u"videos"_s, videos}};
    return {{u"annotations.json"_s, QJsonDocument(all).toJson()}};
}

} // namespace warpline
