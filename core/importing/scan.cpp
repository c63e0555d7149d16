#include "core/importing/scan.h"

#include "core/common/files.h"
#include "core/formats/annotation_file.h"
#include "core/formats/export_folder.h"
#include "core/media/still.h"

#include <QDir>

namespace warpline {
namespace {

constexpr int kDeepestFolder = 32;

std::optional<FileRole> roleOf(const QFileInfo& file) {
    const QString ending = file.suffix().toLower();
    if (mediaEndings().contains(ending)) {
        return FileRole::Media;
    }
    if (ending == u"npy") {
        return FileRole::Features;
    }
    if (ending == u"txt" || ending == u"csv" || ending == u"tsv") {
        const QString stem = file.completeBaseName().toLower();
        if (stem == u"boxes" || stem.endsWith(u".boxes")) {
            return FileRole::Boxes;
        }
        return stem == u"vocabulary" || stem == u"vocab" ? FileRole::Vocabulary : FileRole::Transcript;
    }
    return isStill(file.fileName()) ? std::optional(FileRole::Still) : std::nullopt;
}

/// "videos/case01/tea.mp4" and "transcripts/case01/tea.mp4.txt" both give "case01/tea".
QString withoutLayout(const QString& path) {
    static const QStringList layoutFolders{u"videos"_s, u"features"_s, u"transcripts"_s};
    QStringList parts = path.normalized(QString::NormalizationForm_C).replace(u'\\', u'/').split(u'/');
    QString stem = parts.takeLast();
    while (roleOf(QFileInfo(stem)) && stem.lastIndexOf(u'.') > 0) {
        stem.truncate(stem.lastIndexOf(u'.'));
    }
    parts.removeIf([](const QString& part) {
        return part == u"." || part == u".." || layoutFolders.contains(part, Qt::CaseInsensitive);
    });
    return (parts << stem.trimmed()).join(u'/');
}

/// The truth is for scoring.
bool isLeftAlone(const QFileInfo& folder) {
    static const QStringList names{u"groundTruth"_s, u"ground_truth"_s, u"ground truth"_s, u"splits"_s, u"__MACOSX"_s};
    return names.contains(folder.fileName(), Qt::CaseInsensitive);
}

bool isOurExport(const QFileInfo& file) {
    return (looksLikeAnnotations(file.filePath()) || file.fileName().endsWith(u".labelled.mp4")) &&
           isExportFolder(file.path());
}

bool isOfficeFile(const QFileInfo& file) {
    static const QStringList endings = u"xlsx xls ods docx doc odt rtf"_s.split(u' ');
    return endings.contains(file.suffix(), Qt::CaseInsensitive) && !file.fileName().startsWith(u'~');
}

QString adviceOnOfficeFiles() {
    return Text::tr("was not read. If it holds transcripts, save it as CSV or plain text.");
}

class Scanner {
public:
    explicit Scanner(Report& report) : report_(report) {}

    void scan(const QString& given) {
        const QFileInfo entry(absolutePath(given));
        if (entry.isDir()) {
            scanFolder(QDir(entry.filePath()), entry.filePath());
        } else if (!entry.isFile()) {
            report_.fail(given, Text::tr("there is no such file or folder."));
        } else if (isOfficeFile(entry)) {
            report_.fail(given, adviceOnOfficeFiles());
        } else {
            // A file that is named by itself gets a try as a video, whatever its ending.
            add(roleOf(entry).value_or(FileRole::Media), entry.filePath(), entry.fileName(), true);
        }
    }

    QList<FoundFile> found;

private:
    void scanFolder(const QDir& root, const QString& top) {
        QList<QPair<QString, int>> pending{{top, 0}};
        while (!pending.isEmpty()) {
            const auto [path, depth] = pending.takeFirst();
            const QDir folder(path);
            if (!folder.isReadable() || depth > kDeepestFolder) {
                report_.fail(path, Text::tr("cannot be read, or lies more than %1 folders deep.").arg(kDeepestFolder));
            } else if (isFirstVisit(folder.canonicalPath())) { // links can make a loop
                if (depth > 0) { // clips and features that were exported beside the videos are not more videos
                    std::ranges::for_each(exportedFilesIn(path), [this](const QString& file) { visited_ << file; });
                }
                for (const QFileInfo& entry :
                     folder.entryInfoList(QDir::Dirs | QDir::Files | QDir::System | QDir::NoDotAndDotDot, QDir::Name)) {
                    if (!entry.isDir()) {
                        meet(entry, root);
                    } else if (!isLeftAlone(entry)) {
                        pending.append({entry.filePath(), depth + 1});
                    }
                }
            }
        }
    }

    void meet(const QFileInfo& file, const QDir& root) {
        if (const std::optional<FileRole> role = roleOf(file); role && !isOurExport(file)) {
            add(*role, file.filePath(), root.relativeFilePath(file.filePath()), false);
        } else if (isOfficeFile(file)) {
            report_.warn(file.filePath(), adviceOnOfficeFiles());
        }
    }

    void add(FileRole role, const QString& path, const QString& place, bool wasNamed) {
        if (isFirstVisit(path)) {
            found.append({role, path, withoutLayout(place), wasNamed});
        }
    }

    bool isFirstVisit(const QString& path) {
        const qsizetype before = visited_.size();
        visited_.insert(path);
        return visited_.size() > before;
    }

    Report& report_;
    QSet<QString> visited_;
};

} // namespace

QList<FoundFile> scanPaths(const QStringList& paths, Report& report) {
    Scanner scanner(report);
    for (const QString& path : paths) {
        scanner.scan(path);
    }
    return scanner.found;
}

QString pairingKey(const QString& path) {
    return withoutLayout(path).toCaseFolded();
}

bool isFootage(const QString& path) {
    const std::optional<FileRole> role = roleOf(QFileInfo(path));
    return role == FileRole::Media || role == FileRole::Features;
}

const QStringList& mediaEndings() {
    static const QStringList endings = u"mp4 m4v mov qt mkv webm avi mpg mpeg m2v vob mod ts mts m2ts wmv asf flv f4v "
                                       u"ogv mxf dv 3gp 3g2 h264 264 hevc "
                                       "h265 gif mjpeg mjpg y4m nut ivf"_s.split(u' ');
    return endings;
}

} // namespace warpline
