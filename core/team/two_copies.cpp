#include "core/team/two_copies.h"

#include "core/team/counterparts.h"

namespace warpline {

MergeSides sidesOfMerge(const Copy& ours, const Copy& theirs) {
    const Counterparts counterparts(ours.project, theirs.project);
    return {counterparts.inOurIds(commonBase(ours, theirs)), ours.project, counterparts.inOurIds(theirs.project),
            theirs.nameFor(ours.newIn(theirs))};
}

Independence independenceOf(const Copy& first, const Copy& second) {
    if (first.hasSeenWorkOf(second) || second.hasSeenWorkOf(first) ||
        (!first.project.isBlind && !second.project.isBlind)) {
        return Independence::Assisted;
    }
    return first.project.isBlind && second.project.isBlind ? Independence::BothBlind : Independence::OneBlind;
}

QJsonObject agreementOfPair(QJsonObject figures, const QString& first, const QString& second, Independence kind) {
    figures.insert(u"first", first);
    figures.insert(u"second", second);
    figures.insert(u"kind", independenceKeys().at(static_cast<int>(kind)));
    return figures;
}

QJsonObject compareCopies(const Copy& first, const Copy& second, const MergeSides& sides, const QString& tier,
                          AgreementTally& pool) {
    AgreementTally tally;
    for (AgreementTally* each : {&tally, &pool}) {
        each->addLabels(sides.base.labels + sides.theirs.labels + sides.ours.labels);
    }
    QHash<TierId, Annotation> inherited;
    forEachSharedTier(sides.ours, sides.base, [&](const Video&, const Annotation&, const Annotation& old) {
        inherited.insert(old.tier.id, old);
    });
    forEachSharedTier(sides.ours, sides.theirs,
                      [&](const Video& video, const Annotation& own, const Annotation& other) {
                          if (own.revision != other.revision &&
                              (tier.isEmpty() || own.tier.name.compare(tier, Qt::CaseInsensitive) == 0)) {
                              const FrameTimes times = first.store.indexOf(video).times;
                              tally.add(own, other, times, inherited.value(own.tier.id));
                              pool.add(own, other, times, inherited.value(own.tier.id));
                          }
                      });
    return tally.isEmpty() ? QJsonObject()
                           : agreementOfPair(tally.figures(), first.nameFor(second.newIn(first)), sides.annotator,
                                             independenceOf(first, second));
}

void copyMedia(const Edit& edit, Store& from, Store& to) {
    for (const Change<Video>& change : edit.of<Video>()) {
        if (const Video& video = change.latest();
            !change.before && video.hasMedia() && !to.findMedia(video.mediaFingerprint)) {
            to.saveMedia(video.mediaFingerprint, from.indexOf(video));
        }
    }
}

} // namespace warpline
