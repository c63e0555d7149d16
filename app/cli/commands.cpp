#include "app/cli/commands.h"

#include "app/cli/printing.h"
#include "core/use_cases/accuracy.h"
#include "core/use_cases/add_pins.h"
#include "core/use_cases/align.h"
#include "core/use_cases/analyse.h"
#include "core/use_cases/import_annotations.h"
#include "core/use_cases/import_files.h"
#include "core/use_cases/make_sample.h"
#include "core/use_cases/score.h"
#include "core/use_cases/status.h"

#include <QJsonArray>

namespace warpline {

ExitStatus runImport(const Arguments& arguments, Console& console) {
    ImportRequest request = arguments.importing;
    request.tier = arguments.tier;
    request.takesFootageAlone = arguments.takesAnnotations;
    request.areExamples = arguments.takesAnnotations ? std::optional(false) : request.areExamples;
    const ImportPlan plan = previewImport(arguments.project, request);
    const ExitStatus status = arguments.takesAnnotations && plan.videos.isEmpty()
                                  ? Success
                                  : conclude(console, importFiles(arguments.project, plan, console.job()));
    if (!arguments.takesAnnotations) {
        return status;
    }
    Store store(arguments.project);
    return std::max(status, conclude(console, importAnnotations(store,
                                                                {request.paths, arguments.video, arguments.tier,
                                                                 arguments.times, request.featureRate},
                                                                console.job())));
}

ExitStatus runAnalyse(const Arguments& arguments, Console& console) {
    Store store(arguments.project);
    if (ClusterRequest cluster = arguments.cluster; cluster.tasks > 0) {
        cluster.worker.prepend(QCoreApplication::applicationFilePath());
        return conclude(console, analyseOnCluster(store, arguments.features, arguments.device, cluster, console.job()));
    }
    if (arguments.device == DeviceChoice::Cuda) {
        requireCuda();
    }
    return conclude(console, analyseProject(store, arguments.features, arguments.device, console.job()));
}

ExitStatus runAlign(const Arguments& arguments, Console& console) {
    Store store(arguments.project);
    return conclude(console,
                    alignProject(store, {arguments.tier, arguments.device, arguments.features}, console.job()));
}

ExitStatus runPin(const Arguments& arguments, Console& console) {
    Store store(arguments.project);
    return conclude(console, addPins(store, arguments.pinFile, arguments.tier, console.job()));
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
    console.result(arguments.json ? jsonText(object) : tableText(rows));
    return status;
}

ExitStatus runStatus(const Arguments& arguments, Console& console) {
    static const QStringList stageKeys{u"no_transcript"_s, u"not_aligned"_s, u"suggested"_s, u"aligned"_s,
                                       u"confirmed"_s};
    const Project project = Store(arguments.project).snapshot();
    project.requireTier(arguments.tier);
    const ExpectedAccuracy expected = expectedAccuracy(project, arguments.tier);
    QJsonArray videos;
    QList<QStringList> rows{{Text::tr("Video"), Text::tr("Length"), Text::tr("Frames"), Text::tr("Steps"),
                             Text::tr("Reviewed"), Text::tr("Expected"), Text::tr("State")}};
    for (const AnnotatedVideo& each : project.videos) {
        const Video& video = each.video;
        const VideoStatus status = statusOf(each, arguments.tier);
        const bool isMissing = !missingFileOf(project, video).isEmpty();
        const bool isExpected = expected.videos.contains(video.id);
        videos << QJsonObject{
            {u"video"_s, video.name},
            {u"frames"_s, static_cast<qint64>(video.frames)},
            {u"seconds"_s, video.duration.count()},
            {u"steps"_s, status.steps},
            {u"reviewed_frames"_s, static_cast<qint64>(status.reviewedFrames)},
            {u"expected_accuracy"_s, isExpected ? QJsonValue(100 * expected.videos[video.id]) : QJsonValue()},
            {u"state"_s, stageKeys.at(static_cast<int>(status.stage))},
            {u"subject"_s, video.subject},
            {u"test"_s, video.isTest},
            {u"missing"_s, isMissing}};
        rows.append({video.name, clockText(video.duration), QString::number(video.frames),
                     QString::number(status.steps), percentText(status.reviewedFrames, video.frames),
                     isExpected ? accuracyText(expected.videos[video.id]) : u"–"_s,
                     isMissing ? Text::tr("%1, file missing").arg(describe(status.stage)) : describe(status.stage)});
    }
    QJsonArray labels;
    for (const Label& label : project.labels) {
        labels << QJsonObject{{u"label"_s, label.name}, {u"verb"_s, label.verb}, {u"noun"_s, label.noun}};
    }
    const QString totals =
        Text::tr("%1, labels: %2, reviewed: %3.")
            .arg(countOfVideos(videos.size()), QString::number(labels.size()), confirmedShare(project, arguments.tier));
    console.result(arguments.json
                       ? jsonText(QJsonObject{{u"videos"_s, videos},
                                              {u"labels"_s, labels},
                                              {u"expected_accuracy"_s,
                                               expected.project ? QJsonValue(100 * *expected.project) : QJsonValue()}})
                       : tableText(rows) + u"\n\n"_s + totals + u' ' + expected.summary());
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
