#include "core/use_cases/atlas.h"

#include "core/knowledge/librarian.h"
#include "core/recognition/recogniser.h"

namespace warpline {
namespace {

using Vectors = std::map<dark::Node, std::span<const float>>;

QList<std::pair<dark::Node, float>> nearestTo(dark::Node word, std::span<const float> own, const Vectors& others) {
    constexpr qsizetype kMostLenders = 3;
    QList<std::pair<dark::Node, float>> nearest;
    for (const auto& [other, vector] : others) {
        if (const float cosine = dot(own, vector); cosine > 0 && other != word) {
            nearest.append({other, cosine});
        }
    }
    std::ranges::sort(nearest, std::greater(), &std::pair<dark::Node, float>::second);
    return nearest.mid(0, kMostLenders);
}

void findLenders(Atlas& atlas, dark::Part part, const RecogniserVersion& version, const Matrix& meanings) {
    QList<WordStanding>& standings = atlas.standings[part];
    const dark::Branch& branch = version.model.branches[part];
    Vectors classifiers;
    Vectors seenClassifiers;
    for (std::int64_t row = 0; row < version.words[part].size(); ++row) {
        if (const std::optional<dark::Node> word = atlas.glossary.find(part, version.words[part][row])) {
            standings[word->value()].isSeen = branch.hasSeen(dark::Node(row));
            (standings[word->value()].isSeen ? seenClassifiers : classifiers)
                .emplace(*word, branch.classifier.classes.row(row));
        }
    }
    Vectors exemplified;
    for (std::int64_t row = 0; row < standings.size(); ++row) {
        if (!standings[row].examples.isEmpty()) {
            exemplified.emplace(dark::Node(row), meanings.row(row));
        }
    }
    for (dark::Node word; WordStanding& standing : standings) {
        if (classifiers.contains(word)) {
            standing.lenders = nearestTo(word, classifiers[word], seenClassifiers);
        } else if (!standing.isSeen && standing.examples.isEmpty()) {
            standing.lenders = nearestTo(word, meanings.row(word.value()), exemplified);
        }
        ++word;
    }
}

} // namespace

Atlas atlasOf(Store& store, const Project& project, DeviceChoice device, const Job& job) {
    Atlas atlas;
    RecogniserVersion version;
    atlas.report.tolerate([&] { version = recogniserInUse(store); });
    atlas.glossary.add(project);
    if (atlas.glossary.keys(dark::Part::Verb).isEmpty() && atlas.glossary.keys(dark::Part::Noun).isEmpty()) {
        return atlas;
    }
    const QList<ConfirmedClip> confirmed = confirmedClips(project);
    Librarian librarian(project, device, job, atlas);
    const dark::Affordance affordance = librarian.affordance(atlas.glossary);
    dark::ByPart<Matrix> keys;
    for (const dark::Part part : dark::kParts) {
        atlas.graphs[part] = librarian.graph(atlas.glossary, part, version.model.recipe.verbGraph);
        atlas.standings[part].resize(atlas.graphs[part].words);
        for (const ConfirmedClip& each : confirmed) {
            for (const Action& action : each.isTest ? QList<Action>() : each.actions) {
                atlas.standings[part][atlas.glossary.add(part, action[part]).value()].examples << each.clip;
            }
        }
        const Matrix meanings = librarian.meanings(atlas.glossary.keys(part));
        findLenders(atlas, part, version, meanings);
        keys[part] = affordance.keysOf(part, meanings);
    }
    atlas.affordances = dark::Affordance::table(keys.verb, keys.noun);
    return atlas;
}

} // namespace warpline
