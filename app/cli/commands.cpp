#include "app/cli/commands.h"

#include "core/formats/export_folder.h"
#include "core/use_cases/add_pins.h"
#include "core/use_cases/align.h"
#include "core/use_cases/analyse.h"
#include "core/use_cases/import_files.h"
#include "core/use_cases/make_sample.h"
#include "core/use_cases/review_queue.h"
#include "core/use_cases/score.h"
#include "core/use_cases/status.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace warpline {
namespace {

ExitStatus conclude(Console& console, const auto& result) {
    const ExitStatus status = console.finish(result.report);
    console.result(result.summary());
    return status;
}

QString jsonText(const auto& value) {
    return QString::fromUtf8(QJsonDocument(value).toJson()).trimmed();
}

/// Columns padded to one width, the first and last on the left and the numbers between on the right.
QString aligned(const QList<QStringList>& rows) {
    QList<qsizetype> widths(rows.front().size());
    for (const QStringList& row : rows) {
        std::ranges::transform(row, widths, widths.begin(),
                               [](const QString& cell, qsizetype width) { return std::max(cell.size(), width); });
    }
    QStringList lines;
    for (QStringList row : rows) {
        row.front() = row.front().leftJustified(widths.front());
        for (qsizetype column = 1; column + 1 < row.size(); ++column) {
            row[column] = row[column].rightJustified(widths[column]);
        }
        lines << row.join(u"  "_s).trimmed();
    }
    return lines.join(u'\n');
}

} // namespace

ExitStatus runImport(const Arguments& arguments, Console& console) {
    ImportRequest request = arguments.importing;
    request.tier = arguments.tier;
    return conclude(console, importFiles(arguments.project, previewImport(arguments.project, request), console.job()));
}

ExitStatus runAnalyse(const Arguments& arguments, Console& console) {
    Store store(arguments.project);
    return conclude(console, analyseProject(store, console.job()));
}

ExitStatus runAlign(const Arguments& arguments, Console& console) {
    Store store(arguments.project);
    return conclude(console, alignProject(store, {arguments.tier, arguments.device}, console.job()));
}

ExitStatus runQueue(const Arguments& arguments, Console& console) {
    const Project project = Store(arguments.project).snapshot();
    project.requireTier(arguments.tier);
    QHash<VideoId, QString> names;
    Report report;
    for (const AnnotatedVideo& each : project.videos) {
        names.insert(each.video.id, each.video.name);
        if (statusOf(each, arguments.tier).stage == Stage::NotAligned) {
            report.warn(each.video.name, Text::tr("has not been aligned, so its doubts are unknown."));
        }
    }
    const QHash<LabelId, Label> labels = project.labelsById();
    QJsonArray entries;
    QList<QStringList> rows{{Text::tr("Video"), Text::tr("Step"), Text::tr("Doubt, s"), Text::tr("Transition")}};
    for (const QueueEntry& entry : byDoubt(openTransitions(project, arguments.tier))) {
        const QString video = names.value(entry.video);
        entries << QJsonObject{{u"video"_s, video},
                               {u"step"_s, static_cast<qint64>(entry.step.value())},
                               {u"doubt"_s, entry.doubt.count()}};
        rows.append({video, QString::number(entry.step.value()), QString::number(entry.doubt.count(), 'f', 2),
                     describe(entry, labels)});
    }
    console.result(arguments.json ? jsonText(entries) : aligned(rows));
    return console.finish(report);
}

ExitStatus runPin(const Arguments& arguments, Console& console) {
    Store store(arguments.project);
    return conclude(console, addPins(store, arguments.pinFile, arguments.tier, console.job()));
}

ExitStatus runExport(const Arguments& arguments, Console& console) {
    Store store(arguments.project);
    ExportRequest request = arguments.exporting;
    request.tier = arguments.tier;
    try {
        return conclude(console, exportProject(store, request, console.job()));
    } catch (const WouldOverwrite& refusal) {
        throw Failure(Text::tr("%1 Choose another folder, or add --overwrite.").arg(refusal.message()));
    }
}

