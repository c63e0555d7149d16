#pragma once

#include "core/common/files.h"
#include "models/dark/words.h"

#include <QHash>
#include <QStringList>

namespace warpline {

/// Princeton's WordNet 3, from the folder that WNSEARCHDIR names or else where Debian puts it.
class WordNet {
public:
    /// A place in one copy's files. It differs between copies, so only names are ever stored.
    using Offset = Index<struct SynsetAxis>;

    struct Synset {
        QString name; ///< Its first lemma, and which of that lemma's senses it is, such as "bowl.n.03".
        QStringList lemmas;
        QString definition;
        QList<Offset> hypernyms;
        int field = 0;             ///< Which of 45 broad fields it is filed under, such as food or contact.
        bool takesAnObject = true; ///< Only a verb may not.
    };

    /// Read at the first call. Throws a Failure if it is not installed.
    static const WordNet& installed();

    /// The dictionary form of a word or phrase in lower case, or nothing if it has none.
    QString lemmaOf(const QString& word, dark::Part part) const;
    /// The commonest first.
    QList<Offset> sensesOf(const QString& lemma, dark::Part part) const { return senses_[part].value(lemma); }
    Synset synset(Offset offset, dark::Part part) const;

    bool isAdjective(const QString& word) const { return adjectives_.contains(word); }
    /// Whether a word is met as a noun at least as often as in all other roles.
    bool isMostlyNoun(const QString& word) const;

    bool isMostlyVerb(const QString& word) const {
        return usesOfVerb(word) > 0 && 2 * usesOfVerb(word) > 3 * uses_.noun.value(word);
    }
    /// How often a tagged corpus has it.
    int usesOfVerb(const QString& word) const;

    /// All definitions with their examples.
    QStringList glosses() const;

private:
    explicit WordNet(const QString& folder);

    QString folder_;
    dark::ByPart<std::unique_ptr<MappedFile>> data_;
    dark::ByPart<QHash<QString, QList<Offset>>> senses_;
    dark::ByPart<QHash<QString, QString>> irregular_;
    QHash<QString, QList<Offset>> adjectives_;
    dark::ByPart<QHash<QString, int>> uses_; ///< In a tagged corpus. Those as verbs include adjectives and adverbs.
};

} // namespace warpline
