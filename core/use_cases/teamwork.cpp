#include "core/use_cases/teamwork.h"

#include "core/annotation/apply_edit.h"
#include "core/common/files.h"
#include "core/features/cache.h"
#include "core/formats/writers/timed_text.h"
#include "core/importing/video_finder.h"
#include "core/team/agreement.h"
#include "core/team/counterparts.h"
#include "core/team/lineage.h"
#include "core/team/project_merge.h"

#include <QTemporaryDir>

#include <deque>

namespace warpline {
namespace {

Independence independenceOf(const Copy& first, const Copy& second) {
    if (first.hasSeenWorkOf(second) || second.hasSeenWorkOf(first) ||
        (!first.project.isBlind && !second.project.isBlind)) {
        return Independence::Assisted;
    }
    return first.project.isBlind && second.project.isBlind ? Independence::BothBlind : Independence::OneBlind;
}

QJsonObject named(QJsonObject figures, const QString& first, const QString& second, Independence kind) {
    figures.insert(u"first", first);
    figures.insert(u"second", second);
    figures.insert(u"kind", independenceKeys().at(static_cast<int>(kind)));
    return figures;
}

MergeSides sidesOfMerge(const Copy& ours, const Copy& theirs) {
    const Counterparts counterparts(ours.project, theirs.project);
    return {counterparts.inOurIds(commonBase(ours, theirs)), ours.project, counterparts.inOurIds(theirs.project),
            theirs.nameFor(ours.newIn(theirs))};
}

/// Empty if they have reviewed nothing in common.
QJsonObject compare(const Copy& first, const Copy& second, const MergeSides& sides, const QString& tier,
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
                           : named(tally.figures(), first.nameFor(second.newIn(first)), sides.annotator,
                                   independenceOf(first, second));
}

Failure nothingInCommon() {
    return Failure(
        Text::tr("There is nothing to compare: no part of a video has been reviewed separately by two people."));
}

void copyMedia(const Edit& edit, Store& from, Store& to) {
    for (const Change<Video>& change : edit.of<Video>()) {
        if (const Video& video = change.latest();
            !change.before && video.hasMedia() && !to.findMedia(video.mediaFingerprint)) {
            to.saveMedia(video.mediaFingerprint, from.indexOf(video));
        }
    }
}

Edit blankStart(const Project& project, const Project& copy, bool withTranscripts) {
    Edit edit(Text::tr("Start blind"));
    std::ranges::for_each(project.labels, [&](const Label& label) { edit.add(label); });
    for (auto [video, tiers] : project.videos) {
        for (QString* path : {&video.mediaPath, &video.featuresPath}) {
            *path = path->isEmpty() ? QString() : copy.relative(project.resolve(*path));
        }
        edit.add(video);
        for (const Annotation& annotation : std::as_const(tiers)) {
            edit.add(Tier{.id = annotation.tier.id,
                          .video = video.id,
                          .position = annotation.tier.position,
                          .name = annotation.tier.name,
                          .region = annotation.tier.region});
            // Segments that were coded by hand are someone's work, and a suggested transcript is a model's.
            const bool isGiven = withTranscripts && annotation.tier.complete && !annotation.isSuggested();
            for (const Step& step : isGiven ? annotation.steps : QList<Step>()) {
                edit.add(Step{step.id, step.tier, step.position, step.label, step.optional});
            }
        }
    }
    return edit;
}

} // namespace

QString MergeResult::summary() const {
    if (!hasChanged) {
        return Text::tr("The copy of %1 has nothing new.").arg(annotator);
    }
    return Text::tr("Merged the work of %1. Tiers changed: %2. Conflicts to decide: %3.")
        .arg(annotator, QString::number(tiers), QString::number(conflicts));
}

MergeResult mergeProject(Store& store, const QString& other) {
    Store otherStore(other);
    const Copy theirs(otherStore);
    MergeResult result;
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
        const QJsonObject agreement = compare(ours, theirs, sides, {}, pool);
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

QList<QStringList> AgreementResult::table() const {
    QList<QJsonObject> rows;
    for (const QString& kind : independenceKeys()) {
        const qsizetype before = rows.size();
        std::ranges::copy_if(pairs, std::back_inserter(rows),
                             [&](const QJsonObject& pair) { return pair[u"kind"] == kind; });
        if (rows.size() > before + 1) {
            rows.emplace_back(pooled[kind].toObject()).insert(u"kind", kind);
        }
    }
    return agreementTable(rows);
}

AgreementResult agreementOf(const QStringList& projects, const QString& tier) {
    std::deque<Store> stores;
    std::vector<Copy> copies;
    std::ranges::for_each(projects, [&](const QString& path) { copies.emplace_back(stores.emplace_back(path)); });
    copies.front().project.requireTier(tier);
    AgreementResult result;
    std::array<AgreementTally, 3> pools;
    for (auto first = copies.begin(); first != copies.end(); ++first) {
        for (auto second = first + 1; second != copies.end(); ++second) {
            const MergeSides sides = sidesOfMerge(*first, *second);
            const QJsonObject pair =
                compare(*first, *second, sides, tier, pools.at(static_cast<int>(independenceOf(*first, *second))));
            pair.isEmpty() ? void() : result.pairs.append(pair);
            if (first == copies.begin()) {
                result.disputes << disputesBetween(sides);
            }
        }
    }
    if (result.pairs.isEmpty()) {
        throw nothingInCommon();
    }
    for (qsizetype kind = 0; const AgreementTally& pool : pools) {
        result.pooled.insert(independenceKeys().at(kind++), pool.isEmpty() ? QJsonValue() : pool.figures());
    }
    return result;
}

AgreementResult agreementOfTiers(const QString& project, const QString& first, const QString& second) {
    Store store(project);
    const Project snapshot = store.snapshot();
    snapshot.requireTier(first);
    snapshot.requireTier(second);
    AgreementTally tally;
    tally.addLabels(snapshot.labels);
    for (const AnnotatedVideo& video : snapshot.videos) {
        if (video.tier(first) != nullptr && video.tier(second) != nullptr && video.tier(first) != video.tier(second)) {
            Annotation other = *video.tier(second);
            const QHash<StepId, StepId> matches = matchSteps(video.video, *video.tier(first), other);
            std::ranges::for_each(other.steps, [&](Step& step) { step.id = matches.value(step.id, step.id); });
            tally.add(*video.tier(first), other, store.indexOf(video.video).times);
        }
    }
    if (tally.isEmpty()) {
        throw nothingInCommon();
    }
    // Nothing says that they worked apart.
    return {{named(tally.figures(), first, second, Independence::Assisted)},
            {{u"blind"_s, QJsonValue()}, {u"one_blind"_s, QJsonValue()}, {u"assisted"_s, tally.figures()}}};
}

void noteBorrowing(Store& store, const QStringList& copies) {
    for (const QString& path : copies) {
        if (Store other(path); other.hasTrait(kBlindTrait)) {
            store.addTrait(Copy(other).traitOfBorrowers());
        }
    }
}

void makeBlindCopy(Store& store, const QString& path, bool withTranscripts) {
    if (QFileInfo::exists(path)) {
        throw Failure(path, Text::tr("already exists. A blind copy needs a new file."));
    }
    const Project project = store.snapshot();
    const Edit edit = blankStart(project, {absolutePath(path)}, withTranscripts);
    const QDir folder = QFileInfo(path).dir();
    folder.mkpath(u"."_s);
    const QTemporaryDir staging(folder.filePath(u".unfinished-XXXXXX"_s));
    if (!staging.isValid()) {
        throw Failure(path, Text::tr("cannot be written: %1.").arg(staging.errorString()));
    }
    QFile unfinished(staging.filePath(u"copy"_s));
    {
        Store copy(unfinished.fileName(), Store::IfMissing::Create);
        copy.atomically([&] {
            copy.addTrait(kBlindTrait);
            copyMedia(edit, store, copy);
            copy.history().commit(edit);
        });
    }
    if (FeatureCache::of(project.path) != FeatureCache::shared()) {
        FeatureCache::beside(absolutePath(path)).privateFolder(); // the footage is as sensitive in the copy
    }
    if (!unfinished.rename(path)) {
        throw Failure(path, Text::tr("cannot be written: %1.").arg(unfinished.errorString()));
    }
}

QString blindCopyPlace(const QString& project) {
    const QFileInfo file(project);
    return file.dir().filePath(u"blind/%1-%2.warpline"_s.arg(file.completeBaseName(), asFileName(currentAuthor())));
}

} // namespace warpline
