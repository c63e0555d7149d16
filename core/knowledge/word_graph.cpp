#include "core/knowledge/word_graph.h"

#include <map>
#include <set>

namespace warpline {
namespace {

constexpr qsizetype kMostSenses = 16;

/// The steps from a sense up to each of its ancestors.
std::map<WordNet::Offset, int> heightsAbove(WordNet::Offset sense, const WordNet& wordNet) {
    std::map<WordNet::Offset, int> heights{{sense, 0}};
    for (QList<WordNet::Offset> waiting{sense}; !waiting.isEmpty();) {
        const WordNet::Offset next = waiting.takeFirst();
        for (const WordNet::Offset above : wordNet.synset(next, dark::Part::Verb).hypernyms) {
            if (heights.emplace(above, heights[next] + 1).second) {
                waiting.append(above);
            }
        }
    }
    return heights;
}

void dropRepeatedLinks(WordGraph& graph) {
    const std::set distinct(graph.links.begin(), graph.links.end());
    graph.links.assign(distinct.begin(), distinct.end());
}

} // namespace

WordGraph unlinkedGraph(const QStringList& words, dark::Part part, const WordNet* wordNet) {
    WordGraph graph{.words = words.size()};
    for (const QString& word : words) {
        Concept& node = graph.nodes.emplace_back(Concept{word, {word}});
        if (wordNet == nullptr) {
            continue;
        }
        const QString whole = wordNet->lemmaOf(word, part);
        const int head = part == dark::Part::Verb ? 0 : -1;
        const QString lemma = whole.isEmpty() ? wordNet->lemmaOf(word.section(u' ', head, head), part) : whole;
        for (const WordNet::Offset offset : wordNet->sensesOf(lemma, part).mid(0, kMostSenses)) {
            node.senses.append({offset, wordNet->synset(offset, part)});
        }
    }
    return graph;
}

void linkHypernyms(WordGraph& graph, dark::Part part, const WordNet& wordNet) {
    std::map<WordNet::Offset, dark::Node> nodes;
    QList<std::pair<dark::Node, WordNet::Offset>> upwards;
    const auto climbFrom = [&](dark::Node node, const WordNet::Synset& synset) {
        std::ranges::for_each(synset.hypernyms, [&](WordNet::Offset above) { upwards.emplace_back(node, above); });
    };
    // A word stands for its sense, unless it is only a kind of it or a synonym stands there already.
    for (dark::Node word; graph.isWord(word); ++word) {
        if (const Concept& own = graph[word]; own.sense >= 0) {
            const WordNet::Offset offset = own.senses[own.sense].offset;
            const bool standsForIt = !wordNet.lemmaOf(own.name, part).isEmpty() && nodes.emplace(offset, word).second;
            if (standsForIt) {
                climbFrom(word, wordNet.synset(offset, part));
            } else {
                upwards.append({word, offset});
            }
        }
    }
    while (!upwards.isEmpty()) {
        const auto [below, offset] = upwards.takeFirst();
        const auto [above, isNew] = nodes.emplace(offset, dark::Node(graph.nodes.size()));
        if (isNew) {
            const WordNet::Synset synset = wordNet.synset(offset, part);
            graph.nodes.append({synset.name, synset.lemmas, synset.definition});
            climbFrom(above->second, synset);
        }
        graph.links.push_back({below, above->second});
    }
}

void linkCloseVerbs(WordGraph& graph, const WordNet& wordNet) {
    constexpr int kFarthest = 3;
    std::map<WordNet::Offset, std::vector<std::pair<dark::Node, int>>> below;
    for (dark::Node word; graph.isWord(word); ++word) {
        if (graph[word].sense < 0) {
            continue;
        }
        for (const auto& [ancestor, height] : heightsAbove(graph[word].senses[graph[word].sense].offset, wordNet)) {
            for (const auto& [other, depth] : below[ancestor]) {
                if (height + depth <= kFarthest) {
                    graph.links.push_back({other, word, false});
                }
            }
            below[ancestor].emplace_back(word, height);
        }
    }
    dropRepeatedLinks(graph);
}

void linkVerbClasses(WordGraph& graph, const VerbNet& verbNet, bool hasClassNodes) {
    constexpr qsizetype kMostMembers = 12;
    std::map<QString, std::vector<dark::Node>> members;
    for (dark::Node word; graph.isWord(word); ++word) {
        const QString& name = graph[word].name;
        for (const QString& group :
             verbNet.classesOfVerb.value(name, verbNet.classesOfVerb.value(name.section(u' ', 0, 0)))) {
            members[group].push_back(word);
        }
    }
    for (const auto& [group, verbs] : members) {
        if (hasClassNodes) {
            const QStringList lemmas = verbNet.membersOfClass[group].mid(0, kMostMembers);
            graph.nodes.append({group, QStringList{group.section(u'-', 0, 0).replace(u'_', u' ')} + lemmas,
                                Text::tr("VerbNet's class of %1").arg(lemmas.join(u", "_s))});
        }
        for (std::size_t index = 0; index < verbs.size(); ++index) {
            if (hasClassNodes) {
                graph.links.push_back({verbs[index], dark::Node(graph.nodes.size() - 1)});
            }
            for (std::size_t other = 0; !hasClassNodes && other < index; ++other) {
                graph.links.push_back({verbs[other], verbs[index], false});
            }
        }
    }
    dropRepeatedLinks(graph);
}

void followLinkFacts(WordGraph& graph, dark::Part part, const QList<Fact>& facts) {
    for (const Fact& fact : facts) {
        if (fact.kind != FactKind::Link || fact.part != part) {
            continue;
        }
        const auto nodeNamed = [&](const QString& name) {
            return dark::Node(std::ranges::find(graph.nodes, name, &Concept::name) - graph.nodes.begin());
        };
        const std::set ends{nodeNamed(fact.subject), nodeNamed(fact.object)};
        const auto joinsThem = [&](const dark::Link& link) { return std::set{link.from, link.to} == ends; };
        if (!fact.holds) {
            std::erase_if(graph.links, joinsThem);
        } else if (ends.size() == 2 && ends.rbegin()->value() < graph.nodes.size() &&
                   std::ranges::none_of(graph.links, joinsThem)) {
            graph.links.push_back({*ends.begin(), *ends.rbegin(), false});
        }
    }
}

} // namespace warpline
