#include "core/annotation/label_name.h"

#include "core/common/text.h"
#include "models/common/edit_distance.h"

#include <QRegularExpression>

#include <algorithm>

namespace warpline {
namespace {

bool isOneOf(const QString& word, QStringView list) {
    return std::ranges::any_of(list.split(u' '), [&](QStringView entry) { return entry == word; });
}

bool isArticle(const QStringList& words, qsizetype index) {
    if (index + 1 == words.size()) {
        return false; // "press A"
    }
    if (words[index] == u"a") {
        return index > 0 && !isOneOf(words[index + 1], u"to and or with on in into from then"); // "move A to B"
    }
    return words[index] == u"the" || (words[index] == u"an" && index > 0);
}

QStringList wordsOf(const QString& name) {
    static const QRegularExpression invisible(uR"([\x{200B}\x{200E}\x{200F}\x{2060}\x{FEFF}\x{AD}]|[\s.,;。、]+$)"_s);
    // A hyphen before a digit may be a minus sign.
    static const QRegularExpression separator(uR"([\s_]+|(?<=\w)[-‐–](?=\p{L}))"_s,
                                              QRegularExpression::UseUnicodePropertiesOption);
    // Going through upper case first makes "ß" meet "SS", and "ı" meet "I".
    QString text = name.normalized(QString::NormalizationForm_KC).toUpper().toCaseFolded();
    text.replace(u'’', u'\'').remove(invisible);
    const QStringList all = text.split(separator, Qt::SkipEmptyParts);
    QStringList words;
    for (qsizetype index = 0; index < all.size(); ++index) {
        if (!isArticle(all, index)) {
            words << all[index];
        }
    }
    return words;
}

/// "Gallbladder dissection", but not "add dressing".
bool endsWithItsVerb(const QStringList& words) {
    static const QRegularExpression actionNoun(u"^.{3,}(tion|sion|ing|ment|tomy|oval|ieval|sure)$"_s);
    static constexpr QStringView kCommonVerbs =
        u"add adjust apply attach carry change check choose clean close cut drink drop dry eat end enter fetch fill "
        u"finish fix fold get give grab hang hold insert leave lift load make measure mix move open pass peel pick "
        u"place position pour prepare press pull push put reach read release remove replace return rinse scoop select "
        u"serve set shake show spread sprinkle squeeze start stir stop take throw tie tighten touch transfer turn use "
        u"wash wipe write";
    return actionNoun.match(words.last()).hasMatch() && !isOneOf(words.first(), kCommonVerbs) &&
           !words.first().endsWith(u"ing");
}

} // namespace

QString labelKey(const QString& name) {
    return wordsOf(name).join(u' ');
}

bool namesAGap(const QString& name) {
    return isOneOf(labelKey(name), u"background sil");
}

VerbAndNoun guessVerbAndNoun(const QString& name) {
    static const QRegularExpression numeral(uR"(^(\d+|[a-z])$)"_s);
    const QStringList words = wordsOf(name);
    // "Phase 1" and "Phase 2" are not one action done to two things.
    if (words.size() < 2 || (words.size() == 2 && numeral.match(words.last()).hasMatch())) {
        return {words.join(u' '), {}};
    }
    if (endsWithItsVerb(words)) {
        return {words.last(), words.first(words.size() - 1).join(u' ')};
    }
    const qsizetype verbLength = isOneOf(words[1], u"on off up down in out away back over apart") ? 2 : 1;
    return {words.first(verbLength).join(u' '), words.sliced(verbLength).join(u' ')};
}

QString nearestName(const QString& name, const QStringList& candidates) {
    const QString key = labelKey(name);
    QList<std::size_t> distances;
    for (const QString& candidate : candidates) {
        distances << editDistance(key, labelKey(candidate));
    }
    return candidates.value(std::ranges::min_element(distances) - distances.begin());
}

} // namespace warpline
