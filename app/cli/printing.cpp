#include "app/cli/printing.h"

#include "core/common/text.h"

#include <algorithm>
#include <cwchar>

namespace warpline {
namespace {

/// A Chinese character takes two columns of a terminal.
qsizetype columnsOf(const QString& text) {
    const std::wstring wide = text.toStdWString();
    const int columns = wcswidth(wide.c_str(), wide.size());
    return columns < 0 ? text.size() : columns;
}

} // namespace

QString tableText(const QList<QStringList>& rows) {
    QList<qsizetype> widths(rows.front().size());
    for (const QStringList& row : rows) {
        std::ranges::transform(row, widths, widths.begin(),
                               [](const QString& cell, qsizetype width) { return std::max(columnsOf(cell), width); });
    }
    QStringList lines;
    for (QStringList row : rows) {
        row.front().append(QString(widths.front() - columnsOf(row.front()), u' '));
        for (qsizetype column = 1; column + 1 < row.size(); ++column) {
            row[column].prepend(QString(widths[column] - columnsOf(row[column]), u' '));
        }
        lines << row.join(u"  "_s).trimmed();
    }
    return lines.join(u'\n');
}

} // namespace warpline
