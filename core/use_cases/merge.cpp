#include "core/annotation/apply_edit.h"
#include "core/importing/video_finder.h"
#include "core/team/two_copies.h"
#include "core/use_cases/teamwork.h"

#include <QFileInfo>

namespace warpline {

QString MergeResult::summary() const {
    if (!hasChanged) {
        return Text::tr("%1 has nothing new.").arg(fileName);
    }
    return Text::tr("Merged the work of %1. Tiers changed: %2. Conflicts to decide: %3.")
        .arg(annotator, QString::number(tiers), QString::number(conflicts));
}

MergeResult mergeProject(Store& store, const QString& other) {
    Store otherStore(other);
    const Copy theirs(otherStore);
    MergeResult result{.fileName = QFileInfo(other).fileName()};
    store.atomically([&] {
        const Copy ours(store);
        ours.project.requireSighted();
        const QList<HistoryEntry> brought = ours.newIn(theirs);
        result.annotator = theirs.nameFor(brought);
        if (brought.isEmpty()) {
            return;
        }
        MergeSides sides = sidesOfMerge(ours, theirs);
        AgreementTally pool;
        const QJsonObject agreement = compareCopies(ours, theirs, sides, {}, pool);
        for (Project* side : {&sides.base, &sides.theirs}) {
            *side = seenFromOurSide(*side, sides.ours, sides.annotator);
        }
        const Edit edit = mergeEdit(sides, result.report);
        copyMedia(edit, otherStore, store);
        store.history().commitMerge(edit, brought, agreement);
        result.hasChanged = !edit.isEmpty();
        result.tiers = edit.revisedTiers().size();
        result.conflicts = std::ranges::count_if(
            edit.of<Dispute>(), [](const Change<Dispute>& change) { return change.after.has_value(); });
    });
    return result;
}

QString DecisionResult::summary() const {
    return Text::tr("Conflicts decided: %1.").arg(decided);
}

DecisionResult decideDisputes(Store& store, const Decision& decision) {
    Project project = store.snapshot();
    const std::optional<qsizetype> only = VideoFinder(project).find(decision.video);
    if (!decision.video.isEmpty() && !only) {
        throw Failure(project.path, Text::tr("has no video \"%1\".").arg(decision.video));
    }
    if (!decision.annotator.isEmpty() &&
        !std::ranges::contains(project.disputes, decision.annotator, &Dispute::annotator)) {
        throw Failure(project.path, Text::tr("has no conflict with \"%1\".").arg(decision.annotator));
    }
    QMap<qsizetype, QList<Dispute>> byVideo;
    for (const Dispute& each : std::as_const(project.disputes)) {
        const AnnotatedVideo* video = project.videoOf(each.tier);
        if (video != nullptr && (decision.annotator.isEmpty() || each.annotator == decision.annotator)) {
            byVideo[video - project.videos.constData()] << each;
        }
    }
    DecisionResult result;
    for (const auto& [index, disputes] : byVideo.asKeyValueRange()) {
        if (!decision.video.isEmpty() && index != only) {
            continue;
        }
        try {
            Edit edit = decision.takesTheirs ? takeTheirs(project, disputes) : keepOurs(project, disputes);
            edit.isByHand = true;
            store.history().commit(edit);
            applyEdit(project, edit);
            result.decided += disputes.size();
        } catch (const Failure& failure) {
            result.report.fail(project.videos.at(index).video.name, failure.message());
        }
    }
    return result;
}

} // namespace warpline
