// The commands that say what to look at next, and how good the result is.

#include "app/cli/commands.h"
#include "app/cli/printing.h"
#include "core/team/disputes.h"
#include "core/use_cases/accuracy.h"
#include "core/use_cases/affordance.h"
#include "core/use_cases/check.h"
#include "core/use_cases/review_queue.h"
#include "core/use_cases/status.h"

#include <QJsonArray>

namespace warpline {

ExitStatus runQueue(const Arguments& arguments, Console& console) {
    const Project project = Store(arguments.project).snapshot();
    project.requireTier(arguments.tier);
    QHash<VideoId, QString> names;
    Report report;
    for (const AnnotatedVideo& each : project.videos) {
        names.insert(each.video.id, each.video.name);
        if (!project.isBlind && statusOf(each, arguments.tier).stage == Stage::NotAligned) {
            report.warn(each.video.name, Text::tr("has not been aligned, so its doubts are unknown."));
        }
    }
    const QHash<LabelId, Label> labels = project.labelsById();
    QJsonArray entries;
    QList<QStringList> rows{{Text::tr("Video"), Text::tr("Step"), Text::tr("Doubt, s"), Text::tr("Transition")}};
    for (const Disagreement& each : disagreementsOf(project, project.disputes)) {
        const Annotation* tier = project.find(each.dispute.tier);
        if (arguments.tier.isEmpty() || tier == project.find(each.video)->tier(arguments.tier)) {
            entries << QJsonObject{
                {u"video"_s, names.value(each.video)}, {u"step"_s, static_cast<qint64>(each.step.value())},
                {u"doubt"_s, each.size.count()},       {u"spot_check"_s, false},
                {u"tier"_s, tier->tier.name},          {u"conflict_with"_s, each.dispute.annotator}};
            rows.append({names.value(each.video), QString::number(each.step.value()),
                         QString::number(each.size.count(), 'f', 2),
                         Text::tr("%1 (conflict with %2)").arg(each.title(), each.dispute.annotator)});
        }
    }
    for (const QueueEntry& entry : reviewQueue(project, arguments.tier).entries) {
        const QString video = names.value(entry.video);
        entries << QJsonObject{{u"video"_s, video},
                               {u"step"_s, static_cast<qint64>(entry.step.value())},
                               {u"doubt"_s, entry.doubt.count()},
                               {u"spot_check"_s, entry.isSpotCheck}};
        rows.append(
            {video, QString::number(entry.step.value()), QString::number(entry.doubt.count(), 'f', 2),
             entry.isSpotCheck ? Text::tr("%1 (spot check)").arg(describe(entry, labels)) : describe(entry, labels)});
    }
    if (const Video* typical = videoToConfirmFirst(project, arguments.tier)) {
        console.message(Text::tr("%1 is a typical video. Confirming all of it first teaches where you put boundaries.")
                            .arg(typical->name));
    }
    console.result(arguments.json ? jsonText(entries) : tableText(rows));
    return console.finish(report);
}

ExitStatus runCheck(const Arguments& arguments, Console& console) {
    Store store(arguments.project);
    auto [suspicions, report] = checkTranscripts(store, arguments.tier, console.job());
    const Project project = store.snapshot();
    ComputingNotes notes;
    suspicions << implausibleSteps(project, arguments.tier, console.job(), notes);
    std::ranges::stable_sort(suspicions, std::greater(), &Suspicion::score);
    report.add(notes.report);
    QJsonArray entries;
    QList<QStringList> rows{{Text::tr("Video"), Text::tr("Step"), Text::tr("Score"), Text::tr("Suspicion")}};
    for (const Suspicion& each : currentOf(suspicions, project)) {
        const QString& video = project.find(each.video)->video.name;
        const QString suggestion = suggestionOf(each, project);
        entries << QJsonObject{{u"video"_s, video},
                               {u"tier"_s, project.find(each.tier)->tier.name},
                               {u"step"_s, static_cast<qint64>(each.step.value())},
                               {u"kind"_s, nameOf(each.kind)},
                               {u"score"_s, each.score},
                               {u"suggestion"_s, suggestion.isEmpty() ? QJsonValue() : suggestion}};
        if (each.isLikely()) {
            rows.append({video, QString::number(each.step.value()), QString::number(each.score, 'f', 1),
                         describe(each, project)});
        }
    }
    const QString table = rows.size() > 1 ? tableText(rows) : Text::tr("No step is likely to be wrong.");
    console.result(arguments.json ? jsonText(entries) : table);
    return console.finish(report);
}

ExitStatus runAccuracy(const Arguments& arguments, Console& console) {
    Store store(arguments.project);
    const Project project = store.snapshot();
    const QHash<LabelId, Label> names = project.labelsById();
    QJsonArray entries;
    QList<QStringList> rows{{Text::tr("Label"),
                             Text::tr("Steps"),
                             Text::tr("Checked"),
                             Text::tr("Recall"),
                             Text::tr("Boundary error"),
                             {}}};
    for (const LabelAccuracy& label : accuracyByLabel(store, arguments.tier, console.job())) {
        const auto ifChecked = [&](double value) { return label.checked > 0 ? QJsonValue(value) : QJsonValue(); };
        entries << QJsonObject{{u"label"_s, names.value(label.label).name},
                               {u"steps"_s, label.steps},
                               {u"checked"_s, label.checked},
                               {u"recall"_s, ifChecked(100 * label.recall)},
                               {u"boundary_error"_s, ifChecked(label.boundaryError.count())}};
        rows.append(QStringList{names.value(label.label).name} + label.cells() + QStringList{QString()});
    }
    console.result(arguments.json ? jsonText(entries)
                                  : tableText(rows) + u"\n\n"_s + expectedAccuracy(project, arguments.tier).summary());
    return Success;
}

} // namespace warpline
