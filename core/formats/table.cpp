#include "core/formats/table.h"

#include "core/common/failure.h"

#include <QRegularExpression>

#include <csv.h>

#include <algorithm>

namespace warpline {
namespace {

// A title may run to several lines, but not to pages.
constexpr qsizetype kMostRowsAboveHeader = 50;

struct Collector {
    QList<TableRow> rows;
    TableRow current{1};
    qint64 linesInCells = 0;

    static void addCell(void* bytes, std::size_t size, void* context) {
        auto& self = *static_cast<Collector*>(context);
        const QString cell = QString::fromUtf8(static_cast<const char*>(bytes), static_cast<qsizetype>(size));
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
        self.current = {self.current.line + 1 + std::exchange(self.linesInCells, 0)};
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
            if (cell.section(u'\n', 1).count(QLatin1Char(separator)) >=
                std::max<qsizetype>(table.header.size() - 1, 1)) {
                throw Failure(file, row.line,
                              Text::tr("a cell runs over several rows. Is a closing quotation mark missing?"));
            }
        }
    }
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
        const QList<TableRow> rows = splitTable(text, separator);
        for (qsizetype index = 0; index < std::min(rows.size(), kMostRowsAboveHeader); ++index) {
            if (Table table{headerOf(rows[index]), {}, rows[index].cells}; isHeader(table)) {
                table.rows = rows.sliced(index + 1);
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
    const bool looksLikeFormula = !text.isEmpty() && QStringView(u"=+-@\t\r").contains(text.front());
    QString cell = looksLikeFormula ? u'\'' + text : text;
    // Semicolons and tabs too, since a spreadsheet may split on them.
    static const QRegularExpression needsQuotes(uR"([",;\t\r\n])"_s);
    return cell.contains(needsQuotes) ? u'"' + cell.replace(u'"', u"\"\""_s) + u'"' : cell;
}

} // namespace warpline
