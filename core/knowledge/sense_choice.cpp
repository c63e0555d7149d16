#include "core/knowledge/sense_choice.h"

#include <map>

namespace warpline {
namespace {

using Votes = std::map<int, float>;

/// A word's one vote, shared among the fields of its senses. The nth sense is taken to be 1/n as common as the first.
Votes votesOf(const Concept& word) {
    Votes votes;
    float total = 0;
    for (float rank = 0; const Sense& sense : word.senses) {
        votes[sense.synset.field] += 1 / ++rank;
        total += 1 / rank;
    }
    std::ranges::for_each(votes, [total](auto& entry) { entry.second /= total; });
    return votes;
}

std::vector<float> sumOfRows(const Matrix& rows) {
    std::vector<float> sum(rows.columns());
    for (std::int64_t row = 0; row < rows.rows(); ++row) {
        addScaled(sum, rows.row(row), 1);
    }
    return sum;
}

/// What the other words have in common, less what any text has.
std::vector<float> topicOf(std::vector<float> all, std::span<const float> own, std::span<const float> blank) {
    addScaled(all, own, -1);
    scaleToUnitLength(all);
    addScaled(all, blank, -0.7F);
    scaleToUnitLength(all);
    return all;
}

} // namespace

void chooseSenses(WordGraph& graph, const QStringList& otherWords,
                  const std::function<Matrix(const QStringList&)>& meaningsOf) {
    // What can be seen in a video: artefacts, parts of the body, food, and verbs of contact.
    Votes all{{6, 1}, {8, 1}, {13, 1}, {35, 1}};
    QStringList names;
    QStringList definitions;
    for (const Concept& word : std::as_const(graph.nodes)) {
        names << word.name;
        std::ranges::for_each(word.senses, [&](const Sense& sense) { definitions << sense.synset.definition; });
        std::ranges::for_each(votesOf(word), [&](const auto& vote) { all[vote.first] += vote.second; });
    }
    const Matrix words = meaningsOf(names + otherWords);
    const Matrix senses = meaningsOf(definitions);
    std::vector<float> blank = sumOfRows(meaningsOf({u"thing"_s, u"do"_s, u"it"_s}));
    scaleToUnitLength(blank);
    const std::vector<float> allWords = sumOfRows(words);
    for (std::int64_t index = 0, row = 0; Concept& word : graph.nodes) {
        const std::vector<float> topic = topicOf(allWords, words.row(index++), blank);
        Votes own = votesOf(word);
        QList<float> logOdds;
        for (float rank = 0; const Sense& sense : std::as_const(word.senses)) {
            const float support = all[sense.synset.field] - own[sense.synset.field] + 0.3F;
            logOdds << 6 * dot(senses.row(row++), topic) + 0.6F * std::log(support) - std::log(++rank) +
                           (sense.synset.lemmas.value(0) == word.name ? 0.3F : 0.0F) -
                           (sense.synset.takesAnObject ? 0.0F : 2.0F);
        }
        word.sense = logOdds.isEmpty() ? -1 : std::ranges::max_element(logOdds) - logOdds.begin();
    }
}

void followSenseFacts(WordGraph& graph, dark::Part part, const QList<Fact>& facts) {
    for (const Fact& fact : facts) {
        const auto word = fact.kind == FactKind::Sense && fact.part == part
                              ? std::ranges::find(graph.nodes, fact.subject, &Concept::name)
                              : graph.nodes.end();
        if (word != graph.nodes.end()) {
            const auto stated =
                std::ranges::find(word->senses, fact.object, [](const Sense& sense) { return sense.synset.name; });
            word->sense = stated != word->senses.end() ? stated - word->senses.begin() : -1;
        }
    }
}

} // namespace warpline
