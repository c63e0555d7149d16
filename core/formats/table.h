#pragma once

#include <QStringList>

#include <functional>
#include <optional>

namespace warpline {

struct TableRow {
    qint64 line = 0; ///< From 1, for messages.
    QStringList cells;

    QString operator[](qsizetype column) const { return cells.value(column); }
};

/// The rows that are not empty, with the spaces around cells removed.
QList<TableRow> splitTable(const QString& text, char separator);

/// A table below its header.
struct Table {
    QStringList header; ///< In lower case, with single spaces for any punctuation.
    QList<TableRow> rows;
    QStringList writtenHeader;
    QList<TableRow> above; ///< What stood above the header.

    /// The first column with any of these names, tried in their order. -1 if there is none.
    qsizetype column(const QStringList& names) const;
};

/// Finds the separator (comma, semicolon or tab) and the header by what `isHeader` accepts, so a title above the header
/// makes no difference. A header that is repeated further down is dropped. Throws a Failure, naming `file`, where a
/// stray quotation mark has swallowed rows.
std::optional<Table> findTable(const QString& file, const QString& text,
                               const std::function<bool(const Table&)>& isHeader);

/// The separators that findTable() tries.
inline constexpr std::array kTableSeparators{'\t', ';', ','};

/// Text as one CSV cell that a spreadsheet will not run as a formula.
QString csvText(const QString& text);

/// Takes off what csvText() has put before a formula.
QString textOfCell(QString cell);

/// As UTF-8. Excel needs a byte order mark to read that, but it trips simple readers, so ASCII goes without.
QByteArray csvBytes(const QString& text);

} // namespace warpline
