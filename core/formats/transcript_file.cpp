#include "core/formats/transcript_file.h"

#include "core/common/failure.h"
#include "core/common/files.h"

#include <QRegularExpression>

#include <algorithm>

namespace warpline {
namespace {

struct Columns {
    qsizetype video = -1;
    qsizetype step = -1;
    qsizetype tier = -1;
    qsizetype order = -1;
};

std::optional<double> numberIn(const QString& cell) {
    bool isNumber = false;
    const double value = QString(cell).replace(u',', u'.').toDouble(&isNumber);
    return isNumber ? std::optional(value) : std::nullopt;
}

/// Of the columns that could hold the steps, the first with words in it. "step" often only numbers them.
qsizetype stepColumn(const Table& table) {
    for (const QString& heading : stepHeadings() + QStringList{u"description"_s, u"task"_s}) {
        const qsizetype column = table.header.indexOf(heading);
        if (std::ranges::any_of(table.rows, [column](const TableRow& row) {
                return !row[column].isEmpty() && !numberIn(row[column]);
            })) {
            return column;
        }
    }
    return table.column(stepHeadings());
}

Columns columnsOf(const Table& table) {
    Columns columns{table.column(videoHeadings()), stepColumn(table), table.column({u"tier"_s}),
                    table.column(u"order,position,step number,step no,step,number,no,index,#"_s.split(u','))};
    if (columns.order == columns.step) {
        columns.order = -1;
    }
    return columns;
}

/// Joins an object to its action, and refuses steps that spill into a column with no heading.
QList<TableRow> wholeSteps(const QString& path, const Table& table, qsizetype step) {
    const qsizetype object = table.header.contains(u"verb") ? -1 : table.column({u"object"_s, u"noun"_s});
    QList<TableRow> rows = table.rows;
    for (TableRow& row : rows) {
        if (table.header.value(step + 1).isEmpty() && !row[step + 1].isEmpty()) {
            throw Failure(
                path, row.line,
                Text::tr("\"%1\" has no heading. Write one step a row, and put a step with a comma in quotation marks.")
                    .arg(row[step + 1]));
        }
        if (!row[step].isEmpty() && !row[step].contains(row[object], Qt::CaseInsensitive)) {
            row.cells[step] += u' ' + row[object];
        }
    }
    return rows;
}

/// A table that was sorted by another column still gives its steps in their stated order.
void sortByOrder(QList<TableRow>& rows, qsizetype column) {
    const auto orderOf = [column](const TableRow& row) { return numberIn(row[column]); };
    QList<TableRow> sorted = rows;
    std::ranges::sort(sorted, {}, orderOf);
    // Numbers that repeat count something else, such as the steps of each trial.
    if (orderOf(sorted.first()) && std::ranges::adjacent_find(sorted, {}, orderOf) == sorted.end()) {
        rows = sorted;
    }
}

QList<WrittenTranscript> groupRows(const QString& path, const QList<TableRow>& rows, const Columns& columns,
                                   const VideoLookup& lookUp) {
    QList<WrittenTranscript> transcripts;
    QList<QList<TableRow>> groups;
    QHash<QPair<QString, QString>, qsizetype> groupOf;
    QHash<QString, QString> identities;
    QString video;
    for (const TableRow& row : rows) {
        if (row[columns.step].contains(u'\n')) {
            throw Failure(path, row.line,
                          Text::tr("a step runs over several lines. Is a closing quotation mark missing?"));
        }
        // People name a video once and leave the cells below it empty.
        video = row[columns.video].isEmpty() ? video : row[columns.video];
        if (video.isEmpty() && columns.video >= 0) {
            throw Failure(path, row.line, Text::tr("this step names no video."));
        }
        if (!identities.contains(video)) {
            identities.insert(video, lookUp(video).value_or(u'?' + video.toCaseFolded()));
        }
        const QPair key(identities.value(video), row[columns.tier].toCaseFolded());
        if (!groupOf.contains(key)) {
            groupOf.insert(key, groups.size());
            groups.emplace_back();
            transcripts.append({path, video, row[columns.tier]});
        }
        groups[groupOf.value(key)] << row;
    }
    for (qsizetype group = 0; group < groups.size(); ++group) {
        sortByOrder(groups[group], columns.order);
        transcripts[group].steps = stepsInColumn(path, groups[group], columns.step);
    }
    return transcripts;
}

QList<WrittenTranscript> readWithoutHeader(const QString& path, const QString& text, const VideoLookup& lookUp) {
    for (const char separator : kTableSeparators) {
        const QList<TableRow> rows = splitTable(text, separator);
        const auto pairsAVideo = [&](const TableRow& row) { return !row[1].isEmpty() && lookUp(row[0]); };
        const auto first = std::ranges::find_if(rows, pairsAVideo);
        if (first == rows.end()) {
            continue;
        }
        const auto fills = [](qsizetype column) {
            return [column](const TableRow& row) { return !row[column].isEmpty(); };
        };
        if (std::any_of(rows.begin(), first, fills(1)) || std::any_of(first, rows.end(), fills(2))) {
            throw Failure(path, rows.front().line,
                          Text::tr("the columns are unclear. Head two of them \"video\" and \"step\"."));
        }
        return groupRows(path, {first, rows.end()}, {.video = 0, .step = 1}, lookUp);
    }
    return {};
}

} // namespace

TranscriptFile readTranscriptFile(const QString& path, const VideoLookup& lookUp) {
    const QString text = readText(path);
    std::optional<Table> table = findTable(path, text, [](const Table& candidate) {
        return candidate.column(stepHeadings()) >= 0 && candidate.column(videoHeadings()) >= 0;
    });
    if (!table) {
        table = findTable(path, text, [](const Table& candidate) {
            return candidate.column(stepHeadings()) >= 0 &&
                   candidate.header.size() - candidate.header.count(QString()) > 1;
        });
    }
    if (table && !table->rows.isEmpty()) {
        static const QRegularExpression timed(
            u"(start|begin|onset)( ?(time|timestamp|frame|seconds?|secs?|s|ms|msec))*"_s);
        const Columns columns = columnsOf(*table);
        return {groupRows(path, wholeSteps(path, *table, columns.step), columns, lookUp),
                table->header.indexOf(timed) >= 0};
    }
    if (table) {
        throw Failure(path, Text::tr("the transcript is empty."));
    }
    if (const QList<WrittenTranscript> transcripts = readWithoutHeader(path, text, lookUp); !transcripts.isEmpty()) {
        return {transcripts};
    }
    TranscriptFile list;
    list.transcripts = {{path, {}, {}, parseStepList(path, text, list.report)}};
    return list;
}

const QStringList& videoHeadings() {
    static const QStringList headings =
        u"video,video name,video id,video file,videos,file,file name,filename,recording,clip,media,name"_s.split(u',');
    return headings;
}

} // namespace warpline
