#include "core/use_cases/teamwork.h"

#include "core/common/files.h"
#include "core/formats/writers/timed_text.h"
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

/// Empty if they have reviewed nothing in common. `theirs` is the second's project in the first's ids.
QJsonObject compare(const Copy& first, const Copy& second, const Project& theirs, const QString& tier,
                    AgreementTally& pool) {
    AgreementTally tally;
    forEachSharedTier(first.project, theirs, [&](const Video& video, const Annotation& own, const Annotation& other) {
        // What both copies have inherited unchanged is one opinion, not two.
        if (own.revision != other.revision &&
            (tier.isEmpty() || own.tier.name.compare(tier, Qt::CaseInsensitive) == 0)) {
            const FrameTimes times = first.store.indexOf(video).times;
            tally.add(own, other, times);
            pool.add(own, other, times);
        }
    });
    return tally.isEmpty() ? QJsonObject()
                           : named(tally.figures(), first.nameFor(second.newIn(first)),
                                   second.nameFor(first.newIn(second)), independenceOf(first, second));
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
        const Counterparts counterparts(ours.project, theirs.project);
        const MergeSides sides{counterparts.inOurIds(commonBase(ours, theirs)), ours.project,
                               counterparts.inOurIds(theirs.project), result.annotator};
        const Edit edit = mergeEdit(sides, result.report);
        AgreementTally pool;
        const QJsonObject agreement = compare(ours, theirs, sides.theirs, {}, pool);
        copyMedia(edit, otherStore, store);
        store.history().commitMerge(edit, brought, agreement);
        result.hasChanged = !edit.isEmpty();
        result.tiers = edit.revisedTiers().size();
        result.conflicts = std::ranges::count_if(
            edit.of<Dispute>(), [](const Change<Dispute>& change) { return change.after.has_value(); });
    });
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
    const Project& home = copies.front().project;
    // All in the first's ids where it has them, so that a label is one class in the pooled figures.
    std::ranges::for_each(copies.begin() + 1, copies.end(),
                          [&](Copy& copy) { copy.project = Counterparts(home, copy.project).inOurIds(copy.project); });
    for (auto first = copies.begin(); first != copies.end(); ++first) {
        for (auto second = first + 1; second != copies.end(); ++second) {
            const Project theirs = first == copies.begin()
                                       ? second->project
                                       : Counterparts(first->project, second->project).inOurIds(second->project);
            const QJsonObject pair =
                compare(*first, *second, theirs, tier, pools.at(static_cast<int>(independenceOf(*first, *second))));
            pair.isEmpty() ? void() : result.pairs.append(pair);
            if (first == copies.begin()) {
                result.disputes << disputesBetween({{}, home, theirs, second->nameFor(first->newIn(*second))});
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

void makeBlindCopy(Store& store, const QString& path, bool withTranscripts) {
    if (QFileInfo::exists(path)) {
        throw Failure(path, Text::tr("already exists. A blind copy needs a new file."));
    }
    const Edit edit = blankStart(store.snapshot(), {absolutePath(path)}, withTranscripts);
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
            copy.makeBlind();
            copyMedia(edit, store, copy);
            copy.history().commit(edit);
        });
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
