#include "core/formats/pin_table.h"

#include "core/common/failure.h"
#include "core/common/files.h"
#include "core/formats/table.h"

#include <QRegularExpression>

#include <algorithm>

namespace warpline {
namespace {

qint64 wholeNumber(const QString& path, const TableRow& row, qsizetype column) {
    // "12.0" is how pandas writes a whole number. "1.200" could be either, so it is refused.
    static const QRegularExpression number(uR"(^\+?([0-9]{1,15})(?:[.,]0{1,2})?$)"_s);
    const QRegularExpressionMatch match = number.match(row[column]);
    if (!match.hasMatch()) {
        throw Failure(path, row.line, Text::tr("\"%1\" is not a plain whole number from 0.").arg(row[column]));
    }
    return match.captured(1).toLongLong();
}

} // namespace

QList<WrittenPin> readPinTable(const QString& path) {
    static const QStringList names{u"video"_s, u"step"_s, u"edge"_s, u"frame"_s};
    static const QStringList edges{u"start"_s, u"end"_s, u"inside"_s};
    const std::optional<Table> table = findTable(path, readText(path), [](const Table& candidate) {
        return std::ranges::all_of(names, [&](const QString& name) { return candidate.header.contains(name); });
    });
    if (!table) {
        throw Failure(path, Text::tr("needs a header with the columns video, step, edge and frame."));
    }
    const auto column = [&](qsizetype name) { return table->header.indexOf(names[name]); };
    QList<WrittenPin> pins;
    for (const TableRow& row : table->rows) {
        const qsizetype edge = edges.indexOf(row[column(2)].toLower());
        if (edge < 0) {
            throw Failure(path, row.line, Text::tr("the edge \"%1\" is not start, end or inside.").arg(row[column(2)]));
        }
        pins.append({row.line,
                     row[column(0)],
                     {StepIndex(wholeNumber(path, row, column(1))), static_cast<alignment::PinEdge>(edge),
                      Frame(wholeNumber(path, row, column(3)))}});
    }
    return pins;
}

} // namespace warpline
