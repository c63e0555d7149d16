#include "core/formats/table.h"

#include "core/common/failure.h"

#include <QRegularExpression>

#include <csv.h>

#include <algorithm>

namespace warpline {
namespace {

// A title may run to several lines, but not to pages.
constexpr qsizetype kMostRowsAboveHeader = 200;
constexpr qsizetype kMostTextAboveRows = 1 << 18;

struct Collector {
    QList<TableRow> rows;
    TableRow current{1};
    qint64 linesInCells = 0;
    QStringList above;

    static void addCell(void* bytes, std::size_t size, void* context) {
        auto& self = *static_cast<Collector*>(context);
        const QByteArrayView raw(static_cast<const char*>(bytes), static_cast<qsizetype>(size));
        // Most cells of a large table repeat the one above, and can share its text.
        if (const qsizetype column = self.current.cells.size();
            column < self.above.size() && self.above.at(column) == QLatin1StringView(raw) &&
            std::ranges::all_of(raw, [](char each) { return each >= ' ' && each <= '~'; })) {
            self.current.cells << self.above.at(column);
            return;
        }
        const QString cell = QString::fromUtf8(raw);
        self.linesInCells += cell.count(u'\n');
        // A leading line end stays, as the sign of a lone quotation mark before it.
        self.current.cells << (cell.startsWith(u'\n') && !cell.trimmed().isEmpty() ? u'\n' + cell.trimmed()
                                                                                   : cell.trimmed());
    }

    static void endRow(int /*terminator*/, void* context) {
        auto& self = *static_cast<Collector*>(context);
        if (!std::ranges::all_of(self.current.cells, &QString::isEmpty)) {
            self.rows << self.current;
        }
        self.above = self.current.cells;
        self.current = {self.current.line + 1 + std::exchange(self.linesInCells, 0)};
        self.current.cells.reserve(self.above.size());
    }
};

QStringList headerOf(const TableRow& row) {
    static const QRegularExpression punctuation(uR"([\s_\-.:()]+)"_s, QRegularExpression::UseUnicodePropertiesOption);
    QStringList names;
    for (const QString& cell : row.cells) {
        names << cell.toLower().replace(punctuation, u" "_s).trimmed();
    }
    return names;
}

/// A cell may run over lines, but a later line of it that looks like a row is one.
void requireClosedQuotes(const QString& file, const Table& table, char separator) {
    for (const TableRow& row : table.rows) {
        for (const QString& cell : row.cells) {
            if (cell.contains(u'\n') && cell.section(u'\n', 1).count(QLatin1Char(separator)) >=
                                            std::max<qsizetype>(table.header.size() - 1, 1)) {
                throw Failure(file, row.line,
                              Text::tr("a cell runs over several rows. Is a closing quotation mark missing?"));
            }
        }
    }
}

/// Also behind apostrophes, so that one that was there already comes back.
bool looksLikeFormula(const QString& text) {
    const auto* first = std::ranges::find_if(text, [](QChar each) { return each != u'\''; });
    return first != text.end() && QStringView(u"=+-@\t\r").contains(*first);
}

} // namespace

QList<TableRow> splitTable(const QString& text, char separator) {
    const QByteArray bytes = text.toUtf8();
    Collector collector;
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, separator);
    csv_set_blk_size(&parser, 1 << 20); // it grows a long cell by this much at a time
    csv_parse(&parser, bytes.constData(), bytes.size(), Collector::addCell, Collector::endRow, &collector);
    csv_fini(&parser, Collector::addCell, Collector::endRow, &collector);
    csv_free(&parser);
    return collector.rows;
}

qsizetype Table::column(const QStringList& names) const {
    const auto found = std::ranges::find_if(names, [this](const QString& name) { return header.contains(name); });
    return found == names.end() ? -1 : header.indexOf(*found);
}

std::optional<Table> findTable(const QString& file, const QString& text,
                               const std::function<bool(const Table&)>& isHeader) {
    for (const char separator : kTableSeparators) {
        const QList<TableRow> rows = splitTable(text.left(kMostTextAboveRows), separator);
        for (qsizetype index = 0; index < std::min(rows.size(), kMostRowsAboveHeader); ++index) {
            if (Table table{headerOf(rows[index]), {}, rows[index].cells}; isHeader(table)) {
                table.above = rows.first(index);
                table.rows = (text.size() > kMostTextAboveRows ? splitTable(text, separator) : rows).mid(index + 1);
                table.rows.removeIf(
                    [&](const TableRow& row) { return row.cells == rows[index].cells || row[0].startsWith(u"```"); });
                requireClosedQuotes(file, table, separator);
                return table;
            }
        }
    }
    return std::nullopt;
}

QString csvText(const QString& text) {
    QString cell = looksLikeFormula(text) ? u'\'' + text : text;
    // Semicolons and tabs too, since a spreadsheet may split on them.
    const bool needsQuotes =
        std::ranges::any_of(text, [](QChar each) { return QStringView(u"\",;\t\r\n").contains(each); });
    return needsQuotes ? u'"' + cell.replace(u'"', u"\"\""_s) + u'"' : cell;
}

QString textOfCell(QString cell) {
    return cell.startsWith(u'\'') && looksLikeFormula(cell) ? cell.remove(0, 1) : cell;
}

QByteArray csvBytes(const QString& text) {
    const QByteArray bytes = text.toUtf8();
    return bytes.size() == text.size() ? bytes : "\xEF\xBB\xBF" + bytes;
}

} // namespace warpline
