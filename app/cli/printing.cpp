#include "app/cli/printing.h"

#include "core/common/text.h"

#include <algorithm>

namespace warpline {

QString aligned(const QList<QStringList>& rows) {
    QList<qsizetype> widths(rows.front().size());
    for (const QStringList& row : rows) {
        std::ranges::transform(row, widths, widths.begin(),
                               [](const QString& cell, qsizetype width) { return std::max(cell.size(), width); });
    }
    QStringList lines;
    for (QStringList row : rows) {
        row.front() = row.front().leftJustified(widths.front());
        for (qsizetype column = 1; column + 1 < row.size(); ++column) {
            row[column] = row[column].rightJustified(widths[column]);
        }
        lines << row.join(u"  "_s).trimmed();
    }
    return lines.join(u'\n');
}

} // namespace warpline