ExitStatus runScore(const Arguments& arguments, Console& console) {
    const auto [scores, videos, report] = scoreFolders(arguments.predicted, arguments.truth, arguments.background);
    const QList<QPair<QString, double>> values{
        {u"accuracy"_s, scores.accuracy},
        {u"accuracy_no_background"_s, scores.accuracyWithoutBackground},
        {u"edit"_s, scores.edit},
        {u"f1_10"_s, scores.f1[0]},
        {u"f1_25"_s, scores.f1[1]},
        {u"f1_50"_s, scores.f1[2]},
        {u"iou"_s, scores.intersectionOverUnion},
        {u"iod"_s, scores.intersectionOverDetection},
        {u"unit_accuracy"_s, scores.unitAccuracy},
    };
    QJsonObject object;
    QList<QStringList> rows;
    for (const auto& [key, value] : values) {
        object.insert(key, value);
        rows.append({key, QString::number(value, 'f', 2), {}});
    }
    const ExitStatus status = console.finish(report);
    console.message(Text::tr("Scored %1.").arg(countOfVideos(videos)));
    console.result(arguments.json ? jsonText(object) : aligned(rows));
    return status;
}

ExitStatus runStatus(const Arguments& arguments, Console& console) {
    static const QStringList stageKeys{u"no_transcript"_s, u"not_aligned"_s, u"aligned"_s, u"confirmed"_s};
    const Project project = Store(arguments.project).snapshot();
    project.requireTier(arguments.tier);
    QJsonArray videos;
    QList<QStringList> rows{{Text::tr("Video"), Text::tr("Length"), Text::tr("Frames"), Text::tr("Steps"),
                             Text::tr("Reviewed"), Text::tr("State")}};
    for (const AnnotatedVideo& each : project.videos) {
        const Video& video = each.video;
        const VideoStatus status = statusOf(each, arguments.tier);
        const bool isMissing = !missingFileOf(project, video).isEmpty();
        videos << QJsonObject{{u"video"_s, video.name},
                              {u"frames"_s, static_cast<qint64>(video.frames)},
                              {u"seconds"_s, video.duration.count()},
                              {u"steps"_s, status.steps},
                              {u"reviewed_frames"_s, static_cast<qint64>(status.reviewedFrames)},
                              {u"state"_s, stageKeys.at(static_cast<int>(status.stage))},
                              {u"missing"_s, isMissing}};
        rows.append({video.name, clockText(video.duration), QString::number(video.frames),
                     QString::number(status.steps), percentText(status.reviewedFrames, video.frames),
                     isMissing ? Text::tr("%1, file missing").arg(describe(status.stage)) : describe(status.stage)});
    }
    QJsonArray labels;
    for (const Label& label : project.labels) {
        labels << QJsonObject{{u"label"_s, label.name}, {u"verb"_s, label.verb}, {u"noun"_s, label.noun}};
    }
    const QString totals =
        Text::tr("%1, labels: %2, reviewed: %3.")
            .arg(countOfVideos(videos.size()), QString::number(labels.size()), confirmedShare(project, arguments.tier));
    console.result(arguments.json ? jsonText(QJsonObject{{u"videos"_s, videos}, {u"labels"_s, labels}})
                                  : aligned(rows) + u"\n\n"_s + totals);
    return Success;
}

ExitStatus runSample(const Arguments& arguments, Console& console) {
    const QString project = makeSample(arguments.sampleFolder, console.job());
    Store store(project);
    const ExitStatus status = conclude(console, alignProject(store, {}, console.job()));
    console.result(Text::tr("The synthetic sample project is %1").arg(project));
    const ExportRequest request{QFileInfo(project).dir().filePath(u"result"_s), u"csv"_s};
    return std::max(status, conclude(console, exportProject(store, request, console.job())));
}

} // namespace warpline
