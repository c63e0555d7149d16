#include "core/use_cases/write_report.h"

#include "core/common/files.h"
#include "core/features/samples.h"
#include "core/formats/export_folder.h"
#include "core/media/frame_reader.h"
#include "core/report/report_page.h"
#include "core/use_cases/teamwork.h"

#include <QBuffer>

namespace warpline {
namespace {

QList<QByteArray> picturesOf(const Project& project, const Video& video, const MediaIndex& index) {
    constexpr int kPictures = 8;
    constexpr QSize kLargest{240, 160};
    FrameReader reader(playableMediaPath(project, video, index), index);
    QList<QByteArray> pictures;
    for (std::int64_t part = 0; part < kPictures; ++part) {
        QBuffer jpeg(&pictures.emplace_back());
        reader
            .read(Frame(video.frames * (2 * part + 1) / kPictures / 2),
                  index.size.scaled(kLargest, Qt::KeepAspectRatio).expandedTo({2, 2}))
            .save(&jpeg, "JPEG");
    }
    return pictures;
}

} // namespace

QString usualReportPlace(const QString& project) {
    return QFileInfo(project).dir().filePath(QFileInfo(project).completeBaseName() + u".html"_s);
}

ReportResult writeReport(Store& store, const ReportRequest& request, const Job& job) {
    ReportContent content;
    store.consistently([&] {
        content = {store.snapshot(), store.history().entries() + store.history().mergedEntries(),
                   store.history().agreements()};
    });
    const bool isEarlierReport = QFileInfo(request.file).isFile() && isReportPage(MappedFile(request.file).bytes());
    requireWritable(request.file, sourcesOf(content.project), request.mayOverwrite || isEarlierReport);
    if (!request.others.isEmpty()) {
        content.agreements << agreementOf(QStringList{content.project.path} + request.others).pairs;
    }
    ReportResult result{request.file};
    for (double done = 0; const auto& [video, tiers] : std::as_const(content.project.videos)) {
        job.progress(Text::tr("Writing the report"), done++ / static_cast<double>(content.project.videos.size()));
        if (request.withFrames && video.hasMedia()) {
            result.report.tolerate(
                [&] { content.pictures.insert(video.id, picturesOf(content.project, video, store.indexOf(video))); });
        }
    }
    writeAtomically(request.file, reportPage(content));
    return result;
}

} // namespace warpline
