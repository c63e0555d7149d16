#include "core/formats/mstcn.h"

#include "core/common/files.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace warpline {

QList<ExportedFile> writeMstcn(const QList<ExportedTier>& tiers, const QList<Label>& labels, Report& report) {
    const QByteArray gap = kMstcnBackground.toUtf8() + '\n';
    QByteArray mapping = "0 " + gap;
    QHash<LabelId, QByteArray> lines;
    for (const Label& label : labels) {
        lines.insert(label.id, label.name.simplified().replace(u' ', u'_').toUtf8() + '\n');
        mapping += QByteArray::number(lines.size()) + ' ' + lines.value(label.id);
    }

    QList<ExportedFile> files{{u"mapping.txt"_s, mapping}};
    for (const ExportedTier& tier : tiers) {
        QByteArray content;
        Frame written;
        for (const Segment& segment : tier.segments) {
            content += gap.repeated(segment.frames.start - written);
            content += lines.value(segment.label).repeated(segment.frames.size());
            written = segment.frames.end;
        }
        files.append({u"groundTruth/%1.txt"_s.arg(tier.video), content + gap.repeated(tier.times.end() - written)});
        if (tier.video.contains(u'.')) {
            report.warn(tier.video, Text::tr("MS-TCN's own code cannot read a video name with a dot in it."));
        }
    }
    return files;
}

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
