#include "models/dark/calibration.h"

#include "models/common/eigen_view.h"
#include "models/metrics/recognition.h"

#include <Eigen/Cholesky>

#include <random>
#include <set>

namespace warpline::dark {
namespace {

constexpr std::size_t kRehearsals = 4; // each withholds this share of the groups, and of the words of each part
constexpr std::size_t kFewestShown = 4;
constexpr std::size_t kMostWithheld = 500;

/// The rehearsal that withholds each of some things.
template <class Thing>
std::map<Thing, std::size_t> deal(const std::set<Thing>& things, std::mt19937& random) {
    std::vector order(things.begin(), things.end());
    std::ranges::shuffle(order, random);
    std::map<Thing, std::size_t> turns;
    std::ranges::for_each(order, [&](const Thing& thing) { turns.emplace(thing, turns.size() % kRehearsals); });
    return turns;
}

/// A withheld example, over the words that are seen in the end.
struct Case {
    Matrix terms;
    Eigen::VectorXf truth;
};

std::vector<Case> casesOf(const Model& model, Part part, std::span<const Rehearsal> rehearsals, const Words& words) {
    const std::vector<std::int64_t>& candidates = model.branches[part].seen;
    std::vector<Case> cases;
    for (const Rehearsal& rehearsal : rehearsals) {
        const std::vector<Matrix> terms = rehearsal.model.branches[part].termsOf(
            rehearsal.withheld.sights[part], rehearsal.model.captionsFor(part, words));
        for (std::size_t row = 0; row < terms.size(); ++row) {
            cases.push_back({warpline::rowsOf(terms[row], candidates), Eigen::VectorXf::Zero(std::ssize(candidates))});
            for (const Pair& pair : rehearsal.withheld.actions[row]) {
                cases.back().truth(std::ranges::lower_bound(candidates, pair[part].value()) - candidates.begin()) = 1;
            }
        }
    }
    return cases;
}

/// The likeliest weights under a normal prior about `start`, by damped steps of Newton's method.
Terms likeliestWeights(const Terms& start, const std::vector<Case>& cases, bool isMultiLabel) {
    using Vector = Eigen::Vector<float, std::tuple_size_v<Terms>>;
    // Rehearsals with few examples are a poor guide to the model that learns from them all.
    const float wariness = 1 + std::pow(120 / static_cast<float>(cases.size() + 1), 2.0F);
    const Vector firmness = wariness * Vector{3, 4, 0.2F, 1, 2, 1, 3}.array().square().inverse();
    Terms weights = start;
    Eigen::Map<Vector> current(weights.data());
    for (int round = 0; round < 25; ++round) {
        Vector slope = firmness.cwiseProduct(current - Vector(start.data()));
        Eigen::MatrixXf curvature = firmness.asDiagonal();
        for (const Case& each : cases) {
            const auto terms = view(each.terms);
            const Eigen::ArrayXf logits = terms * current;
            Eigen::VectorXf chances = (1 + (-logits).exp()).inverse();
            if (isMultiLabel) {
                slope += terms.transpose() * (chances - each.truth);
                curvature += terms.transpose() * (chances - chances.cwiseAbs2()).asDiagonal() * terms;
            } else {
                chances = (logits - logits.maxCoeff()).exp();
                chances /= chances.sum();
                const Vector mean = terms.transpose() * chances;
                slope += mean - terms.transpose() * each.truth / each.truth.sum();
                curvature += terms.transpose() * chances.asDiagonal() * terms - mean * mean.transpose();
            }
        }
        const Vector step = curvature.ldlt().solve(slope);
        current -= step / std::max(step.norm(), 1.0F);
    }
    return weights;
}

void addToCurve(metrics::SeenUnseenCurve& curve, const Model& model, const Rehearsal& rehearsal, Knowledge knowledge) {
    using metrics::Standing;
    Model calibrated = rehearsal.model;
    std::ranges::for_each(kParts, [&](Part part) { calibrated.branches[part].weights = model.branches[part].weights; });
    const std::int64_t nouns = knowledge.words.noun.count;
    std::vector<Standing> standings;
    for (std::int64_t cell = 0; cell < knowledge.words.verb.count * nouns; ++cell) {
        const Pair pair{Node(cell / nouns), Node(cell % nouns)};
        const Standing ifWithheld = model.hasSeenWords(pair) ? Standing::Unseen : Standing::Excluded;
        standings.push_back(calibrated.hasSeenWords(pair) ? Standing::Seen : ifWithheld);
    }
    knowledge.verdicts.clear(); // they would give away the pairs of withheld words
    knowledge.expected.clear();
    Scorer(calibrated, knowledge).score(rehearsal.withheld.sights, [&](std::int64_t row, const Scores& scores) {
        for (const Pair& pair : rehearsal.withheld.actions[row]) {
            curve.add(scores.pairs.values(), standings, pair.verb.value() * nouns + pair.noun.value());
        }
    });
}

/// The bias that does best on seen and unseen words together, by the harmonic mean of the two accuracies.
float balancedBias(const metrics::SeenUnseenCurve& curve) {
    constexpr double kCasesWorthHalf = 10;
    double best = 0;
    double bias = 0;
    for (const metrics::SeenUnseenCurve::Point& point : curve.points()) {
        if (const double mean = point.seen * point.unseen / (point.seen + point.unseen);
            mean > best && std::isfinite(point.bias)) {
            best = mean;
            bias = point.bias;
        }
    }
    const auto cases = static_cast<double>(curve.unseenExamples());
    return static_cast<float>(bias * cases / (cases + kCasesWorthHalf));
}

} // namespace

std::vector<Rehearsal> rehearsalsOf(const Examples& examples, const Model& blank) {
    std::mt19937 random(blank.recipe.seed);
    std::vector<std::size_t> groups = examples.groups;
    if (std::set(groups.begin(), groups.end()).size() < kRehearsals) {
        std::ranges::iota(groups, 0);
    }
    const std::map<std::size_t, std::size_t> groupTurns = deal(std::set(groups.begin(), groups.end()), random);
    ByPart<std::map<Node, std::size_t>> wordTurns;
    for (const Part part : kParts) {
        std::set<Node> words;
        for (const std::vector<Pair>& pairs : examples.actions) {
            std::ranges::for_each(pairs, [&](const Pair& pair) { words.insert(pair[part]); });
        }
        wordTurns[part] = words.size() >= kRehearsals ? deal(words, random) : std::map<Node, std::size_t>();
    }
    std::vector<Rehearsal> rehearsals;
    for (std::size_t turn = 0; turn < kRehearsals; ++turn) {
        const auto isHidden = [&](const Pair& pair) {
            return std::ranges::any_of(
                kParts, [&](Part part) { return !wordTurns[part].empty() && wordTurns[part].at(pair[part]) == turn; });
        };
        std::vector<std::int64_t> shown;
        std::vector<std::int64_t> withheld;
        for (std::int64_t row = 0; row < std::ssize(groups); ++row) {
            if (groupTurns.at(groups[row]) == turn) {
                withheld.push_back(row);
            } else if (std::ranges::none_of(examples.actions[row], isHidden)) {
                shown.push_back(row);
            }
        }
        std::ranges::shuffle(withheld, random);
        withheld.resize(std::min(withheld.size(), kMostWithheld));
        if (shown.size() >= kFewestShown && !withheld.empty()) {
            rehearsals.push_back({examples.only(shown), examples.only(withheld), blank});
        }
    }
    return rehearsals;
}

void calibrate(Model& model, std::span<const Rehearsal> rehearsals, const Knowledge& knowledge) {
    for (const Part part : kParts) {
        Terms& weights = model.branches[part].weights;
        weights[Offset] = model.recipe.isMultiLabel ? model.branches[part].classifier.gain(0, 1) : 0;
        weights = likeliestWeights(weights, casesOf(model, part, rehearsals, knowledge.words[part]),
                                   model.recipe.isMultiLabel);
    }
    metrics::SeenUnseenCurve curve;
    for (const Rehearsal& rehearsal : rehearsals) {
        addToCurve(curve, model, rehearsal, knowledge);
    }
    model.unseenBias = balancedBias(curve);
}

} // namespace warpline::dark
