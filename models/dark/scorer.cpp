#include "models/dark/scorer.h"

#include "models/common/eigen_view.h"

namespace warpline::dark {
namespace {

float logSigmoid(float logit) {
    return std::min(logit, 0.0F) - std::log1p(std::exp(-std::abs(logit)));
}

} // namespace

Scorer::Scorer(Model model, const Knowledge& knowledge) : model_(std::move(model)), affordance_(knowledge.affordance) {
    ByPart<Matrix> keys;
    for (const Part part : kParts) {
        const Words& words = knowledge.words[part];
        captions_[part] = model_.captionsFor(part, words);
        keys[part] = affordance_.keysOf(part, evaluated(view(words.meanings).topRows(words.count)));
    }
    nounKeys_ = keys.noun;
    priors_ = affordances_ = Affordance::table(keys.verb, keys.noun);
    for (const Pair& pair : model_.seenPairs) {
        affordances_(pair.verb.value(), pair.noun.value()) = 1;
    }
    for (const auto& [pair, isPossible] : knowledge.verdicts) {
        affordances_(pair.verb.value(), pair.noun.value()) = isPossible ? 1 : 0;
    }
    for (std::int64_t verb = 0; verb < priors_.rows(); ++verb) {
        for (std::int64_t noun = 0; noun < priors_.columns(); ++noun) {
            const float own = affordances_(verb, noun);
            const float chance = own > 0 && knowledge.expected.contains({Node(verb), Node(noun)}) ? 1 : own;
            const float ofSeenWords = chance < 1 ? model_.novelty : 0;
            priors_(verb, noun) =
                chance == 0 ? -std::numeric_limits<float>::infinity() : model_.recipe.pairAffordance * std::log(chance);
            priors_(verb, noun) += model_.hasSeenWords({Node(verb), Node(noun)}) ? ofSeenWords : model_.unseenBias;
        }
    }
}

std::vector<float> Scorer::logChances(Part part, const Matrix& terms) const {
    std::vector<float> logits(terms.rows());
    for (std::int64_t word = 0; word < terms.rows(); ++word) {
        logits[word] = dot(terms.row(word), model_.branches[part].weights);
    }
    auto values = asArray(logits);
    if (model_.recipe.isMultiLabel) {
        values = values.unaryExpr(&logSigmoid);
    } else {
        values -= values.maxCoeff();
        values -= std::log(values.exp().sum());
    }
    return logits;
}

Matrix Scorer::visualAffordances(const Matrix& verbFeatures) const {
    if (model_.mapping.rows() == 0) {
        return {verbFeatures.rows(), nounKeys_.rows()};
    }
    const Matrix inputs = centred(verbFeatures, model_.branches.verb.classifier.centre);
    const auto mapping = view(model_.mapping);
    const Matrix verbs = withUnitRows(
        evaluated((view(inputs) * mapping.topRows(inputs.columns())).rowwise() + mapping.row(inputs.columns())));
    const Matrix chances = Affordance::table(affordance_.keysOf(Part::Verb, verbs), nounKeys_);
    return evaluated(model_.recipe.visualAffordance * view(chances).array().log().matrix());
}

void Scorer::weighSeenPairs(Matrix& pairs, std::span<const float> features) const {
    constexpr float kWeightOfLikeness = 6;
    const Classifier& actions = model_.actions;
    auto ofSeenWords = view(pairs)(model_.branches.verb.seen, model_.branches.noun.seen);
    const auto logTotal = [&] { return std::log(ofSeenWords.array().cast<double>().exp().sum() + 1e-300); };
    const double before = logTotal();
    for (std::int64_t action = 0; const auto& [verb, noun] : model_.seenPairs) {
        const float cosine = dot(features, actions.classes.row(action++));
        float& score = pairs(verb.value(), noun.value());
        if (model_.recipe.isMultiLabel) {
            score = priors_(verb.value(), noun.value()) + logSigmoid(actions.gain(0, 0) * cosine + actions.gain(0, 1));
        } else if (model_.recipe.favoursSeenPairs) {
            score += kWeightOfLikeness * cosine;
        }
    }
    // Likeness only shares out the chance that both words are seen ones.
    ofSeenWords.array() += model_.recipe.isMultiLabel ? 0.0F : static_cast<float>(before - logTotal());
}

void Scorer::score(const Sights& sights, const std::function<void(std::int64_t, const Scores&)>& use) const {
    const ByPart<std::vector<Matrix>> terms{model_.branches.verb.termsOf(sights.verb, captions_.verb),
                                            model_.branches.noun.termsOf(sights.noun, captions_.noun)};
    const Matrix visual = visualAffordances(sights.verb.features);
    const Classifier& actions = model_.actions;
    const Matrix joined = actions.isTrained() ? actions.extract(joinedFeatures(sights)) : Matrix();
    for (std::int64_t example = 0; example < visual.rows(); ++example) {
        Scores scores{{logChances(Part::Verb, terms.verb[example]), logChances(Part::Noun, terms.noun[example])},
                      priors_};
        for (std::int64_t verb = 0; verb < priors_.rows(); ++verb) {
            for (std::int64_t noun = 0; noun < priors_.columns(); ++noun) {
                scores.pairs(verb, noun) += scores.words.verb[verb] + scores.words.noun[noun] +
                                            (affordances_(verb, noun) < 1 ? visual(example, noun) : 0);
            }
        }
        if (actions.isTrained()) {
            weighSeenPairs(scores.pairs, joined.row(example));
        }
        use(example, scores);
    }
}

} // namespace warpline::dark
