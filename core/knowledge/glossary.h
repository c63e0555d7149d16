#pragma once

#include "core/annotation/project.h"
#include "core/knowledge/action.h"

#include <QSet>

#include <map>
#include <set>

namespace warpline {

/// The most verbs, and the most nouns, that can be recognised at once.
inline constexpr qsizetype kMostWords = 2000;

struct LabelUses {
    explicit LabelUses(const Project& project);

    QSet<LabelId> inTraining;
    QSet<LabelId> inTests;
    QSet<LabelId> confirmed; ///< In a training video.
};

/// Numbers verbs and nouns under any spelling, and knows which pairs of them people have used.
class Glossary {
public:
    /// Throws a Failure past kMostWords.
    dark::Node add(dark::Part part, const QString& spelling);
    dark::Pair add(const Action& action) {
        return {add(dark::Part::Verb, action.verb), add(dark::Part::Noun, action.noun)};
    }

    /// Adds the words of labels, examples and facts, and what they say of pairs. Add any other words first.
    void add(const Project& project);

    /// Replaces what is stated of pairs.
    void takeVerdicts(const QList<Fact>& facts);

    std::optional<dark::Node> find(dark::Part part, const QString& spelling) const;
    std::optional<dark::Pair> find(const Action& action) const;

    const QStringList& keys(dark::Part part) const { return keys_[part]; }
    /// As they were first met.
    const QStringList& spellings(dark::Part part) const { return spellings_[part]; }
    Action spelt(dark::Pair pair) const {
        return {spellings_.verb[pair.verb.value()], spellings_.noun[pair.noun.value()]};
    }

    std::set<dark::Pair> confirmed;    ///< By an example or a segment. Test videos do not count.
    std::set<dark::Pair> listed;       ///< The labels' pairs, but for those that only test videos have.
    std::map<dark::Pair, bool> stated; ///< Possible or impossible, by a person's word.

private:
    dark::ByPart<QStringList> keys_;
    dark::ByPart<QStringList> spellings_;
    dark::ByPart<QHash<QString, dark::Node>> nodes_; ///< By keys and by spellings.
};

} // namespace warpline
