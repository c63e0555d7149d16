#include "core/use_cases/make_sample.h"

#include "core/common/files.h"
#include "core/formats/mstcn.h"
#include "core/media/video_writer.h"
#include "core/sample/tabletop.h"
#include "core/use_cases/import_files.h"

#include <QStandardPaths>

namespace warpline {
namespace {

void writeUnlessPresent(const QString& path, const QByteArray& content) {
    if (!QFileInfo::exists(path)) {
        writeAtomically(path, content);
    }
}

void writeScene(const QDir& folder, const sample::Scene& scene, const ItemProgress& progress) {
    QByteArray transcript;
    QList<QByteArray> truth(scene.end.value(), kMstcnBackground.toUtf8());
    for (const sample::Action& action : scene.actions) {
        transcript += action.label.toUtf8() + '\n';
        std::fill_n(truth.begin() + action.frames.start.value(), action.frames.size(),
                    action.label.toUtf8().replace(' ', '_'));
    }
    writeUnlessPresent(folder.filePath(u"transcripts/%1.txt"_s.arg(scene.name)), transcript);
    writeUnlessPresent(folder.filePath(u"groundTruth/%1.txt"_s.arg(scene.name)), truth.join('\n') + '\n');

    if (const QString path = folder.filePath(u"videos/%1.mp4"_s.arg(scene.name)); !QFileInfo::exists(path)) {
        const sample::Tabletop tabletop;
        const auto frames = static_cast<int>(scene.end.value());
        writeVideo(path, sample::Tabletop::kSize, sample::kRate, frames, [&](int frame) {
            progress(static_cast<double>(frame) / frames);
            return tabletop.draw(scene, Frame(frame));
        });
    }
}

void requireSuccess(const Report& report) {
    if (!report.failures.isEmpty()) {
        throw Failure(report.failures.front());
    }
}

} // namespace

QString defaultSampleFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/warpline/sample"_s;
}

QString makeSample(const QString& folder, const Job& job) {
    const QList<sample::Scene> scenes = sample::scenes();
    requireSuccess(forEachItem(
        job, Text::tr("Drawing the synthetic sample"), QList<double>(scenes.size(), 1.0),
        [&](qsizetype index, const ItemProgress& progress) { writeScene(QDir(folder), scenes[index], progress); }));

    QString project = absolutePath(folder + u"/Synthetic sample.warpline"_s);
    ImportPlan plan = previewImport(project, {{folder + u"/videos"_s, folder + u"/transcripts"_s}});
    // What a person has done to the sample since it was made stays.
    plan.videos.removeIf([](const PlannedVideo& video) { return static_cast<bool>(video.known); });
    requireSuccess(importFiles(project, plan, job).report);
    return project;
}

} // namespace warpline
