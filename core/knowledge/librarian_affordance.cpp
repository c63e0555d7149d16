// How the librarian learns which verbs go with which nouns.

#include "core/features/cache.h"
#include "core/features/pretrained.h"
#include "core/knowledge/librarian.h"
#include "core/knowledge/pair_mining.h"
#include "models/dark/networks.h"

#include <ranges>

namespace warpline {
namespace {

constexpr qint64 kLargestCaptions = 100'000'000;

QStringList readCaptions(const QString& path) {
    if (QFileInfo(path).size() > kLargestCaptions) {
        throw Failure(path,
                      Text::tr("is larger than a file of captions may be (%1 MB).").arg(kLargestCaptions / 1'000'000));
    }
    return readText(path).split(u'\n', Qt::SkipEmptyParts);
}

} // namespace

QString checkedSource(FactKind kind, const QString& path) {
    constexpr qsizetype kSentencesTried = 10'000;
    if (kind == FactKind::VerbNet) {
        VerbNet::read(path);
    } else if (minePairs(readCaptions(path).mid(0, kSentencesTried), Prose::Instructions, WordNet::installed(), Job())
                   .isEmpty()) {
        throw Failure(path, Text::tr("holds no English sentences with a verb and its object."));
    }
    return path;
}

dark::Affordance Librarian::learned(const dark::Affordance& start, const QList<Action>& pairs, bool isWholeTable,
                                    std::int32_t steps) {
    if (steps == 0) {
        return start;
    }
    dark::Usage usage{.pairs = std::vector<dark::Pair>(pairs.size()), .isWholeTable = isWholeTable, .steps = steps};
    for (const dark::Part part : dark::kParts) {
        QStringList words;
        QHash<QString, dark::Node> nodes;
        for (qsizetype index = 0; index < pairs.size(); ++index) {
            if (const QString& word = pairs[index][part]; !nodes.contains(word)) {
                nodes.insert(word, dark::Node(words.size()));
                words << word;
            }
            usage.pairs[index][part] = nodes[pairs[index][part]];
        }
        usage.meanings[part] = meanings(words);
    }
    double done = 0;
    return dark::loadNetworks(device_)->learnAffordance(
        start, usage, [&](double) { job_.progress(Text::tr("Learning what goes together"), ++done / steps); });
}

dark::Affordance Librarian::fromText(const dark::Affordance& start, const QString& fingerprint,
                                     const std::function<QList<Action>()>& mine) {
    constexpr qsizetype kPairsAStep = 64;
    constexpr qsizetype kLongestDescent = 400;
    const FeatureCache cache = FeatureCache::ofModels();
    const auto methodOf = [](dark::Part part) { return u"affordance-1-"_s + nameOf(part); };
    const std::optional<Matrix> verbs = cache.load(fingerprint, methodOf(dark::Part::Verb));
    const std::optional<Matrix> nouns = cache.load(fingerprint, methodOf(dark::Part::Noun));
    if (verbs && nouns) {
        return {{*verbs, *nouns}};
    }
    const QList<Action> pairs = mine();
    const qsizetype steps = std::min((pairs.size() + kPairsAStep - 1) / kPairsAStep, kLongestDescent);
    dark::Affordance found = learned(start, pairs, false, static_cast<std::int32_t>(steps));
    std::ranges::for_each(dark::kParts,
                          [&](dark::Part part) { cache.save(fingerprint, methodOf(part), found.maps[part]); });
    return found;
}

dark::Affordance Librarian::affordance(const Glossary& glossary) {
    const Matrix noChange(kMeaningWidth, kMeaningWidth);
    dark::Affordance found{{noChange, noChange}};
    if (const WordNet* net = wordNet()) {
        found = fromText(found, u"wordnet"_s, [&] { return minePairs(net->glosses(), Prose::General, *net, job_); });
        if (const QString captions = sourceOf(FactKind::Captions); !captions.isEmpty()) {
            notes_.report.tolerate([&] {
                found = fromText(found, fingerprintOfFile(captions),
                                 [&] { return minePairs(readCaptions(captions), Prose::Instructions, *net, job_); });
            });
        }
    }
    std::set<dark::Pair> possible = glossary.confirmed;
    for (const auto& [pair, holds] : glossary.stated) {
        if (holds) {
            possible.insert(pair);
        } else {
            possible.erase(pair);
        }
    }
    const auto pairs = possible | std::views::transform([&](dark::Pair pair) { return keyOf(glossary.spelt(pair)); }) |
                       std::ranges::to<QList<Action>>();
    // A few pairs say little of those that are not among them.
    const qsizetype steps = pairs.size() < 2 ? 0 : std::min<qsizetype>(1 + pairs.size() * pairs.size() / 200, 20);
    return learned(found, pairs, true, static_cast<std::int32_t>(steps));
}

} // namespace warpline
