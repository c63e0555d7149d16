#include "core/formats/readers/json_file.h"

namespace warpline {
namespace {

QRectF regionIn(const QJsonValue& sides) {
    return QRectF(sides[0].toDouble(), sides[1].toDouble(), sides[2].toDouble(), sides[3].toDouble()) &
           QRectF(0, 0, 1, 1);
}

WrittenTier ownTier(const JsonFile& json, const QJsonValue& video, const QJsonValue& written) {
    WrittenTier tier{.name = written[u"name"].toString(),
                     .video = video[u"name"].toString(),
                     .videoAttributes = video[u"attributes"].toObject(),
                     .attributes = written[u"attributes"].toObject(),
                     .isComplete = written[u"complete"].toBool(true)};
    tier.details = {video[u"frames"].toInteger(), video[u"subject"].toString(), video[u"test"].toBool(),
                    regionIn(video[u"region"]),   regionIn(written[u"region"]), written[u"suggested"].toBool()};
    const auto frame = [&](const QJsonValue& value) {
        return value.isUndefined() ? std::nullopt : std::optional(Frame(std::llround(json.number(value, tier.video))));
    };
    const auto moment = [&](const QJsonValue& value) {
        return value.isUndefined() ? Moment() : Moment(frame(value).value_or(Frame()));
    };
    for (const QJsonValue& step : itemsOf(written[u"steps"])) {
        WrittenEntry entry{step[u"label"].toString(), moment(step[u"start_frame"]), moment(step[u"end_frame"]), false,
                           step[u"attributes"].toObject()};
        const QJsonValue pins = step[u"pins"];
        entry.pins = {.optional = step[u"optional"].toBool(),
                      .start = frame(pins[u"start"]),
                      .end = frame(pins[u"end"]),
                      .firstInside = frame(pins[u"first_inside"]),
                      .lastInside = frame(pins[u"last_inside"]),
                      .hint = frame(step[u"hint"])};
        if (step[u"status"].toString().toLower() == u"confirmed") {
            entry.pins->start = frame(step[u"start_frame"]);
            entry.pins->end = frame(step[u"end_frame"]);
        }
        tier.entries << entry;
    }
    for (const QJsonValue& mark : itemsOf(written[u"marks"])) {
        const auto kind =
            static_cast<MarkKind>(std::max<qsizetype>(markKindNames().indexOf(mark[u"kind"].toString()), 0));
        tier.points.append({kind, mark[u"label"].toString(), mark[u"text"].toString(), moment(mark[u"frame"]),
                            mark[u"attributes"].toObject()});
    }
    return tier;
}

} // namespace

void readOwnJson(const JsonFile& json, AnnotationFile& file) {
    if (json.root[u"version"].toInt() > 1) {
        throw Failure(json.path, Text::tr("was written by a newer version of Warpline. Update Warpline to read it."));
    }
    for (const QJsonValue& label : itemsOf(json.root[u"labels"])) {
        file.vocabulary.append({label[u"name"].toString(), label[u"verb"].toString(), label[u"noun"].toString(),
                                label[u"key"].toString(), label[u"colour"].toString(), label[u"event"].toBool(),
                                label[u"attributes"].toObject(), label[u"listed"].toBool()});
    }
    for (const QJsonValue& video : itemsOf(json.root[u"videos"])) {
        for (const QJsonValue& tier : itemsOf(video[u"tiers"])) {
            file.tiers << ownTier(json, video, tier);
        }
    }
}

} // namespace warpline
