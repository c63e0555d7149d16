// The plain text files of MS-TCN and Breakfast.

#include "core/formats/mstcn.h"
#include "core/formats/readers/readers.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace warpline {
namespace {

void readBreakfast(const QString& path, const QStringList& lines, const QRegularExpression& range, WrittenTier& tier) {
    for (const QString& line : lines) {
        const auto match = range.match(line);
        if (!match.hasMatch()) {
            throw Failure(
                path, Text::tr("\"%1\" is not a range with a label, such as \"1-30 take_cup\".").arg(line.left(60)));
        }
        // It counts from 1 and includes the end.
        tier.entries.append(
            {match.captured(3), Frame(match.captured(1).toLongLong() - 1), Frame(match.captured(2).toLongLong())});
        tier.length = std::max<std::int64_t>(tier.length.value_or(0), match.captured(2).toLongLong());
    }
}

void readLabelAFrame(const QString& path, const QStringList& lines, WrittenTier& tier) {
    for (qsizetype line = 0; line < lines.size(); ++line) {
        if (line > 0 && lines[line] == lines[line - 1]) {
            tier.entries.last().end = Frame(line + 1);
        } else {
            tier.entries.append({lines[line], Frame(line), Frame(line + 1)});
        }
    }
    tier.length = lines.isEmpty() ? std::nullopt : std::optional<std::int64_t>(lines.size());
    if (2 * tier.entries.size() > lines.size() && !path.contains(u"/groundTruth/", Qt::CaseInsensitive)) {
        throw Failure(
            path,
            Text::tr(
                "has a new label on most lines, so it seems to be a transcript. Import it without --annotations."));
    }
}

} // namespace

void readFrameRanges(const Source& source, AnnotationFile& file) {
    static const QRegularExpression range(uR"(^(\d{1,12})-(\d{1,12})\s+(.+)$)"_s);
    static const QRegularExpression number(uR"(^\d+\s+)"_s);
    QStringList lines = readFrameLabels(source.path);
    if (QFileInfo(source.path).fileName().startsWith(u"mapping", Qt::CaseInsensitive) &&
        lines.value(0).contains(number)) {
        std::ranges::for_each(lines, [&](QString& line) { file.vocabulary.append({line.remove(number)}); });
    } else if (lines.value(0).contains(range)) {
        readBreakfast(source.path, lines, range, file.tiers.emplace_back());
    } else {
        readLabelAFrame(source.path, lines, file.tiers.emplace_back());
    }
}

void readBundle(const Source& source, AnnotationFile& file) {
    if (!QFileInfo(source.path).fileName().contains(u"test", Qt::CaseInsensitive)) {
        throw Failure(source.path,
                      Text::tr("is not named as a list of test videos, which is the only kind that is needed."));
    }
    file.testVideos = readFrameLabels(source.path);
    file.testVideos.removeIf([](const QString& line) { return line.startsWith(u'#'); });
}

} // namespace warpline
