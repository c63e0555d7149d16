#include "core/formats/pair_table.h"

#include "core/annotation/label_book.h"
#include "core/common/files.h"
#include "core/formats/vocabulary.h"

namespace warpline {

PairTable::PairTable(const QString& path) {
    const std::optional<Table> found = findTable(path, readText(path), [](const Table& table) {
        return table.column(verbHeadings()) >= 0 && table.column(nounHeadings()) >= 0;
    });
    if (!found) {
        throw Failure(path, Text::tr("needs a header with the columns verb and noun."));
    }
    table_ = *found;
    for (qsizetype row = 0; const Action& pair : pairs()) {
        if (std::max(pair.verb.size(), pair.noun.size()) > kLongestLabel) {
            throw Failure(path, table_.rows[row].line,
                          Text::tr("a word is longer than %1 characters.").arg(kLongestLabel));
        }
        ++row;
    }
}

QList<Action> PairTable::pairs() const {
    const qsizetype verb = table_.column(verbHeadings());
    const qsizetype noun = table_.column(nounHeadings());
    QList<Action> all;
    std::ranges::for_each(table_.rows, [&](const TableRow& row) { all.append({row[verb], row[noun]}); });
    return all;
}

QString PairTable::withScores(std::span<const float> scores) const {
    const qsizetype last =
        std::ranges::find_if_not(table_.header.rbegin(), table_.header.rend(), &QString::isEmpty).base() -
        table_.header.begin() - 1;
    const auto line = [&](const TableRow& row, const QString& score) {
        QStringList cells;
        for (qsizetype column = 0; column < table_.header.size(); ++column) {
            const QString& heading = table_.header[column];
            bool isNumber = false;
            row[column].toDouble(&isNumber);
            if (heading != u"score" && (!heading.isEmpty() || column <= last)) {
                cells.append(isNumber ? row[column] : csvText(row[column]));
            }
        }
        return (cells << score).join(u',');
    };
    QStringList lines{line({0, table_.writtenHeader}, u"score"_s)};
    for (qsizetype row = 0; const Action& pair : pairs()) {
        lines << line(table_.rows[row],
                      pair.verb.isEmpty() || pair.noun.isEmpty() ? QString() : QString::number(scores[row], 'f', 4));
        ++row;
    }
    return lines.join(u'\n');
}

} // namespace warpline
