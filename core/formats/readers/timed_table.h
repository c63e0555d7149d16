#pragma once

#include "core/formats/readers/readers.h"
#include "core/formats/table.h"

namespace warpline {

/// A table of annotations. What reads a cell throws a Failure with the line and the column if it cannot.
struct TimedTable : Table, Source {
    /// From "83.5", "83,5" or "0:01:23.5".
    Seconds seconds(const TableRow& row, qsizetype column) const { return seconds(row, column, row[column]); }
    /// The same for a part of the cell.
    Seconds seconds(const TableRow& row, qsizetype column, const QString& text) const;
    Frame frame(const TableRow& row, qsizetype column) const;
    [[noreturn]] void refuse(const TableRow& row, qsizetype column, const QString& text) const;
};

inline bool saysSuggested(QStringView status) {
    return status.compare(u"suggested", Qt::CaseInsensitive) == 0;
}

// One for each format, which is known to have the columns that tell it from the others.
void readSegmentTable(const TimedTable& table, AnnotationFile& file);
void readMarkTable(const TimedTable& table, AnnotationFile& file);
void readBorisTable(const TimedTable& table, AnnotationFile& file);
void readViaTable(const TimedTable& table, AnnotationFile& file);
void readEpicTable(const TimedTable& table, AnnotationFile& file);
void readCharadesTable(const TimedTable& table, AnnotationFile& file);

} // namespace warpline
