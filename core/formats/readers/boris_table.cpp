// BORIS's tabular and aggregated exports, of version 7 and later.

#include "core/formats/readers/boris_observation.h"
#include "core/formats/readers/timed_table.h"

#include <QRegularExpression>

namespace warpline {
namespace {

class BorisTableReader {
public:
    explicit BorisTableReader(const TimedTable& table) : table_(table) {
        for (qsizetype column = subject_ + 1; column < table.header.size(); ++column) {
            if (table.header[column].startsWith(u"modifier")) {
                modifiers_.append(column);
            }
        }
    }

    void run(AnnotationFile& file) {
        QList<BorisObservation> observations;
        QHash<QString, qsizetype> indices;
        for (const TableRow& row : table_.rows) {
            if (!indices.contains(row[id_])) {
                indices.insert(row[id_], observations.size());
                observations << observationOf(row);
            }
            addRow(row, observations[indices.value(row[id_])]);
        }
        for (BorisObservation& observation : observations) {
            observation.files.removeDuplicates();
            observation.findLengths(table_);
            observation.addTo(file, table_.path);
        }
    }

private:
    /// Variables come before most of BORIS's own columns, and may be named like them.
    qsizetype ownColumn(const QStringList& names) const {
        return table_.header.lastIndexOf(table_.header.value(table_.column(names), names.first()));
    }

    /// Version 7 says above the header what later ones put in columns.
    void readPreamble(BorisObservation& observation) const {
        bool isInVariables = false;
        for (const TableRow& row : table_.above) {
            const QString name = row[0].toLower();
            if (isInVariables) {
                observation.variables.insert(row[0], row[1]);
            } else if (name == u"player #1") {
                observation.files << row[1];
            } else if (name == u"time offset (s)") {
                observation.offset = table_.seconds(row, time_, row[1]);
            } else if (name == u"observation id" || name == u"observation date" || name == u"description") {
                observation.about.insert(name.section(u' ', -1), row[1]);
            }
            isInVariables |= name == u"variable";
        }
    }

    BorisObservation observationOf(const TableRow& row) const {
        const auto cell = [&](const QString& name) { return textOfCell(row[table_.column({name})]); };
        const auto ofFirstPlayer = [](const QString& text) {
            static const QRegularExpression player(uR"(^player #\d+:)"_s, QRegularExpression::CaseInsensitiveOption);
            return text.section(u'|', 0, 0).remove(player).split(u';', Qt::SkipEmptyParts);
        };
        BorisObservation observation;
        observation.about = {{u"id"_s, cell(u"observation id"_s)},
                             {u"date"_s, cell(u"observation date"_s)},
                             {u"description"_s, cell(u"description"_s)}};
        readPreamble(observation);
        observation.files << ofFirstPlayer(cell(u"source"_s));
        const qsizetype lengths = table_.column({u"media duration s"_s});
        for (const QString& length : observation.files.size() > 1 ? ofFirstPlayer(row[lengths]) : QStringList()) {
            observation.lengths << table_.seconds(row, lengths, length);
        }
        if (const qsizetype offset = table_.column({u"time offset s"_s}); !row[offset].isEmpty()) {
            observation.offset = table_.seconds(row, offset);
        }
        if (const qsizetype total = table_.column({u"total length"_s});
            total >= 0 && lengths < 0 && row[total].contains(QRegularExpression(u"^[0-9]"_s))) {
            observation.totalLength = table_.seconds(row, total);
        }
        const qsizetype rate = table_.column({u"fps"_s, u"fps frame/s"_s});
        for (qsizetype column = rate + 1; rate >= 0 && column < subject_; ++column) {
            observation.variables.insert(textOfCell(table_.writtenHeader[column]), textOfCell(row[column]));
        }
        return observation;
    }

    void addRow(const TableRow& row, BorisObservation& observation) const {
        if (!row[media_].isEmpty() && !observation.files.endsWith(row[media_])) {
            observation.files << row[media_];
        }
        QStringList modifiers;
        std::ranges::for_each(modifiers_, [&](qsizetype column) { modifiers << textOfCell(row[column]); });
        while (modifiers.endsWith(QString())) {
            modifiers.removeLast();
        }
        const BorisObservation::Event event{table_.seconds(row, time_), textOfCell(row[subject_]),
                                            textOfCell(row[behaviour_]), modifiers.join(u'|'),
                                            textOfCell(row[comment_])};
        const QString kind = row[kind_].toLower();
        if (kind == u"point") {
            observation.addPoint(event);
        } else if (stop_ >= 0) {
            observation.addState(event, {.time = table_.seconds(row, stop_), .comment = textOfCell(row[stopComment_])});
        } else if (kind == u"start" || kind == u"stop") {
            observation.toggle(event, kind == u"start");
        } else {
            table_.refuse(row, kind_, row[kind_]);
        }
    }

    const TimedTable& table_;
    QList<qsizetype> modifiers_;
    qsizetype id_ = table_.column({u"observation id"_s});
    qsizetype media_ = table_.column({u"media file"_s, u"media file path"_s});
    qsizetype subject_ = table_.header.lastIndexOf(u"subject"_s, table_.header.lastIndexOf(u"behavior"_s));
    qsizetype behaviour_ = ownColumn({u"behavior"_s});
    qsizetype kind_ = ownColumn({u"behavior type"_s, u"status"_s});
    qsizetype time_ = ownColumn({u"start s"_s, u"time"_s});
    qsizetype stop_ = ownColumn({u"stop s"_s});
    qsizetype comment_ = ownColumn({u"comment start"_s, u"comment"_s});
    qsizetype stopComment_ = ownColumn({u"comment stop"_s});
};

} // namespace

void readBorisTable(const TimedTable& table, AnnotationFile& file) {
    BorisTableReader(table).run(file);
}

} // namespace warpline
