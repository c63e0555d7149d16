#pragma once

#include "core/annotation/records.h"
#include "core/knowledge/verbnet.h"
#include "core/knowledge/wordnet.h"
#include "models/dark/recipe.h"

namespace warpline {

/// One way to understand a word.
struct Sense {
    WordNet::Offset offset;
    WordNet::Synset synset;

    QString text() const {
        return synset.lemmas.isEmpty() ? QString() : synset.lemmas.join(u", "_s) + u": "_s + synset.definition;
    }
};

/// A word, or something more general above some words.
struct Concept {
    QString name; ///< A word's key, or the name of a sense or of a class. Facts refer to it by this.
    QStringList lemmas;
    QString definition;
    QList<Sense> senses;  ///< Only words have these.
    qsizetype sense = -1; ///< The one in use, if any.
};

/// The verbs or the nouns, and what joins them. The words come first.
struct WordGraph {
    QList<Concept> nodes;
    qsizetype words = 0;
    std::vector<dark::Link> links;

    const Concept& operator[](dark::Node node) const { return nodes[node.value()]; }
    bool isWord(dark::Node node) const { return node.value() < words; }
};

/// Gives each word its possible senses: those of the whole phrase, or else of its head.
WordGraph unlinkedGraph(const QStringList& words, dark::Part part, const WordNet* wordNet);

/// Links each word with a sense to all that lies above it.
void linkHypernyms(WordGraph& graph, dark::Part part, const WordNet& wordNet);
/// Links the verbs whose senses lie at most a few steps apart, which is a threshold on Leacock and Chodorow's measure.
void linkCloseVerbs(WordGraph& graph, const WordNet& wordNet);
/// Links each verb to a node for each of its classes, or straight to the other members.
void linkVerbClasses(WordGraph& graph, const VerbNet& verbNet, bool hasClassNodes);
/// Makes and cuts the links that people have stated.
void followLinkFacts(WordGraph& graph, dark::Part part, const QList<Fact>& facts);

} // namespace warpline
