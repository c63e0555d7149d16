#include "core/importing/annotation_merger.h"

#include "core/common/names.h"
#include "core/editing/draft.h"
#include "core/formats/boris.h"

namespace warpline {
namespace {

constexpr qsizetype kMostTiers = 1000;

/// Most formats have no attributes, so a step that brings none is the same as one that has some.
bool saysTheSame(const Step& held, const Step& written, TimesAre use) {
    const bool hasSameTimes = use == TimesAre::Exact ? held.start == written.start && held.end == written.end
                                                     : use == TimesAre::Ignored || held.hint == written.hint;
    return held.label == written.label && hasSameTimes &&
           (written.attributes.isEmpty() || held.attributes == written.attributes);
}

bool isOfAnotherObservation(const Annotation& held, const WrittenTier& written) {
    const QJsonValue own = held.tier.attributes[boris::kObservation][u"id"];
    const QJsonValue other = written.attributes[boris::kObservation][u"id"];
    return own.isString() && other.isString() && own != other;
}

} // namespace

/// A value that the video has already is never replaced. The file's then goes with its tier.
void AnnotationMerger::describeVideo(WrittenTier& written) {
    Video& video = video_.video;
    for (const QString& name : written.videoAttributes.keys()) {
        const QJsonValue value = written.videoAttributes.value(name);
        (video.attributes.contains(name) && video.attributes.value(name) != value ? written.attributes
                                                                                  : video.attributes)
            .insert(name, value);
    }
    if (const auto& details = written.details) {
        if (details->frames != video.frames) {
            throw Failure(Text::tr("it is for a video of %1 frames, and \"%2\" has %3.")
                              .arg(QString::number(details->frames), video.name, QString::number(video.frames)));
        }
        video.subject = video.subject.isEmpty() ? details->subject : video.subject;
        video.region = video.region.isEmpty() ? details->videoRegion : video.region;
        video.isTest |= details->isTest;
    }
}

const Annotation* AnnotationMerger::tierThatHolds(const WrittenTier& written, const QList<Step>& steps) const {
    const auto isSame = [this](const Step& held, const Step& step) { return saysTheSame(held, step, use_); };
    // Marks alone can join any steps.
    if (const Annotation* named = video_.tier(written.name);
        steps.isEmpty() && named != nullptr && !isOfAnotherObservation(*named, written)) {
        return named;
    }
    const auto found = std::ranges::find_if(video_.tiers, [&](const Annotation& each) {
        return each.tier.name.startsWith(written.name, Qt::CaseInsensitive) && !taken_.contains(each.tier.id) &&
               !isOfAnotherObservation(each, written) && std::ranges::equal(each.steps, steps, isSame) &&
               (!steps.isEmpty() || !written.attributes.isEmpty());
    });
    return found == video_.tiers.end() ? nullptr : &*found;
}

Annotation AnnotationMerger::claimTier(const WrittenTier& written, const QList<Step>& steps) {
    const auto losesTranscript = [&](const Annotation& tier) {
        return !tier.steps.isEmpty() && !tier.isSuggested() &&
               !std::ranges::equal(tier.steps, steps, {}, &Step::label, &Step::label);
    };
    // Only confirmed work is worth more than a transcript that a person has written.
    const bool isConfirmed = !steps.isEmpty() && std::ranges::all_of(steps, &Step::isConfirmed);
    const auto isFree = [&](const Annotation* tier) {
        return tier != nullptr && !taken_.contains(tier->tier.id) && !isOfAnotherObservation(*tier, written) &&
               std::ranges::none_of(tier->steps, &Step::hasPins) && (isConfirmed || !losesTranscript(*tier));
    };
    const auto described = [&](Tier tier) {
        tier.complete = written.isComplete || !std::ranges::all_of(steps, &Step::hasPins);
        tier.attributes = written.attributes.isEmpty() ? tier.attributes : written.attributes;
        if (const auto& details = written.details) {
            tier.region = details->region;
            tier.suggestedFingerprint = details->isSuggestedTranscript ? fingerprintOfSteps(steps) : QString();
        }
        return tier;
    };
    const Annotation* named = video_.tier(written.name);
    const Annotation* first = video_.tier({});
    // The blank tier that every video starts with would otherwise stay first.
    const bool takesBlank = named == nullptr && isFree(first) && first->steps.isEmpty() && first->marks.isEmpty() &&
                            first->tier.name == kUsualTierName;
    if (const Annotation* chosen = takesBlank ? first : named; chosen != nullptr && isFree(chosen)) {
        Annotation& claimed = video_.tiers[chosen - video_.tiers.constData()];
        replacesTranscript_ |= losesTranscript(claimed);
        const Tier before = claimed.tier;
        claimed.tier = described(before);
        claimed.tier.name = takesBlank ? written.name : before.name;
        edit_.replace(before, claimed.tier);
        return claimed;
    }
    if (video_.tiers.size() >= kMostTiers) {
        throw Failure(Text::tr("a video can have at most %1 tiers.").arg(kMostTiers));
    }
    const QString usual = written.name.isEmpty() ? kUsualTierName : written.name;
    const QString wanted = named != nullptr && !written.name.isEmpty() ? named->tier.name : usual;
    Annotation added =
        video_.newTier(unusedName(wanted, [this](const QString& name) { return video_.tier(name) != nullptr; }));
    added.tier = described(added.tier);
    edit_.add(added.tier);
    return video_.tiers.emplace_back(added);
}

qsizetype AnnotationMerger::addMarks(const Annotation& annotation, const QList<Mark>& marks) {
    qsizetype added = 0;
    for (Mark mark : marks) {
        const auto isSame = [&](const Mark& held) {
            return held.kind == mark.kind && held.label == mark.label && onOneLine(held.text) == onOneLine(mark.text);
        };
        if (std::ranges::none_of(std::ranges::equal_range(annotation.marks, mark.start, {}, &Mark::start), isSame)) {
            mark.tier = annotation.tier.id;
            edit_.add(mark);
            ++added;
        }
    }
    return added;
}

qsizetype AnnotationMerger::keep(const WrittenTier& written, const Lane& lane, const QList<Mark>& marks) {
    const Annotation* same = tierThatHolds(written, lane.steps);
    if (same != nullptr &&
        (!lane.steps.isEmpty() || !same->steps.isEmpty() || !same->marks.isEmpty() || taken_.contains(same->tier.id))) {
        taken_ << same->tier.id;
        return addMarks(*same, marks);
    }
    const ShownTier shown(video_.video, claimTier(written, lane.steps));
    const TierId tier = shown.annotation.tier.id;
    taken_ << tier;
    Draft draft(shown, labels_.book.labels());
    draft.steps = lane.steps;
    draft.addTo(edit_);
    if (lane.places.size() == lane.steps.size() && !std::ranges::all_of(lane.steps, &Step::isConfirmed)) {
        alignments_.insert(tier, {edit_.id, lane.places});
    }
    return lane.steps.size() + addMarks(shown.annotation, marks);
}

qsizetype AnnotationMerger::merge(WrittenTier written, std::optional<double> rate, const QString& file,
                                  Report& report) {
    written.name = onOneLine(written.name);
    if (use_ != TimesAre::Ignored) {
        fitFrames(written, times_, rate);
    }
    written.isComplete |= use_ != TimesAre::Exact;
    describeVideo(written);
    Lanes found = lanesOf(written, times_, use_, labels_);
    if (found.outside > 0) {
        report.warn(file, Text::tr("Left out, for starting after the end of %1 or after their own: %2.")
                              .arg(video_.video.name, QString::number(found.outside)));
    }
    qsizetype added = 0;
    for (const Lane& lane : std::as_const(found.lanes)) {
        added += keep(written, lane, std::exchange(found.marks, {}));
    }
    if (found.cutShort > 0) {
        report.warn(
            file, Text::tr("Cut short at the end of %1: %2.").arg(video_.video.name, QString::number(found.cutShort)));
    }
    if (std::exchange(replacesTranscript_, false)) {
        report.warn(
            file,
            Text::tr("has other steps than the transcript of %1, which it has replaced. The history still has that.")
                .arg(video_.video.name));
    }
    return added;
}

} // namespace warpline
