#include "core/knowledge/pair_mining.h"

#include <QRegularExpression>

namespace warpline {
namespace {

QSet<QString> wordSet(QStringView list) {
    const QStringList words = list.toString().split(u' ');
    return {words.begin(), words.end()};
}

bool isDeterminer(const QString& word) {
    static const QSet<QString> words = wordSet(u"the a an his her their its my your our some this that these those");
    return words.contains(word);
}

/// WordNet has most of these as rare nouns or verbs.
bool isFunctionWord(const QString& word) {
    static const QSet<QString> words =
        wordSet(u"be is are was were been being am have has had do does did can will may in on at as by like of to for "
                u"with up down out off over near round about back while till or and so but then it");
    return words.contains(word) || isDeterminer(word);
}

/// The head of the noun phrase that these words start with.
QString headOf(std::span<const QString> words, const WordNet& wordNet) {
    constexpr std::size_t kLongestPhrase = 4;
    QString head;
    for (const QString& word : words.first(std::min(words.size(), kLongestPhrase))) {
        const QString noun = isFunctionWord(word) ? QString() : wordNet.lemmaOf(word, dark::Part::Noun);
        if (!noun.isEmpty() && (head.isEmpty() || wordNet.isMostlyNoun(word))) {
            head = noun;
        } else if (!head.isEmpty() || isFunctionWord(word) || !wordNet.isAdjective(word)) {
            break;
        }
    }
    return head;
}

void mineClause(std::span<const QString> words, Prose prose, const WordNet& wordNet, QList<Action>& pairs) {
    for (std::size_t index = 0; index + 1 < words.size(); ++index) {
        const bool startsClause = index == 0 || words[index - 1] == u"and" || words[index - 1] == u"then";
        const bool hasDeterminer = isDeterminer(words[index + 1]);
        const bool looksLikeAVerb = hasDeterminer || (prose == Prose::Instructions && startsClause);
        if (!looksLikeAVerb || isFunctionWord(words[index]) || (index > 0 && isDeterminer(words[index - 1]))) {
            continue;
        }
        const Action pair{wordNet.lemmaOf(words[index], dark::Part::Verb),
                          headOf(words.subspan(index + (hasDeterminer ? 2 : 1)), wordNet)};
        if (!pair.verb.isEmpty() && !pair.noun.isEmpty()) {
            pairs << pair;
        }
    }
}

} // namespace

QList<Action> minePairs(const QStringList& sentences, Prose prose, const WordNet& wordNet, const Job& job) {
    static const QRegularExpression betweenClauses(uR"([;,.:!?"()\t])"_s);
    QList<Action> pairs;
    for (const QString& sentence : sentences) {
        job.throwIfCancelled();
        for (const QString& clause : sentence.toLower().split(betweenClauses, Qt::SkipEmptyParts)) {
            const QStringList words = clause.simplified().split(u' ');
            mineClause(words, prose, wordNet, pairs);
        }
    }
    return pairs;
}

} // namespace warpline
