#include "core/formats/mstcn.h"

#include "core/common/failure.h"
#include "core/common/files.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace warpline {

QMap<QString, QString> frameLabelFiles(const QString& path) {
    QDir folder(path);
    if (!folder.exists()) {
        throw Failure(path, Text::tr("there is no such folder."));
    }
    folder.cd(u"groundTruth"_s); // if it has one
    QMap<QString, QString> files;
    for (QDirIterator walk(folder.absolutePath(), QDir::Files, QDirIterator::Subdirectories); walk.hasNext();) {
        const QString file = walk.next();
        QString name = folder.relativeFilePath(file);
        name.chop(name.endsWith(u".txt", Qt::CaseInsensitive) ? 4 : 0);
        files.insert(name, file);
    }
    files.remove(u"mapping"_s);
    return files;
}

QStringList readFrameLabels(const QString& path) {
    static const QRegularExpression heading(uR"(^#+\s*frame level recognition.*\n([^#]*))"_s,
                                            QRegularExpression::CaseInsensitiveOption |
                                                QRegularExpression::MultilineOption);
    const QString text = readText(path);
    if (const auto match = heading.match(text); match.hasMatch()) {
        return match.captured(1).simplified().split(u' ', Qt::SkipEmptyParts);
    }
    QStringList labels;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        if (const QStringView label = line.trimmed(); !label.isEmpty()) {
            // Runs share one string.
            labels << (!labels.isEmpty() && labels.last() == label ? labels.last() : label.toString());
        }
    }
    return labels;
}

} // namespace warpline
