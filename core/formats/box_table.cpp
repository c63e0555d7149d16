#include "core/formats/box_table.h"

#include "core/common/failure.h"
#include "core/common/files.h"
#include "core/formats/table.h"

namespace warpline {
namespace {

struct BoxColumns {
    explicit BoxColumns(const Table& table)
        : file(table.column(u"file,video,image,path,filename,file name,name,clip"_s.split(u','))),
          frame(table.column({u"frame"_s})), kind(table.column(u"kind,type,class,label"_s.split(u','))),
          sides{table.column(u"x,left,x1,xmin,x min"_s.split(u',')), table.column(u"y,top,y1,ymin,y min"_s.split(u',')),
                table.column(u"right,x2,xmax,x max"_s.split(u',')),
                table.column(u"bottom,y2,ymax,y max"_s.split(u','))},
          hasCorners(sides[2] >= 0 && sides[3] >= 0) {
        if (!hasCorners) {
            sides[2] = table.column({u"width"_s, u"w"_s});
            sides[3] = table.column({u"height"_s, u"h"_s});
        }
    }

    qsizetype file;
    qsizetype frame;
    qsizetype kind;
    std::array<qsizetype, 4> sides;
    bool hasCorners;
};

} // namespace

QList<WrittenBox> readBoxTable(const QString& path) {
    const std::optional<Table> table = findTable(path, readText(path), [](const Table& each) {
        const BoxColumns columns(each);
        return columns.file >= 0 && std::ranges::min(columns.sides) >= 0;
    });
    if (!table) {
        throw Failure(path, Text::tr("needs a header with the columns file, frame, kind, x, y, width and height."));
    }
    const BoxColumns columns(*table);
    QList<WrittenBox> boxes;
    for (const TableRow& row : table->rows) {
        if (std::ranges::all_of(columns.sides, [&](qsizetype column) { return row[column].isEmpty(); })) {
            continue;
        }
        bool hasNumbers = true;
        const auto number = [&](qsizetype column) {
            constexpr double kBeyondAll = 1e12;
            bool isNumber = false;
            const double value = row[column].replace(u',', u'.').toDouble(&isNumber);
            hasNumbers &= isNumber && std::isless(std::abs(value), kBeyondAll);
            return hasNumbers ? value : 0;
        };
        const QPointF corner(number(columns.sides[0]), number(columns.sides[1]));
        const QPointF other(number(columns.sides[2]), number(columns.sides[3]));
        const Frame frame(row[columns.frame].isEmpty() ? 0 : std::llround(number(columns.frame)));
        boxes.append({row.line,
                      row[columns.file],
                      {frame, row[columns.kind].contains(u"hand", Qt::CaseInsensitive),
                       QRectF(corner, columns.hasCorners ? other : corner + other).normalized()},
                      hasNumbers});
    }
    return boxes;
}

} // namespace warpline
