// Our own tables, and any with the same columns.

#include "core/formats/readers/timed_table.h"

namespace warpline {

void readSegmentTable(const TimedTable& table, AnnotationFile& file) {
    const qsizetype label = table.column({u"label"_s, u"action"_s});
    const bool isInFrames = table.column({u"start frame"_s}) >= 0 && table.column({u"end frame"_s}) >= 0;
    const qsizetype start =
        isInFrames ? table.column({u"start frame"_s}) : table.column({u"start seconds"_s, u"start s"_s});
    const qsizetype endTime = table.column({u"end seconds"_s, u"end s"_s});
    const qsizetype end = isInFrames ? table.column({u"end frame"_s}) : endTime;
    const qsizetype video = table.column({u"video"_s});
    const qsizetype tier = table.column({u"tier"_s});
    const qsizetype status = table.column({u"status"_s});
    file.namesVideos = video >= 0;
    for (const TableRow& row : table.rows) {
        const auto moment = [&](qsizetype column) {
            return isInFrames ? Moment(table.frame(row, column)) : Moment(table.seconds(row, column));
        };
        WrittenTier& written = file.tier(textOfCell(row[video]), textOfCell(row[tier]));
        written.entries.append({textOfCell(row[label]), moment(start), moment(end), saysSuggested(row[status])});
        if (isInFrames && !row[endTime].isEmpty()) {
            written.frameTimes.append({table.frame(row, end), table.seconds(row, endTime)});
        }
    }
}

void readMarkTable(const TimedTable& table, AnnotationFile& file) {
    const auto columnOf = [&](const QString& name) { return table.column({name}); };
    file.namesVideos = columnOf(u"video"_s) >= 0;
    for (const TableRow& row : table.rows) {
        const auto cell = [&](const QString& name) { return textOfCell(row[columnOf(name)]); };
        const qsizetype kind = markKindNames().indexOf(cell(u"kind"_s).toLower());
        if (kind < 0) {
            table.refuse(row, columnOf(u"kind"_s), cell(u"kind"_s));
        }
        file.tier(cell(u"video"_s), cell(u"tier"_s))
            .points.append({static_cast<MarkKind>(kind), cell(u"label"_s), cell(u"text"_s),
                            table.frame(row, columnOf(u"frame"_s))});
    }
}

} // namespace warpline
