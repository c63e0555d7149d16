#include "core/formats/word_list.h"

#include "core/annotation/label_book.h"
#include "core/annotation/label_name.h"
#include "core/common/files.h"
#include "core/formats/transcript.h"
#include "core/formats/vocabulary.h"
#include "core/knowledge/glossary.h"

#include <QRegularExpression>

namespace warpline {

QStringList wordsIn(const QString& line) {
    static const QRegularExpression separator(uR"(\s*[,;、，]\s*)"_s);
    return line.trimmed().split(separator, Qt::SkipEmptyParts);
}

QStringList readWordList(const QString& path, dark::Part part, Report& report) {
    const QStringList headings =
        (part == dark::Part::Verb ? verbHeadings() : nounHeadings()) + QStringList{u"word"_s, u"words"_s};
    const auto columnOf = [&](const Table& table) {
        // Alone on a line, these are words themselves.
        return table.column(table.header.size() > 1 ? headings + QStringList{u"key"_s, u"name"_s} : headings);
    };
    const QString text = readText(path);
    QStringList written;
    std::optional<Table> table =
        findTable(path, text, [&](const Table& each) { return each.header.size() > 1 && columnOf(each) >= 0; });
    table = table ? table : findTable(path, text, [&](const Table& each) {
        return columnOf(each) >= 0 && each.header != QStringList{u"object"_s};
    });
    if (table && (table->header.size() == 1 || !table->rows.isEmpty())) {
        std::ranges::transform(table->rows, std::back_inserter(written),
                               [&](const TableRow& row) { return row[columnOf(*table)]; });
    } else {
        for (const WrittenStep& line : parseStepList(path, text, report)) {
            written << wordsIn(line.label);
        }
    }
    QStringList words;
    QSet<QString> keys{QString()};
    for (const QString& word : std::as_const(written)) {
        if (word.size() > kLongestLabel) {
            throw Failure(path, Text::tr("a word is longer than %1 characters.").arg(kLongestLabel));
        }
        if (!keys.contains(labelKey(word))) {
            words.append(word);
        }
        keys << labelKey(word);
    }
    if (words.isEmpty() || words.size() > kMostWords) {
        throw Failure(path, words.isEmpty() ? Text::tr("holds no words.")
                                            : Text::tr("holds more than %1 words.").arg(kMostWords));
    }
    return words;
}

} // namespace warpline
