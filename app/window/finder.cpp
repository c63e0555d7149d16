#include "app/window/finder.h"

#include <algorithm>

namespace warpline {

Finder::Finder(Desk& desk) : desk_(desk) {
    connect(&desk, &Desk::projectOpened, this, [this] {
        label_ = {};
        current_ = -1;
    });
}

void Finder::find(LabelId label) {
    label_ = label;
    // Start from the open video, so that the first stop is not a surprise.
    const qsizetype here = desk_.video() != nullptr ? desk_.video() - desk_.project().videos.constData() : 0;
    const QList<Occurrence> all = occurrences();
    current_ = std::ranges::lower_bound(all, here, {}, &Occurrence::video) - all.begin() - 1;
    findAgain(true);
}

QList<Finder::Occurrence> Finder::occurrences() const {
    QList<Occurrence> found;
    const QString name = desk_.scene().labels[label_].name;
    const QList<AnnotatedVideo>& videos = desk_.project().videos;
    const auto addTier = [&](qsizetype video, qsizetype tier) {
        const Annotation& annotation = videos[video].tiers[tier];
        if (std::ranges::contains(annotation.steps, label_, &Step::label)) {
            for (const Segment& segment : segmentsOf(annotation, videos[video].video)) {
                if (segment.label == label_) {
                    found.append({video, segment.frames.start, tier, annotation.steps[segment.step.value()].id, name});
                }
            }
        }
        for (const Mark& mark : annotation.marks) {
            if (mark.label == label_) {
                found.append(
                    {video, mark.start, tier, {}, mark.kind == MarkKind::Flag ? tr("Flag") : name + mark.text});
            }
        }
    };
    for (qsizetype video = 0; video < videos.size(); ++video) {
        for (qsizetype tier = 0; tier < videos[video].tiers.size(); ++tier) {
            addTier(video, tier);
        }
    }
    std::ranges::sort(found, {}, [](const Occurrence& each) { return std::tuple(each.video, each.frame, each.tier); });
    return found;
}

void Finder::findAgain(bool forwards) {
    const QList<Occurrence> all = occurrences();
    if (all.isEmpty()) {
        desk_.say(label_ ? tr("This label is not used anywhere.") : tr("There are no notes or flags."));
        return;
    }
    const qsizetype wanted = forwards ? current_ + 1 : current_ - 1;
    const qsizetype wrapped = forwards ? 0 : all.size() - 1;
    current_ = wanted >= 0 && wanted < all.size() ? wanted : wrapped;
    const Occurrence& place = all[current_];
    desk_.goTo(desk_.project().videos[place.video].tiers[place.tier].tier.id, place.step, place.frame);
    desk_.say(tr("%1 of %2: %3").arg(QString::number(current_ + 1), QString::number(all.size()), place.text));
}

} // namespace warpline
