#include "core/formats/readers/timed_table.h"

#include "core/common/files.h"

#include <QRegularExpression>

#include <cmath>

namespace warpline {
namespace {

struct TableKind {
    QList<QStringList> columns; ///< Each with its names.
    void (*read)(const TimedTable&, AnnotationFile&);
};

const TableKind* kindOfTable(const Table& table) {
    static const QStringList label{u"label"_s, u"action"_s};
    static const QList<TableKind> kinds{
        {{{u"behavior"_s}, {u"start s"_s}, {u"stop s"_s}}, readBorisTable},
        {{{u"behavior"_s}, {u"time"_s}, {u"behavior type"_s, u"status"_s}}, readBorisTable},
        {{{u"file list"_s}, {u"metadata"_s}, {u"temporal segment start"_s, u"temporal coordinates"_s}}, readViaTable},
        {{{u"video id"_s}, {u"start timestamp"_s}, {u"stop timestamp"_s}, {u"narration"_s, u"verb"_s}}, readEpicTable},
        {{{u"id"_s}, {u"actions"_s}, {u"length"_s}}, readCharadesTable},
        {{label, {u"start frame"_s}, {u"end frame"_s}}, readSegmentTable},
        {{label, {u"start seconds"_s, u"start s"_s}, {u"end seconds"_s, u"end s"_s}}, readSegmentTable},
        {{label, {u"kind"_s}, {u"frame"_s}}, readMarkTable}};
    const auto found = std::ranges::find_if(kinds, [&](const TableKind& kind) {
        return std::ranges::all_of(kind.columns, [&](const QStringList& names) { return table.column(names) >= 0; });
    });
    return found == kinds.end() ? nullptr : &*found;
}

/// As a spreadsheet adds it. In a column that has the word higher up too, it is data.
bool endsWithATotal(const Table& table) {
    const auto isTotal = [](const QString& cell) { return cell.compare(u"total", Qt::CaseInsensitive) == 0; };
    const QStringList last = table.rows.value(table.rows.size() - 1).cells.mid(0, 2);
    const qsizetype column = std::ranges::find_if(last, isTotal) - last.begin();
    return column < last.size() &&
           std::ranges::count_if(table.rows, [&](const TableRow& row) { return isTotal(row[column]); }) == 1;
}

} // namespace

Seconds TimedTable::seconds(const TableRow& row, qsizetype column, const QString& text) const {
    const QString pointed = QString(text).replace(u',', u'.');
    double total = 0;
    bool isNumber = pointed.count(u':') <= (pointed.startsWith(u'-') ? 0 : 2);
    for (const QStringView part : QStringView(pointed).tokenize(u':')) {
        total = total * 60 + (isNumber ? part.toDouble(&isNumber) : 0);
    }
    if (!isNumber || !std::isless(std::abs(total), kBeyondAllTimes)) {
        refuse(row, column, text);
    }
    return Seconds(total);
}

Frame TimedTable::frame(const TableRow& row, qsizetype column) const {
    // "12,0" is a spreadsheet's 12, whereas the mark in "12,000" or "12.000" could as well be between thousands.
    const QString text = row[column].replace(u',', u'.');
    const bool mayBeThousands =
        text.size() > 4 && text.at(text.size() - 4) == u'.' && !text.contains(u'e', Qt::CaseInsensitive);
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    if (!isNumber || mayBeThousands || !std::isless(std::abs(value), kBeyondAllTimes) || value != std::floor(value)) {
        refuse(row, column, row[column]);
    }
    return Frame(std::llround(value));
}

void TimedTable::refuse(const TableRow& row, qsizetype column, const QString& text) const {
    throw Failure(path, row.line, Text::tr("\"%1\" cannot be the %2.").arg(text.left(60), header.value(column)));
}

void readAnyTable(const Source& source, AnnotationFile& file) {
    // VIA's comments hold JSON, whose quotation marks are not a table's. Its header is a comment too.
    static const QRegularExpression viaComment(uR"(^# (?!CSV_HEADER).*$)"_s, QRegularExpression::MultilineOption);
    QString text = readText(source.path);
    if (text.contains(u"# CSV_HEADER")) {
        text.remove(viaComment);
    }
    std::optional<Table> found = findTable(source.path, text, kindOfTable);
    if (!found) {
        throw Failure(source.path,
                      Text::tr("needs the columns label, and start_frame and end_frame or start_seconds and "
                               "end_seconds, unless it is a table from BORIS, VIA, EPIC-KITCHENS or Charades."));
    }
    TimedTable table{std::move(*found), source};
    if (endsWithATotal(table)) {
        file.report.warn(source.path,
                         Text::tr("Line %1 was taken for a total, and left out.").arg(table.rows.takeLast().line));
    }
    file.namesVideos = true;
    kindOfTable(table)->read(table, file);
}

} // namespace warpline
