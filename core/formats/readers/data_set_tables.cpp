// The tables of two public data sets.

#include "core/annotation/label_name.h"
#include "core/formats/mstcn.h"
#include "core/formats/readers/timed_table.h"

#include <QDir>

namespace warpline {
namespace {

/// The names of the codes, if their list lies beside the table as it does in the data set.
QHash<QString, QString> charadesClasses(const QString& path) {
    const QString list = QFileInfo(path).dir().filePath(u"Charades_v1_classes.txt"_s);
    QHash<QString, QString> names;
    for (const QString& line : QFileInfo::exists(list) ? readFrameLabels(list) : QStringList()) {
        names.insert(line.section(u' ', 0, 0), line.section(u' ', 1));
    }
    return names;
}

} // namespace

// The columns of frames count at a nominal rate, so only the timestamps are read.
void readEpicTable(const TimedTable& table, AnnotationFile& file) {
    const auto [video, start, end, narration, verb, noun, tier, status] = [&] {
        const auto of = [&](const QString& name) { return table.column({name}); };
        return std::array{of(u"video id"_s),       of(u"start timestamp"_s),
                          of(u"stop timestamp"_s), of(u"narration"_s),
                          of(u"verb"_s),           of(u"noun"_s),
                          of(u"tier"_s),           of(u"status"_s)};
    }();
    QSet<QString> seen;
    for (const TableRow& row : table.rows) {
        const QString label = textOfCell(row[narration].isEmpty() ? row[verb] + u' ' + row[noun] : row[narration]);
        file.tier(textOfCell(row[video]), textOfCell(row[tier]))
            .entries.append({label, table.seconds(row, start), table.seconds(row, end), saysSuggested(row[status])});
        if (!seen.contains(label)) {
            seen << label;
            // A noun's head comes first, as in "board:chopping".
            QStringList words = textOfCell(row[noun]).split(u':');
            std::ranges::rotate(words, words.begin() + 1);
            file.vocabulary.append({.label = label,
                                    .verb = labelKey(textOfCell(row[verb])),
                                    .noun = labelKey(words.join(u' ')),
                                    .attributes = {{u"verb_class"_s, row[table.column({u"verb class"_s})]},
                                                   {u"noun_class"_s, row[table.column({u"noun class"_s})]}},
                                    .isListed = false});
        }
    }
}

void readCharadesTable(const TimedTable& table, AnnotationFile& file) {
    const QHash<QString, QString> names = charadesClasses(table.path);
    const qsizetype video = table.column({u"id"_s});
    const qsizetype actions = table.column({u"actions"_s});
    for (const TableRow& row : table.rows) {
        for (const QString& action : row[actions].split(u';', Qt::SkipEmptyParts)) {
            const QStringList parts = action.simplified().split(u' ');
            file.tier(row[video], {})
                .entries.append({names.value(parts.first().toLower(), parts.first()),
                                 table.seconds(row, actions, parts.value(1)),
                                 table.seconds(row, actions, parts.value(2))});
        }
    }
}

} // namespace warpline
