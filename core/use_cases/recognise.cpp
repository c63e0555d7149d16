#include "core/use_cases/recognise.h"

#include "core/common/files.h"
#include "core/importing/scan.h"
#include "core/recognition/lookout.h"
#include "core/use_cases/align.h"

namespace warpline {
namespace {

/// With their paths spelt from those given, so that a script knows them again.
QStringList filesUnder(const QStringList& paths, Report& report) {
    QStringList files;
    for (const QString& given : paths) {
        const qsizetype before = files.size() + report.failures.size();
        for (const FoundFile& file : scanPaths({given}, report)) {
            if (file.role == FileRole::Media || file.role == FileRole::Still) {
                files << (file.wasNamed ? given
                                        : QDir(given).filePath(QDir(absolutePath(given)).relativeFilePath(file.path)));
            }
        }
        if (files.size() + report.failures.size() == before) {
            report.fail(given, Text::tr("holds no clips or stills."));
        }
    }
    return files;
}

} // namespace

RecognitionResult recogniseFiles(Store& store, const RecognitionRequest& request, const Job& job) {
    if (request.device == DeviceChoice::Cuda) {
        requireCuda();
    }
    RecognitionResult result;
    QStringList paths;
    QList<Clip> clips;
    for (const QString& path : filesUnder(request.paths, result.report)) {
        job.throwIfCancelled();
        result.report.attempt([&] {
            clips.append({absolutePath(path), fingerprintOfFile(path)});
            paths << path;
        });
    }
    if (clips.isEmpty()) {
        return result;
    }
    const Project project = store.snapshot();
    project.requireSighted();
    const Recogniser recogniser(recogniserInUse(store), project, request.only, request.device, job, result);
    result.isUntrained = !recogniser.isTrained();
    QList<Sight> sights;
    for (qsizetype index = 0;
         const std::optional<Sight>& sight : Lookout(request.device).look(store, project, clips, job, result)) {
        if (sight) {
            sights << *sight;
            result.files.append({paths[index], {}});
        }
        ++index;
    }
    for (qsizetype index = 0; const QList<Proposal>& proposals : recogniser.rank(sights, request.count)) {
        result.files[index++].second = proposals;
    }
    return result;
}

} // namespace warpline
