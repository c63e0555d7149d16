#include "models/dark/trainer.h"

#include "models/common/eigen_view.h"
#include "models/common/parallel.h"
#include "models/dark/calibration.h"

#include <set>
#include <utility>

namespace warpline::dark {
namespace {

/// The classes that occur, and a table with 1 where an example has one.
template <class Class>
struct Occurrences {
    std::vector<Class> classes;
    Matrix table;

    Occurrences(const Examples& examples, const auto& classOf) {
        std::set<Class> all;
        for (const std::vector<Pair>& pairs : examples.actions) {
            std::ranges::transform(pairs, std::inserter(all, all.end()), classOf);
        }
        classes.assign(all.begin(), all.end());
        table = Matrix(std::ssize(examples.actions), std::ssize(classes));
        for (std::int64_t row = 0; row < table.rows(); ++row) {
            for (const Pair& pair : examples.actions[row]) {
                table(row, std::ranges::lower_bound(classes, classOf(pair)) - classes.begin()) = 1;
            }
        }
    }
};

Occurrences<std::int64_t> wordsIn(const Examples& examples, Part part) {
    return {examples, [part](const Pair& pair) { return pair[part].value(); }};
}

Classifier meansOfPairs(const Matrix& inputs, const Examples& examples, const std::vector<Pair>& pairs) {
    Matrix sums(std::ssize(pairs), inputs.columns());
    for (std::int64_t row = 0; row < inputs.rows(); ++row) {
        for (const Pair& pair : examples.actions[row]) {
            addScaled(sums.row(std::ranges::lower_bound(pairs, pair) - pairs.begin()), inputs.row(row), 1);
        }
    }
    return {{}, Matrix(inputs.columns(), 0), Matrix(0, inputs.columns()), withUnitRows(std::move(sums)), Matrix(1, 2)};
}

/// Good and Turing: the next example has a new pair about as often as one has had a pair of its own so far.
float noveltyOf(const std::map<Pair, float>& counts, std::size_t pairsOfSeenWords) {
    float examples = 0;
    float alone = 0;
    for (const auto& [pair, count] : counts) {
        examples += count;
        alone += count == 1 ? 1 : 0;
    }
    const float isNew = (alone + 1) / (examples + 2);
    const auto seen = static_cast<float>(counts.size());
    const float unmet = std::max(static_cast<float>(pairsOfSeenWords) - seen, 1.0F);
    return std::min(std::log(isNew / unmet * seen / (1 - isNew)), 0.0F);
}

} // namespace

Examples Examples::only(std::span<const std::int64_t> rows) const {
    Examples chosen{rowsOf(sights, rows)};
    for (const std::int64_t row : rows) {
        chosen.actions.push_back(actions[row]);
        chosen.groups.push_back(groups[row]);
    }
    return chosen;
}

void Trainer::expect(const Recipe& recipe, std::int64_t models) {
    stepsDone_ = 0;
    steps_ = models * ((recipe.isMultiLabel ? 3 : 2) * recipe.epochs + 2 * recipe.graphSteps);
}

StepObserver Trainer::observer(std::vector<double>* losses) const {
    return [this, losses](double loss) {
        if (!std::isfinite(loss)) {
            throw Diverged();
        }
        if (losses != nullptr) {
            losses->push_back(loss);
        }
        progress_(std::min(static_cast<double>(++stepsDone_) / static_cast<double>(steps_), 1.0));
    };
}

void Trainer::learnBranch(Model& model, Part part, const Examples& examples, std::vector<double>* losses) const {
    Branch& branch = model.branches[part];
    const Views& views = examples.sights[part];
    const Matrix centre = centreOf(views.features);
    Occurrences<std::int64_t> own = wordsIn(examples, part);
    const Exercise exercise{centred(views.features, centre), std::move(own.table),
                            wordsIn(examples, otherThan(part)).table};
    branch.classifier = networks_.classify(exercise, model.recipe, observer(losses));
    branch.classifier.centre = centre;
    branch.pictureCentre = centreOf(views.pictures);
    if (views.pictures.columns() > 0) {
        // With few pictures, less is made of how they differ.
        const float count = static_cast<float>(views.pictures.rows()) + 50;
        branch.pictureAxes = networks_.mainAxes(centred(views.pictures, branch.pictureCentre), kPictureAxes);
        view(branch.pictureAxes) /= std::sqrt(count);
    }
    branch.seen = own.classes;
    const Eigen::RowVectorXf logCounts = view(exercise.targets).colwise().sum().array().log();
    branch.familiarity = evaluated((logCounts.array() - logCounts.mean()).matrix());
    const Matrix learned =
        std::exchange(branch.classifier.classes, Matrix(knowledge_.words[part].count, centre.columns()));
    view(branch.classifier.classes)(branch.seen, Eigen::all) = view(learned);
    predictBranch(model, part);

    if (part == Part::Verb && model.recipe.visualAffordance > 0) {
        const Matrix seenMeanings = warpline::rowsOf(knowledge_.words.verb.meanings, branch.seen);
        const Matrix meanings = withUnitRows(evaluated(view(exercise.targets) * view(seenMeanings)));
        const Eigen::RowVectorXf mean = view(meanings).colwise().mean();
        const Matrix slopes = networks_.regress(exercise.inputs, evaluated(view(meanings).rowwise() - mean));
        model.mapping = Matrix(slopes.rows() + 1, slopes.columns());
        view(model.mapping).topRows(slopes.rows()) = view(slopes);
        view(model.mapping).row(slopes.rows()) = mean;
    }
}

void Trainer::predictBranch(Model& model, Part part) const {
    Branch& branch = model.branches[part];
    const Words& words = knowledge_.words[part];
    if (std::ssize(branch.seen) < words.count) {
        const Matrix learned = warpline::rowsOf(branch.classifier.classes, branch.seen);
        branch.classifier.classes =
            networks_.propagate(words, model.recipe.propagation[part], branch.seen, learned, model.recipe, observer());
        view(branch.classifier.classes)(branch.seen, Eigen::all) = view(learned);
    }
}

void Trainer::learnPairs(Model& model, const Examples& examples) const {
    std::map<Pair, float> counts;
    for (const std::vector<Pair>& pairs : examples.actions) {
        std::ranges::for_each(pairs, [&](const Pair& pair) { ++counts[pair]; });
    }
    model.seenPairs.clear();
    std::ranges::for_each(counts, [&](const auto& entry) { model.seenPairs.push_back(entry.first); });
    const std::size_t pairsOfSeenWords = model.branches.verb.seen.size() * model.branches.noun.seen.size();
    model.novelty = model.recipe.favoursSeenPairs ? noveltyOf(counts, pairsOfSeenWords) : 0;
    const Matrix features = joinedFeatures(examples.sights);
    const Matrix centre = centreOf(features);
    const Matrix inputs = centred(features, centre);
    if (model.recipe.isMultiLabel) {
        Matrix noSecret(features.rows(), 1);
        view(noSecret).setOnes();
        model.actions = networks_.classify({inputs, Occurrences<Pair>(examples, std::identity()).table, noSecret},
                                           model.recipe, observer());
    } else {
        model.actions = meansOfPairs(inputs, examples, model.seenPairs);
    }
    model.actions.centre = centre;
}

Model Trainer::retrain(const Examples& examples, const Model& like) {
    expect(like.recipe, 1);
    Model model = like;
    parallelFor(kParts.size(), [&](std::size_t part) { learnBranch(model, kParts.at(part), examples, nullptr); });
    learnPairs(model, examples);
    return model;
}

void Trainer::predictUnseen(Model& model) {
    stepsDone_ = 0;
    steps_ = std::int64_t{2} * model.recipe.graphSteps;
    parallelFor(kParts.size(), [&](std::size_t part) { predictBranch(model, kParts.at(part)); });
}

Model Trainer::train(const Examples& examples, const Recipe& recipe) {
    Model model{recipe};
    for (const Part part : kParts) {
        // With few examples, a predicted classifier is only a copy of a neighbour's, and fires on that neighbour.
        constexpr float kExamplesWorthHalf = 120;
        const float worth = std::pow(static_cast<float>(examples.actions.size()) / kExamplesWorthHalf, 2.0F);
        const bool hasCaptions = recipe.usesCaptions && examples.sights[part].pictures.columns() > 0;
        model.branches[part].weights[UnseenCosine] = 11 * (hasCaptions ? worth / (1 + worth) : 1);
        // A classifier among very few words has little to tell apart, so its cosines understate how well they fit.
        const auto words = static_cast<float>(wordsIn(examples, part).classes.size());
        model.branches[part].weights[UnseenOffset] = -3 / words;
    }
    std::vector<Rehearsal> rehearsals = rehearsalsOf(examples, model);
    expect(recipe, 1 + std::ssize(rehearsals));
    losses_ = {};
    parallelFor((1 + rehearsals.size()) * kParts.size(), [&](std::size_t task) {
        const Part part = kParts.at(task % kParts.size());
        if (task < kParts.size()) {
            learnBranch(model, part, examples, &losses_[part]);
        } else {
            Rehearsal& rehearsal = rehearsals[task / kParts.size() - 1];
            learnBranch(rehearsal.model, part, rehearsal.shown, nullptr);
        }
    });
    learnPairs(model, examples);
    parallelFor(rehearsals.size(),
                [&](std::size_t index) { learnPairs(rehearsals[index].model, rehearsals[index].shown); });
    calibrate(model, rehearsals, knowledge_);
    return model;
}

} // namespace warpline::dark
