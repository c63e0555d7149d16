// The formats that list segments in plain rows.

#include "core/common/files.h"
#include "core/formats/annotation_readers.h"
#include "core/formats/mstcn.h"
#include "core/formats/table.h"

#include <QRegularExpression>

#include <cmath>

namespace warpline {
namespace {

struct SegmentColumns {
    explicit SegmentColumns(const Table& table)
        : label(table.column({u"label"_s, u"action"_s})), start(table.column({u"start frame"_s})),
          end(table.column({u"end frame"_s})), isInFrames(start >= 0 && end >= 0) {
        if (!isInFrames) {
            start = table.column({u"start seconds"_s, u"start s"_s});
            end = table.column({u"end seconds"_s, u"end s"_s});
        }
    }

    qsizetype label;
    qsizetype start;
    qsizetype end;
    bool isInFrames;
};

/// Undoes what csvText() does for a spreadsheet.
QString textOfCell(const QString& cell) {
    static const QRegularExpression guard(uR"(^'(?=[=+\-@]))"_s);
    return QString(cell).remove(guard);
}

} // namespace

QList<WrittenTier> readSegmentTable(const QString& path) {
    std::optional<Table> table = findTable(path, readText(path), [](const Table& each) {
        const SegmentColumns columns(each);
        return std::min({columns.label, columns.start, columns.end}) >= 0;
    });
    if (!table) {
        throw Failure(
            path, Text::tr("needs the columns label, and start_frame and end_frame or start_seconds and end_seconds."));
    }
    const SegmentColumns columns(*table);
    const auto isTotal = [](const QString& cell) { return cell.toLower() == u"total"; };
    if (!table->rows.isEmpty() && std::ranges::any_of(table->rows.last().cells, isTotal)) {
        table->rows.removeLast(); // as a spreadsheet adds it
    }
    const std::array others{table->column({u"video"_s}), table->column({u"tier"_s}), table->column({u"status"_s})};
    QList<WrittenTier> tiers;
    QHash<std::pair<QString, QString>, qsizetype> indices;
    for (const TableRow& row : table->rows) {
        const auto moment = [&](qsizetype column) {
            constexpr double kBeyondAll = 1e12;
            bool isNumber = false;
            // In a count of frames, a comma could as well be between thousands.
            const double value =
                (columns.isInFrames ? row[column] : row[column].replace(u',', u'.')).toDouble(&isNumber);
            if (!isNumber || !std::isless(std::abs(value), kBeyondAll) ||
                (columns.isInFrames && value != std::floor(value))) {
                throw Failure(path, row.line,
                              Text::tr("\"%1\" cannot be the %2.").arg(row[column], table->header[column]));
            }
            return columns.isInFrames ? Moment(Frame(std::llround(value))) : Moment(Seconds(value));
        };
        const std::pair place{textOfCell(row[others[0]]), textOfCell(row[others[1]])};
        if (!indices.contains(place)) {
            indices.insert(place, tiers.size());
            tiers.append({.name = place.second, .video = place.first});
        }
        tiers[indices[place]].entries.append({textOfCell(row[columns.label]), moment(columns.start),
                                              moment(columns.end), row[others[2]].toLower() == u"suggested"});
    }
    return tiers;
}

QList<WrittenTier> readFrameRanges(const QString& path) {
    static const QRegularExpression range(uR"(^(\d{1,12})-(\d{1,12})\s+(.+)$)"_s);
    const QStringList lines = readFrameLabels(path);
    const bool hasRanges = lines.value(0).contains(range);
    WrittenTier tier;
    for (qsizetype line = 0; line < lines.size(); ++line) {
        if (hasRanges) {
            const auto match = range.match(lines[line]);
            if (!match.hasMatch()) {
                throw Failure(path, Text::tr("\"%1\" is not a range with a label, such as \"1-30 take_cup\".")
                                        .arg(lines[line].left(60)));
            }
            // Breakfast counts from 1 and includes the end.
            tier.entries.append(
                {match.captured(3), Frame(match.captured(1).toLongLong() - 1), Frame(match.captured(2).toLongLong())});
        } else if (line > 0 && lines[line] == lines[line - 1]) {
            tier.entries.last().end = Frame(line + 1);
        } else {
            tier.entries.append({lines[line], Frame(line), Frame(line + 1)});
        }
    }
    if (!hasRanges && !lines.isEmpty() && 2 * tier.entries.size() > lines.size()) {
        throw Failure(
            path,
            Text::tr(
                "has a new label on most lines, so it seems to be a transcript. Import it without --annotations."));
    }
    return {tier};
}

} // namespace warpline
