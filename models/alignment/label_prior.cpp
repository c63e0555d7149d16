#include "models/alignment/label_prior.h"

#include "models/alignment/classes.h"
#include "models/common/eigen_view.h"

#include <Eigen/SparseCholesky>

#include <map>

namespace warpline::alignment {
namespace {

// Against a tick's variance of about one, so a class needs some 30 ticks to outweigh the prior.
constexpr double kMeanVariance = 0.03;

double varianceOf(double part, Sharing sharing) {
    return kMeanVariance * part / (sharing.verb + sharing.noun + sharing.own);
}

} // namespace

LabelPrior::LabelPrior(std::span<const LabelWords> labels, Sharing sharing, double phaseShare)
    : ownVariance_(varianceOf(sharing.own * phaseShare, sharing)) {
    const auto addFactor = [&](double part) {
        factorVariances_.push_back(varianceOf(part, sharing));
        return static_cast<std::int32_t>(factorVariances_.size() - 1);
    };
    const auto shared = [&](auto& known, auto word, double part) {
        return known.contains(word) ? known[word] : known[word] = addFactor(part);
    };
    std::map<std::pair<std::int32_t, std::int64_t>, std::int32_t> verbPhases;
    std::map<std::int32_t, std::int32_t> verbs;
    std::map<std::int32_t, std::int32_t> nouns;
    const double lasting = 1 - phaseShare;

    factorsOfClass_.push_back({addFactor(sharing.verb * lasting), addFactor(sharing.verb * phaseShare),
                               addFactor(sharing.noun), addFactor(sharing.own * lasting)});
    for (const LabelWords& label : labels) {
        const std::int32_t verb = shared(verbs, label.verb, sharing.verb * lasting);
        const std::int32_t noun = label.noun ? shared(nouns, *label.noun, sharing.noun) : addFactor(sharing.noun);
        const std::int32_t own = addFactor(sharing.own * lasting);
        for (std::int64_t phase = 0; phase < kPhases; ++phase) {
            factorsOfClass_.push_back(
                {verb, shared(verbPhases, std::pair(label.verb, phase), sharing.verb * phaseShare), noun, own});
        }
    }
}

// Each class's own part is eliminated by hand. What remains couples only verbs and nouns that occur together, so the
// system is sparse and the work grows gently with the vocabulary.
Matrix LabelPrior::classMeans(std::span<const float> counts, const Matrix& sums) const {
    const auto factors = std::ssize(factorVariances_);
    const auto damping = [&](std::int64_t c) { return 1 / (1 + counts[c] * ownVariance_); };

    std::vector<Eigen::Triplet<double>> entries;
    entries.reserve(factors + 16 * sums.rows());
    for (std::int32_t factor = 0; factor < factors; ++factor) {
        entries.emplace_back(factor, factor, 1 / factorVariances_[factor]);
    }
    Eigen::MatrixXd evidence = Eigen::MatrixXd::Zero(factors, sums.columns());
    for (std::int64_t c = 0; c < sums.rows(); ++c) {
        for (const std::int32_t factor : factorsOfClass_[c]) {
            evidence.row(factor) += damping(c) * view(sums).row(c).cast<double>();
            for (const std::int32_t other : factorsOfClass_[c]) {
                entries.emplace_back(factor, other, counts[c] * damping(c));
            }
        }
    }
    Eigen::SparseMatrix<double> precision(factors, factors);
    precision.setFromTriplets(entries.begin(), entries.end());
    const Eigen::MatrixXd factorMeans = Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>>(precision).solve(evidence);

    Matrix means(sums.rows(), sums.columns());
    for (std::int64_t c = 0; c < sums.rows(); ++c) {
        const auto [verb, phase, noun, own] = factorsOfClass_[c];
        const auto borrowed =
            factorMeans.row(verb) + factorMeans.row(phase) + factorMeans.row(noun) + factorMeans.row(own);
        view(means).row(c) = (damping(c) * (borrowed + ownVariance_ * view(sums).row(c).cast<double>())).cast<float>();
    }
    return means;
}

} // namespace warpline::alignment
