#include "benchmarks/baselines.h"

#include "models/common/eigen_view.h"

#include <random>
#include <set>

namespace warpline {
namespace {

using dark::ByPart;
using dark::Part;

/// A trial in the baselines' terms.
struct Problem {
    Problem(const Trial& trial, bool usesCaptions, dark::Networks& solver) : networks(solver) {
        const Matrix features = dark::joinedFeatures(trial.training.sights);
        const Matrix centre = dark::centreOf(features);
        training = view(dark::centred(features, centre));
        test = view(dark::centred(dark::joinedFeatures(trial.test.sights), centre));
        for (const Part part : dark::kParts) {
            const dark::Words& own = trial.knowledge.words[part];
            words[part] =
                view(dark::contrasted(usesCaptions ? own.captions : evaluated(view(own.meanings).topRows(own.count))));
            truth[part].setZero(training.rows(), own.count);
            for (std::int64_t row = 0; row < training.rows(); ++row) {
                truth[part](row, trial.training.actions[row].front()[part].value()) = 1;
            }
        }
        std::ranges::for_each(trial.training.actions,
                              [this](const auto& actions) { pairs.push_back(actions.front()); });
    }

    RowMajorMatrix regress(const RowMajorMatrix& inputs, const RowMajorMatrix& outputs, float ridge) const {
        const float scale = 1 / std::sqrt(ridge);
        return scale * view(networks.regress(evaluated(scale * inputs), evaluated(outputs)));
    }

    /// Gives each test example gain × (its verb's score + its noun's) + offset, pair by pair.
    void report(const ByPart<RowMajorMatrix>& scores, const RowMajorMatrix& gains, const RowMajorMatrix& offsets,
                const ScoreSink& sink) const {
        for (std::int64_t row = 0; row < test.rows(); ++row) {
            const RowMajorMatrix sums =
                scores.noun.row(row).replicate(gains.rows(), 1).colwise() + scores.verb.row(row).transpose();
            sink(row, evaluated(sums.cwiseProduct(gains) + offsets));
        }
    }

    RowMajorMatrix everyPair(float value) const {
        return RowMajorMatrix::Constant(words.verb.rows(), words.noun.rows(), value);
    }

