#include "core/formats/readers/boris_observation.h"

#include "core/annotation/project.h"
#include "core/formats/boris.h"

namespace warpline {

void BorisObservation::toggle(const Event& event, std::optional<bool> isStart) {
    const QStringList key{event.subject, event.behaviour, event.modifiers};
    const auto found = running_.constFind(key);
    if (found != running_.constEnd()) {
        // Where a state stops and starts again at one time, the two come in either order.
        items_[*found].stop = event;
        running_.erase(found);
    } else if (isStart.value_or(true) ||
               (!items_.isEmpty() && items_.last().stop && items_.last().stop.value_or(event).time == event.time)) {
        running_.insert(key, items_.size());
        items_.append({event});
    } else {
        ++strayStops_;
    }
}

void BorisObservation::findLengths(const ReadingAids& aids) {
    constexpr Seconds kTolerance{1};
    if (!totalLength || !aids.lengthOf) {
        return;
    }
    Seconds sum{};
    for (const QString& name : std::as_const(files)) {
        if (const std::optional<Seconds> length = aids.lengthOf(name)) {
            sum += lengths.emplace_back(*length);
        }
    }
    // A table names only the files that have events, so one that it leaves out may have come first.
    lacksFiles_ = lengths.size() == files.size() && *totalLength > sum + kTolerance;
}

WrittenTier BorisObservation::blankTier(const QString& video, const QString& subject) const {
    const bool hasSubject = !subject.isEmpty() && subject.compare(boris::kNoSubject, Qt::CaseInsensitive) != 0;
    WrittenTier tier{.name = hasSubject ? subject : kUsualTierName, .video = video, .videoAttributes = variables};
    tier.attributes = {{boris::kSubject, hasSubject ? subject : QString()}, {boris::kObservation, about}};
    if (!definitions.isEmpty()) {
        tier.attributes.insert(boris::kDefinitions, definitions);
    }
    return tier;
}

void BorisObservation::addItem(const Item& item, Seconds shift, WrittenTier& tier) const {
    const bool isSuggested = item.start.comment.startsWith(boris::kSuggested);
    QJsonObject attributes;
    for (const auto& [name, value] :
         {std::pair{boris::kModifiers, item.start.modifiers},
          {boris::kComment, item.start.comment.mid(isSuggested ? boris::kSuggested.size() : 0).trimmed()},
          {boris::kEndComment, item.stop ? item.stop->comment : QString()}}) {
        if (!value.isEmpty()) {
            attributes.insert(name, value);
        }
    }
    const Seconds start = item.start.time - offset - shift;
    if (item.isPoint) {
        tier.points.append({.label = item.start.behaviour, .at = start, .attributes = attributes});
    } else {
        tier.entries.append({item.start.behaviour, start,
                             item.stop ? Moment(item.stop->time - offset - shift) : Moment(), isSuggested, attributes});
    }
}

void BorisObservation::addTo(AnnotationFile& file, const QString& path) const {
    const QString id = about[u"id"].toString();
    if (lacksFiles_ || (files.size() > 1 && lengths.size() != files.size())) {
        file.report.fail(path, Text::tr("\"%1\" runs over several videos whose lengths are not given. Import all of "
                                        "those videos first, or BORIS's project file instead.")
                                   .arg(id));
        return;
    }
    if (const qsizetype unpaired = running_.size() + strayStops_; unpaired > 0) {
        file.report.warn(
            path, Text::tr("States in \"%1\" that lack a start or a stop: %2.").arg(id, QString::number(unpaired)));
    }
    QList<Seconds> starts{Seconds(0)};
    for (qsizetype index = 0; index + 1 < files.size(); ++index) {
        starts << starts.last() + lengths[index];
    }
    QHash<std::pair<qsizetype, QString>, qsizetype> tiers;
    for (const Item& item : items_) {
        const qsizetype first =
            std::upper_bound(starts.cbegin() + 1, starts.cend(), item.start.time - offset) - starts.cbegin() - 1;
        const Seconds end = (item.stop ? item.stop->time : item.start.time) - offset;
        // A state that runs on into the next file is cut in two.
        for (qsizetype index = first; index == first || (index < starts.size() && starts[index] < end); ++index) {
            const std::pair key{index, item.start.subject};
            if (!tiers.contains(key)) {
                tiers.insert(key, file.tiers.size());
                file.tiers << blankTier(files.value(index, id), item.start.subject);
            }
            addItem(item, starts[index], file.tiers[tiers[key]]);
        }
    }
}

} // namespace warpline
