#include "core/team/counterparts.h"

#include "core/annotation/label_name.h"
#include "core/annotation/segments.h"

namespace warpline {
namespace {

/// Pairs the items that only one side has by id, where `keyOf` gives the same for them.
template <class Item, class Id>
void matchBy(const QList<Item>& ours, const QList<Item>& theirs, auto recordOf, auto keyOf, QHash<Id, Id>& matches) {
    const auto inOurs = byId(ours, recordOf);
    const auto inTheirs = byId(theirs, recordOf);
    const QSet<Id> used(matches.cbegin(), matches.cend());
    QHash<QString, Id> free;
    for (const Item& item : ours) {
        if (const auto& record = std::invoke(recordOf, item);
            !inTheirs.contains(record.id) && !used.contains(record.id)) {
            free.insert(keyOf(record), record.id);
        }
    }
    for (const Item& item : theirs) {
        const auto& record = std::invoke(recordOf, item);
        if (!inOurs.contains(record.id) && !matches.contains(record.id) && free.contains(keyOf(record))) {
            matches.insert(record.id, free.take(keyOf(record)));
        }
    }
}

template <class Id>
void translate(Id& id, const QHash<Id, Id>& matches) {
    id = matches.value(id, id);
}

QList<Segment> segmentsOnlyIn(const Annotation& own, const Annotation& other, const Video& video) {
    const auto shared = byId(other.steps);
    QList<Segment> segments = segmentsOf(own, video);
    segments.removeIf([&](const Segment& each) { return shared.contains(own.steps[each.step.value()].id); });
    return segments;
}

} // namespace

QHash<StepId, StepId> matchSteps(const Video& video, const Annotation& ours, const Annotation& theirs) {
    const QList<Segment> own = segmentsOnlyIn(ours, theirs, video);
    const QList<Segment> other = segmentsOnlyIn(theirs, ours, video);
    const auto placeAndLabel = [](const Segment& segment) { return std::pair{segment.step, segment.label}; };
    const bool isOneTranscript =
        ours.tier.complete && theirs.tier.complete && std::ranges::equal(own, other, {}, placeAndLabel, placeAndLabel);
    QHash<StepId, StepId> matches;
    for (auto a = own.begin(), b = other.begin(); a != own.end() && b != other.end();) {
        const std::int64_t shared = std::min(a->frames.end, b->frames.end) - std::max(a->frames.start, b->frames.start);
        if (isOneTranscript || (a->label == b->label && 2 * shared > std::min(a->frames.size(), b->frames.size()))) {
            matches.insert(theirs.steps[(b++)->step.value()].id, ours.steps[(a++)->step.value()].id);
        } else {
            ++(a->frames.end < b->frames.end ? a : b);
        }
    }
    return matches;
}

void forEachSharedTier(const Project& ours, const Project& theirs,
                       const std::function<void(const Video&, const Annotation&, const Annotation&)>& visit) {
    const auto videos = byId(theirs.videos, &AnnotatedVideo::video);
    for (const auto& [video, tiers] : ours.videos) {
        if (const AnnotatedVideo* other = videos.value(video.id);
            other != nullptr && other->video.frames == video.frames) {
            const auto others = byId(other->tiers, &Annotation::tier);
            for (const Annotation& annotation : tiers) {
                if (const Annotation* twin = others.value(annotation.tier.id)) {
                    visit(video, annotation, *twin);
                }
            }
        }
    }
}

Counterparts::Counterparts(const Project& ours, const Project& theirs) {
    matchBy(
        ours.labels, theirs.labels, std::identity(), [](const Label& label) { return labelKey(label.name); }, labels_);
    matchBy(ours.videos, theirs.videos, &AnnotatedVideo::video, [](const Video& video) { return video.name; }, videos_);
    matchBy(
        ours.videos, theirs.videos, &AnnotatedVideo::video,
        [](const Video& video) { return video.mediaFingerprint + video.featuresFingerprint; }, videos_);
    const auto own = byId(ours.videos, &AnnotatedVideo::video);
    for (const AnnotatedVideo& video : theirs.videos) {
        if (const AnnotatedVideo* match = own.value(videos_.value(video.video.id, video.video.id))) {
            matchTiers(*match, video);
        }
    }
}

void Counterparts::matchTiers(const AnnotatedVideo& ours, const AnnotatedVideo& theirs) {
    QHash<TierId, TierId> matches;
    matchBy(
        ours.tiers, theirs.tiers, &Annotation::tier, [](const Tier& tier) { return tier.name.toCaseFolded(); },
        matches);
    tiers_.insert(matches);
    const auto own = byId(ours.tiers, &Annotation::tier);
    for (Annotation annotation : theirs.tiers) {
        const Annotation* match = own.value(matches.value(annotation.tier.id, annotation.tier.id));
        if (match != nullptr && match->revision != annotation.revision) {
            std::ranges::for_each(annotation.steps, [this](Step& step) { translate(step.label, labels_); });
            steps_.insert(matchSteps(ours.video, *match, annotation));
        }
    }
}

Project Counterparts::inOurIds(Project project) const {
    std::ranges::for_each(project.labels, [this](Label& label) { translate(label.id, labels_); });
    for (auto& [video, tiers] : project.videos) {
        translate(video.id, videos_);
        for (Annotation& annotation : tiers) {
            const bool isSuggested = annotation.isSuggested();
            translate(annotation.tier.id, tiers_);
            annotation.tier.video = video.id;
            for (Step& step : annotation.steps) {
                translate(step.id, steps_);
                translate(step.label, labels_);
                step.tier = annotation.tier.id;
            }
            for (Mark& mark : annotation.marks) {
                translate(mark.label, labels_);
                mark.tier = annotation.tier.id;
            }
            annotation.tier.suggestedFingerprint = isSuggested ? fingerprintOfSteps(annotation.steps) : QString();
        }
    }
    for (Dispute& dispute : project.disputes) {
        translate(dispute.tier, tiers_);
        translate(dispute.before, steps_);
        translate(dispute.after, steps_);
    }
    return project;
}

} // namespace warpline
