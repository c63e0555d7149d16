#include "core/use_cases/relink.h"

#include "core/common/files.h"
#include "core/importing/scan.h"

#include <algorithm>

namespace warpline {
namespace {

struct Slot {
    QString Video::* path;
    QString Video::* fingerprint;
};

constexpr std::array kSlots{Slot{&Video::mediaPath, &Video::mediaFingerprint},
                            Slot{&Video::featuresPath, &Video::featuresFingerprint}};

} // namespace

Edit relinkVideos(const Project& project, const QString& folder, const Job& job) {
    const auto isMissing = [&](const QString& stored) {
        return !stored.isEmpty() && !QFileInfo::exists(project.resolve(stored));
    };
    QSet<QString> wanted;
    QSet<QString> oldNames;
    for (const auto& [video, tiers] : project.videos) {
        for (const auto& [path, fingerprint] : kSlots) {
            if (isMissing(video.*path)) {
                wanted << video.*fingerprint;
                oldNames << QFileInfo(video.*path).fileName();
            }
        }
    }

    Report ignored;
    QList<FoundFile> files = scanPaths({folder}, ignored);
    files.removeIf(
        [](const FoundFile& file) { return file.role != FileRole::Media && file.role != FileRole::Features; });
    // Reading a file takes time, and most keep their name.
    std::ranges::partition(files,
                           [&](const FoundFile& file) { return oldNames.contains(QFileInfo(file.path).fileName()); });
    QHash<QString, QString> found;
    for (qsizetype index = 0; index < files.size() && !wanted.isEmpty(); ++index) {
        job.progress(Text::tr("Looking for videos"), static_cast<double>(index) / static_cast<double>(files.size()));
        ignored.attempt([&] {
            if (const QString fingerprint = fingerprintOfFile(files[index].path); wanted.remove(fingerprint)) {
                found.insert(fingerprint, project.relative(files[index].path));
            }
        });
    }

    Edit edit(Text::tr("Relink videos"));
    for (const auto& [video, tiers] : project.videos) {
        Video linked = video;
        for (const auto& [path, fingerprint] : kSlots) {
            linked.*path = isMissing(video.*path) ? found.value(video.*fingerprint, video.*path) : video.*path;
        }
        edit.replace(video, linked);
    }
    return edit;
}

} // namespace warpline
