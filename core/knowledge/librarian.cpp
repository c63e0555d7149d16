#include "core/knowledge/librarian.h"

#include "core/knowledge/sense_choice.h"

#include <ranges>

namespace warpline {

Librarian::Librarian(const Project& project, DeviceChoice device, const Job& job, ComputingNotes& notes)
    : project_(project), device_(device), job_(job), notes_(notes), meanings_(encoders::TextModel::MiniLm, device),
      captions_(encoders::TextModel::Siglip, device) {}

const WordNet* Librarian::wordNet() {
    const WordNet* found = nullptr;
    notes_.report.tolerate([&] { found = &WordNet::installed(); });
    return found;
}

QString Librarian::sourceOf(FactKind kind) const {
    const auto fact = std::ranges::find(project_.facts, kind, &Fact::kind);
    return fact != project_.facts.end() ? project_.resolve(fact->object) : QString();
}

Matrix Librarian::meanings(const QStringList& words) {
    Matrix vectors = meanings_.of(words, job_);
    notes_.note(meanings_.device());
    return vectors;
}

WordGraph Librarian::graph(const Glossary& glossary, dark::Part part, dark::VerbGraph verbGraph) {
    using enum dark::VerbGraph;
    const WordNet* net = wordNet();
    WordGraph built = unlinkedGraph(glossary.keys(part), part, net);
    chooseSenses(built, glossary.keys(dark::otherThan(part)), std::bind_front(&Librarian::meanings, this));
    followSenseFacts(built, part, project_.facts);
    const bool isOfVerbs = part == dark::Part::Verb;
    const QString verbNet =
        isOfVerbs && verbGraph != WordNetTree && verbGraph != WordNetDistance ? sourceOf(FactKind::VerbNet) : QString();
    const bool hasClasses = !verbNet.isEmpty() && notes_.report.tolerate([&] {
        linkVerbClasses(built, VerbNet::read(verbNet), verbGraph != VerbNetGroups);
    });
    if (!hasClasses && net != nullptr) {
        if (isOfVerbs && verbGraph == WordNetDistance) {
            linkCloseVerbs(built, *net);
        } else {
            linkHypernyms(built, part, *net);
        }
    }
    followLinkFacts(built, part, project_.facts);
    return built;
}

Matrix Librarian::meaningsOf(const WordGraph& graph) {
    QStringList lemmas;
    std::ranges::for_each(graph.nodes, [&](const Concept& node) { lemmas << node.lemmas; });
    const Matrix vectors = meanings(lemmas);
    Matrix means(graph.nodes.size(), vectors.columns());
    for (std::int64_t node = 0, row = 0; node < means.rows(); ++node) {
        for (qsizetype count = graph.nodes[node].lemmas.size(); count > 0; --count) {
            addScaled(means.row(node), vectors.row(row++), 1);
        }
    }
    return withUnitRows(std::move(means));
}

Matrix Librarian::captionsOf(const QStringList& words, dark::Part part) {
    // The model reads English, so these are not translated.
    const QString pattern =
        part == dark::Part::Verb ? u"a photo of a person who is about to %1 something"_s : u"a photo of a %1"_s;
    const auto sentences = words | std::views::transform([&](const QString& word) { return pattern.arg(word); }) |
                           std::ranges::to<QStringList>();
    Matrix vectors = captions_.of(words, job_);
    addScaled(vectors.values(), captions_.of(sentences, job_).values(), 1);
    notes_.note(captions_.device());
    return withUnitRows(std::move(vectors));
}

dark::Knowledge Librarian::knowledge(const Glossary& glossary, const dark::Recipe& recipe) {
    dark::Knowledge found{.affordance = affordance(glossary), .verdicts = glossary.stated, .expected = glossary.listed};
    for (const dark::Part part : dark::kParts) {
        const WordGraph built = graph(glossary, part, recipe.verbGraph);
        found.words[part] = {built.words, meaningsOf(built), built.links, captionsOf(glossary.keys(part), part)};
    }
    std::ranges::for_each(glossary.confirmed, [&](const dark::Pair& pair) { found.verdicts.emplace(pair, true); });
    return found;
}

} // namespace warpline
