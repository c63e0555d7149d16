#include "core/formats/writers/boris_events.h"

#include "core/common/names.h"
#include "core/formats/boris.h"
#include "core/formats/milliseconds.h"

#include <QDateTime>

namespace warpline {
namespace {

BorisEvent eventOf(const ExportedTier& tier, LabelId label, Frame start, const QJsonObject& attributes) {
    const QString byName = tier.tier == kUsualTierName ? QString() : tier.tier;
    return {tier.annotation.tier.attributes[boris::kSubject].toString(byName),
            label,
            attributes[boris::kModifiers].toString(),
            millisecondsAt(tier.times, start),
            {},
            attributes[boris::kComment].toString(),
            attributes[boris::kEndComment].toString()};
}

void addEvents(const ExportedTier& tier, const QSet<LabelId>& states, QList<BorisEvent>& events) {
    for (qsizetype index = 0; index < tier.segments.size(); ++index) {
        const Segment& segment = tier.segments[index];
        BorisEvent event = eventOf(tier, segment.label, segment.frames.start,
                                   tier.annotation.steps.value(segment.step.value()).attributes);
        // BORIS could not tell a stop from a start of the same behaviour at the same time.
        const Segment next = tier.segments.value(index + 1);
        const bool goesOn = next.label == segment.label && next.frames.start == segment.frames.end;
        event.stop = std::max(millisecondsAt(tier.times, segment.frames.end) - (goesOn ? 1 : 0), event.start + 1);
        event.comment = segment.confirmed ? event.comment : (boris::kSuggested + u' ' + event.comment).trimmed();
        events << event;
    }
    // A behaviour in BORIS is a state or a point, and never both.
    for (const Mark& mark : tier.marks) {
        if (mark.kind == MarkKind::Event && !states.contains(mark.label)) {
            events << eventOf(tier, mark.label, mark.start, mark.attributes);
        }
    }
}

/// BORIS pairs the starts and stops of a subject's behaviour in turn, so two that overlap need an observation each.
bool overlap(QList<BorisEvent> events) {
    const auto kindOf = [](const BorisEvent& event) {
        return std::tuple{event.subject, event.label.uuid(), event.modifiers};
    };
    std::ranges::sort(events, [&](const BorisEvent& a, const BorisEvent& b) {
        return std::pair{kindOf(a), a.start} < std::pair{kindOf(b), b.start};
    });
    return std::ranges::adjacent_find(events, [&](const BorisEvent& a, const BorisEvent& b) {
               return kindOf(a) == kindOf(b) && a.stop > b.start;
           }) != events.end();
}

void addVariables(const QJsonObject& attributes, QJsonObject& variables) {
    for (const QString& name : attributes.keys()) {
        if (!name.startsWith(u'_')) {
            variables.insert(name, attributes[name].toVariant().toString());
        }
    }
}

} // namespace

QList<BorisMoment> BorisSitting::moments() const {
    QList<BorisMoment> all;
    for (const BorisEvent& event : events) {
        all.append({event.start, &event});
        if (event.stop) {
            all.append({*event.stop, &event, true});
        }
    }
    std::ranges::stable_sort(all, {}, &BorisMoment::time);
    return all;
}

QList<BorisSitting> borisSittings(const QList<ExportedTier>& tiers) {
    QSet<LabelId> states;
    for (const ExportedTier& tier : tiers) {
        std::ranges::for_each(tier.segments, [&](const Segment& segment) { states << segment.label; });
    }
    const QString now = QDateTime::currentDateTime().toString(u"yyyy-MM-ddTHH:mm:ss");
    QList<BorisSitting> sittings;
    QHash<std::pair<QString, QString>, qsizetype> indices;
    QSet<QString> ids;
    for (const ExportedTier& tier : tiers) {
        QJsonObject own = tier.annotation.tier.attributes;
        const QJsonValue about = own.value(boris::kObservation);
        const QString id = about[u"id"].toString();
        QList<BorisEvent> events;
        addEvents(tier, states, events);
        if (!indices.contains({tier.video, id}) || overlap(sittings[indices.value({tier.video, id})].events + events)) {
            indices.insert({tier.video, id}, sittings.size());
            sittings.append({&tier, claimName(id.isEmpty() ? tier.video : id, ids), about[u"date"].toString(now),
                             about[u"description"].toString()});
            addVariables(tier.record.attributes, sittings.last().variables);
        }
        BorisSitting& sitting = sittings[indices.value({tier.video, id})];
        own.remove(boris::kSubject);
        addVariables(own, sitting.variables);
        sitting.events << events;
    }
    std::ranges::for_each(sittings,
                          [](BorisSitting& each) { std::ranges::stable_sort(each.events, {}, &BorisEvent::start); });
    return sittings;
}

} // namespace warpline