    dark::Networks& networks;
    RowMajorMatrix training;
    RowMajorMatrix test;
    ByPart<RowMajorMatrix> words;
    ByPart<RowMajorMatrix> truth;
    std::vector<dark::Pair> pairs;
};

/// The squared length of each verb's row plus each noun's.
RowMajorMatrix squaredSums(const ByPart<RowMajorMatrix>& rows) {
    const RowMajorMatrix products = 2 * rows.verb * rows.noun.transpose();
    return (products.colwise() + rows.verb.rowwise().squaredNorm()).rowwise() +
           rows.noun.rowwise().squaredNorm().transpose();
}

/// Features are mapped to the mean of the two words' vectors, and the nearest pair wins.
void semanticSpace(const Problem& problem, float ridge, const ScoreSink& sink) {
    const RowMajorMatrix targets =
        (problem.truth.verb * problem.words.verb + problem.truth.noun * problem.words.noun).rowwise().normalized();
    const Eigen::RowVectorXf mean = targets.colwise().mean();
    const RowMajorMatrix mapped =
        (problem.test * problem.regress(problem.training, targets.rowwise() - mean, ridge)).rowwise() + mean;
    problem.report({mapped * problem.words.verb.transpose(), mapped * problem.words.noun.transpose()},
                   squaredSums(problem.words).cwiseSqrt().cwiseInverse(), problem.everyPair(0), sink);
}

/// Each word is mapped to features, the two are added, and the nearest pair wins.
void deepEmbedding(const Problem& problem, float ridge, const ScoreSink& sink) {
    const std::int64_t width = problem.words.verb.cols();
    RowMajorMatrix inputs(problem.training.rows(), 2 * width);
    inputs << problem.truth.verb * problem.words.verb, problem.truth.noun * problem.words.noun;
    const Eigen::RowVectorXf mean = inputs.colwise().mean();
    const RowMajorMatrix map = problem.regress(inputs.rowwise() - mean, problem.training, ridge);
    const ByPart<RowMajorMatrix> mapped{(problem.words.verb.rowwise() - mean.head(width)) * map.topRows(width),
                                        (problem.words.noun.rowwise() - mean.tail(width)) * map.bottomRows(width)};
    problem.report({problem.test * mapped.verb.transpose(), problem.test * mapped.noun.transpose()},
                   problem.everyPair(2), -squaredSums(mapped), sink);
}

/// A classifier's chances of the seen words mix their vectors, and the nearest word wins.
void convexCombination(const Problem& problem, float sharpness, const ScoreSink& sink) {
    ByPart<RowMajorMatrix> scores;
    for (const Part part : dark::kParts) {
        const RowMajorMatrix logits =
            sharpness * problem.test * problem.regress(problem.training, problem.truth[part], 1);
        const RowMajorMatrix chances =
            logits.array().exp().matrix() * problem.truth[part].colwise().maxCoeff().asDiagonal();
        scores[part] = (chances * problem.words[part]).rowwise().normalized() * problem.words[part].transpose();
    }
    problem.report(scores, problem.everyPair(1), problem.everyPair(0), sink);
}

/// Features and both words' vectors give one logit, trained by binary cross-entropy. As printed, its one layer over
/// their concatenation could not rank pairs by the clip, so here they meet in a product.
void triplet(const Problem& problem, float rate, const ScoreSink& sink) {
    const std::set seen(problem.pairs.begin(), problem.pairs.end());
    ByPart<RowMajorMatrix> weights;
    std::ranges::for_each(
        dark::kParts, [&](Part part) { weights[part].setZero(problem.training.cols(), problem.words[part].rows()); });
    ByPart<RowMajorMatrix> momenta = weights;
    const float offset = -std::log(static_cast<float>(seen.size()));
    for (int step = 0; step < 40; ++step) {
        const ByPart<RowMajorMatrix> logits{problem.training * weights.verb, problem.training * weights.noun};
        ByPart<RowMajorMatrix> errors{-problem.truth.verb, -problem.truth.noun};
        for (const auto& [verb, noun] : seen) {
            const Eigen::VectorXf chances =
                (1 + (-(logits.verb.col(verb.value()) + logits.noun.col(noun.value())).array() - offset).exp())
                    .inverse();
            errors.verb.col(verb.value()) += chances;
            errors.noun.col(noun.value()) += chances;
        }
        for (const Part part : dark::kParts) {
            // The step of the matrix between features and word vectors, as it shows in each word's weights.
            const RowMajorMatrix likeness = problem.words[part] * problem.words[part].transpose();
            momenta[part] = 0.8F * momenta[part] + problem.training.transpose() * (errors[part] * likeness);
            weights[part] -= rate / static_cast<float>(problem.training.rows()) * momenta[part];
        }
    }
    problem.report({problem.test * weights.verb, problem.test * weights.noun}, problem.everyPair(1),
                   problem.everyPair(0), sink);
}

void chance(const Trial& trial, const ScoreSink& sink) {
    std::mt19937 random(trial.training.actions.size());
    Matrix scores(trial.knowledge.words.verb.count, trial.knowledge.words.noun.count);
    for (std::int64_t row = 0; row < std::ssize(trial.test.actions); ++row) {
        std::ranges::generate(scores.values(), [&] { return std::generate_canonical<float, 24>(random); });
        sink(row, scores);
    }
}

/// With a sentence for each pair or for each word, and with or without the training pictures' mean taken off.
void imageText(const Trial& trial, bool byPairs, bool isCentred, const ScoreSink& sink) {
    ByPart<RowMajorMatrix> scores;
    for (const Part part : dark::kParts) {
        const Matrix& own = trial.test.sights[part].pictures;
        const Matrix pictures =
            isCentred ? dark::centred(own, dark::centreOf(trial.training.sights[part].pictures)) : own;
        const Matrix& texts = byPairs ? trial.pairCaptions : trial.knowledge.words[part].captions;
        const Matrix compared = isCentred ? dark::contrasted(texts) : texts;
        scores[part] = view(pictures) * view(compared).transpose();
    }
    Matrix table(trial.knowledge.words.verb.count, trial.knowledge.words.noun.count);
    for (std::int64_t row = 0; row < scores.verb.rows(); ++row) {
        for (std::int64_t cell = 0; float& score : table.values()) {
            score = scores.verb(row, byPairs ? cell : cell / table.columns()) +
                    scores.noun(row, byPairs ? cell : cell % table.columns());
            ++cell;
        }
        sink(row, table);
    }
}

} // namespace

std::vector<Baseline> baselines(dark::Networks& networks, bool hasImageText) {
    std::vector<Baseline> all{{"Chance", chance}};
    const auto add = [&](const char* name, auto* method, std::initializer_list<float> settings) {
        for (const float setting : settings) {
            for (const bool usesCaptions : {false, true}) {
                all.push_back(
                    {name, [&networks, method, setting, usesCaptions](const Trial& trial, const ScoreSink& sink) {
                         method(Problem(trial, usesCaptions, networks), setting, sink);
                     }});
            }
        }
    };
    add("Triplet", triplet, {10, 40});
    add("SES", semanticSpace, {0.1F, 0.5F, 2});
    add("DEM", deepEmbedding, {0.1F, 1, 5});
    add("ConSE", convexCombination, {3, 8, 20});
    for (int variant = 0; hasImageText && variant < 4; ++variant) {
        all.push_back({"The image–text score alone", [variant](const Trial& trial, const ScoreSink& sink) {
                           imageText(trial, variant / 2 == 1, variant % 2 == 1, sink);
                       }});
    }
    return all;
}

} // namespace warpline
