#include "core/recognition/recogniser.h"

#include "core/knowledge/librarian.h"
#include "models/dark/trainer.h"

namespace warpline {

RecogniserVersion recogniserInUse(Store& store) {
    const VersionShelf shelf = store.versions(Method::Dark);
    const std::optional<VersionNumber> number = shelf.inUse({});
    return number ? RecogniserVersion::parse(shelf.content(*number), Text::tr("Version %1").arg(number->value()))
                  : RecogniserVersion();
}

Recogniser::Recogniser(RecogniserVersion version, const Project& project, const dark::ByPart<QStringList>& only,
                       DeviceChoice device, const Job& job, ComputingNotes& notes) {
    for (const dark::Part part : dark::kParts) {
        std::ranges::for_each(version.words[part], [&](const QString& word) { glossary_.add(part, word); });
        std::ranges::for_each(only[part],
                              [&](const QString& word) { candidates_[part].emplace(glossary_.add(part, word), word); });
    }
    glossary_.add(project);
    if (glossary_.keys(dark::Part::Verb).isEmpty()) {
        throw Failure(Text::tr("There are no verbs to choose from. Add labels, examples or a list of verbs."));
    }
    if (glossary_.keys(dark::Part::Noun).isEmpty()) {
        glossary_.add(dark::Part::Noun, {});
    }
    bool hasNewWords = false;
    for (const dark::Part part : dark::kParts) {
        for (dark::Node word;
             const QString& spelling : only[part].isEmpty() ? glossary_.spellings(part) : QStringList()) {
            candidates_[part].emplace(word, spelling);
            ++word;
        }
        hasNewWords |= glossary_.keys(part).size() > version.words[part].size();
    }
    const dark::Knowledge knowledge = Librarian(project, device, job, notes).knowledge(glossary_, version.model.recipe);
    if (version.model.isTrained() && hasNewWords) {
        dark::Trainer(knowledge, *dark::loadNetworks(device), [&](double share) {
            job.progress(Text::tr("Working out new words"), share);
        }).predictUnseen(version.model);
    }
    scorer_ = std::make_shared<const dark::Scorer>(std::move(version.model), knowledge);
}

QList<Proposal> Recogniser::best(const dark::Scores& scores, qsizetype count) const {
    std::vector<std::pair<float, dark::Pair>> ranked;
    for (const auto& verb : candidates_.verb) {
        for (const auto& noun : candidates_.noun) {
            if (const float score = scores.pairs(verb.first.value(), noun.first.value()); std::isfinite(score)) {
                ranked.emplace_back(-score, dark::Pair{verb.first, noun.first});
            }
        }
    }
    const dark::Model& model = scorer_->model();
    double total = 0;
    std::ranges::for_each(ranked, [&](const auto& entry) { total += std::exp(-double{entry.first}); });
    const auto end = ranked.begin() + std::min<qsizetype>(count, std::ssize(ranked));
    std::partial_sort(ranked.begin(), end, ranked.end());
    QList<Proposal> proposals;
    for (const auto& [cost, pair] : std::span(ranked.begin(), end)) {
        const double score = std::exp(-double{cost});
        Proposal& proposal = proposals.emplace_back(
            Proposal{.score = model.recipe.isMultiLabel ? std::min(score, 1.0) : score / total,
                     .affordance = scorer_->affordances()(pair.verb.value(), pair.noun.value())});
        for (const dark::Part part : dark::kParts) {
            proposal.action[part] = candidates_[part].at(pair[part]);
            proposal.wordScores[part] = std::exp(scores.words[part][pair[part].value()]);
            proposal.isUnseen[part] = !model.branches[part].hasSeen(pair[part]) && !proposal.action[part].isEmpty();
        }
    }
    return proposals;
}

QList<QList<Proposal>> Recogniser::rank(const QList<Sight>& sights, qsizetype count) const {
    constexpr qsizetype kAtOnce = 256;
    QList<QList<Proposal>> all;
    while (all.size() < sights.size()) {
        scorer_->score(viewsOf(sights.mid(all.size(), kAtOnce), scorer_->model().recipe),
                       [&](std::int64_t, const dark::Scores& scores) { all << best(scores, count); });
    }
    return all;
}

} // namespace warpline
