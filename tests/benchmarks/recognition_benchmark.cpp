// The DARK paper's tables: baselines and ablations, with a quarter of the verbs and of the nouns unseen.
// Usage: recognition_benchmark [--develop] [--only TEXT] [--stills FOLDER] [--videos FOLDER] [--epic LABELS FEATURES]
// With --develop, the test part is put away and other draws rotate through the rest. Choose settings only that way.

#include "benchmarks/action_set.h"
#include "benchmarks/baselines.h"
#include "core/annotation/apply_edit.h"
#include "core/editing/fact_edits.h"
#include "core/knowledge/librarian.h"
#include "models/metrics/recognition.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <iostream>
#include <random>

namespace {

using namespace warpline;
using dark::Recipe;
using metrics::Standing;

QString sharedFolder(const QString& name) {
    return qEnvironmentVariable("WARPLINE_SHARED", u"../shared"_s) + u"/data/"_s + name;
}

/// What one method has scored on one draw of unseen words.
class Tally {
public:
    explicit Tally(const ActionSet& set) : nouns_(set.glossary.keys(dark::Part::Noun).size()) {
        for (const std::vector<dark::Pair>& actions : set.examples.actions) {
            std::ranges::for_each(actions, [this](dark::Pair pair) { occurring_[cellOf(pair)]; });
        }
    }

    ScoreSink sinkFor(const Trial& trial) {
        dark::ByPart<std::set<std::int64_t>> seen;
        for (const std::vector<dark::Pair>& actions : trial.training.actions) {
            seen.verb.insert(actions.front().verb.value());
            seen.noun.insert(actions.front().noun.value());
        }
        std::vector<Standing> all;
        std::vector<Standing> open;
        for (std::int64_t cell = 0; cell < trial.knowledge.words.verb.count * nouns_; ++cell) {
            all.push_back(seen.verb.contains(cell / nouns_) && seen.noun.contains(cell % nouns_) ? Standing::Seen
                                                                                                 : Standing::Unseen);
            open.push_back(occurring_.contains(cell) ? all.back() : Standing::Excluded);
        }
        return [this, &trial, all, open](std::int64_t row, const Matrix& scores) {
            const std::int64_t truth = cellOf(trial.test.actions[row].front());
            for (std::size_t top = 0; top < open_.size(); ++top) {
                open_[top].add(scores.values(), open, truth);
                macroOpen_[top].add(scores.values(), all, truth);
            }
            for (auto& [cell, ranking] : occurring_) {
                ranking.scores.push_back(scores.values()[cell]);
                ranking.isRight.push_back(cell == truth);
                ranking.isUnseen |= all[cell] == Standing::Unseen;
            }
        };
    }

    static constexpr const char* kHeadings =
        "Macro-open AUC, top 1 | 2 | 3 | Open AUC, top 1 | 2 | 3 | Closed, top 1 | 2 | 3 | "
        "mAP | mAP, unseen | Seen right | Unseen right";

    std::vector<double> figures() const {
        std::vector<double> all;
        std::ranges::transform(macroOpen_, std::back_inserter(all), &metrics::SeenUnseenCurve::area);
        std::ranges::transform(open_, std::back_inserter(all), &metrics::SeenUnseenCurve::area);
        std::ranges::transform(open_, std::back_inserter(all), [](const auto& curve) { return curve.at(1e30).unseen; });
        all.insert(all.end(),
                   {meanPrecision(false), meanPrecision(true), macroOpen_[0].at(0).seen, macroOpen_[0].at(0).unseen});
        return all;
    }

private:
    struct Ranking {
        std::vector<float> scores;
        std::vector<bool> isRight;
        bool isUnseen = false;
    };

    std::int64_t cellOf(dark::Pair pair) const { return pair.verb.value() * nouns_ + pair.noun.value(); }

    double meanPrecision(bool ofUnseen) const {
        std::vector<double> each;
        for (const auto& [cell, ranking] : occurring_) {
            if ((ranking.isUnseen || !ofUnseen) && std::ranges::contains(ranking.isRight, true)) {
                each.push_back(metrics::averagePrecision(ranking.scores, ranking.isRight));
            }
        }
        return std::reduce(each.begin(), each.end()) / static_cast<double>(each.size());
    }

    using Curves = std::array<metrics::SeenUnseenCurve, 3>;

    std::int64_t nouns_;
    std::map<std::int64_t, Ranking> occurring_;
    Curves open_{metrics::SeenUnseenCurve(1), metrics::SeenUnseenCurve(2), metrics::SeenUnseenCurve(3)};
    Curves macroOpen_ = open_;
};

struct Variant {
    std::string name;
    Recipe recipe;
    bool hasVerbNet = false;
    bool hasCaptions = false;
    bool learnsPairs = true;
};

std::vector<Variant> variants() {
    using enum dark::Propagation;
    using enum dark::VerbGraph;
    return {{"**Default**", {}},
            {"The paper's recipe", dark::paperRecipe(), true, true},
            {"Multi-label", {.isMultiLabel = true}},
            {"No image–text score", {.usesCaptions = false}},
            {"No masks or crops", {.masksAndCrops = false}},

            {"With the adversary", {.adversary = 1}},
            {"No links", {.propagation = {None, None}}},
            {"Both one-way", {.propagation = {OneWay, OneWay}}},
            {"Both two-way", {.propagation = {TwoWay, TwoWay}}},
            {"Verbs by WordNet distance", {.verbGraph = WordNetDistance}},
            {"Verbs by VerbNet groups", {.verbGraph = VerbNetGroups}, true},
            {"Verbs by VerbNet tree", {.verbGraph = VerbNetTree}, true},
            {"No affordance", {.pairAffordance = 0}},
            {"Visual affordance alone", {.pairAffordance = 0, .visualAffordance = 1}},
            {"With visual affordance as well", {.visualAffordance = 1}},
            {"Affordance not learned from the project", {}, false, false, false},
            {"Affordance with captions", {}, false, true},
            {"Seen pairs not favoured", {.favoursSeenPairs = false}}};
}

class Contest {
public:
    Contest(ActionSet set, bool isDevelopment) : set_(std::move(set)), isDevelopment_(isDevelopment) {}

    void run(const QString& only) {
        const auto isWanted = [&](const std::string& name) {
            return QString::fromStdString(name).contains(QRegularExpression(only));
        };
        std::cout << "| " << set_.name.toStdString() << " | " << Tally::kHeadings << " |\n|"
                  << QByteArray("---|").repeated(14).constData() << '\n';
        std::vector<std::pair<std::string, std::vector<Draw>>> best;
        for (const Baseline& baseline : baselines(*networks_, !set_.sights.isEmpty())) {
            if (!isWanted(baseline.name)) {
                continue;
            }
            const std::vector<Draw> draws = measure({}, true, baseline.run);
            if (best.empty() || best.back().first != baseline.name) {
                best.emplace_back(baseline.name, draws);
            } else if (meanOf(draws, 0) > meanOf(best.back().second, 0)) {
                best.back().second = draws;
            }
        }
        std::ranges::for_each(best, [](const auto& row) { print(row.first, row.second); });
        for (const Variant& variant : variants()) {
            if (isWanted(variant.name)) {
                print(variant.name, measure(variant, false, [&](const Trial& trial, const ScoreSink& sink) {
                          recognise(variant.recipe, trial, sink);
                      }));
            }
        }
        std::cout << '\n';
    }

private:
    using Draw = std::vector<double>;

    void recognise(const Recipe& recipe, Trial trial, const ScoreSink& sink) const {
        for (const dark::Part part : dark::kParts) {
            if (set_.sights.isEmpty()) { // the features are not in the captions' space
                trial.knowledge.words[part].captions = Matrix(trial.knowledge.words[part].count, 0);
            }
        }
        const dark::Model model =
            dark::Trainer(trial.knowledge, *networks_, [](double) {}).train(trial.training, recipe);
        dark::Scorer(model, trial.knowledge)
            .score(trial.test.sights, [&](std::int64_t row, const dark::Scores& scores) { sink(row, scores.pairs); });
    }

    dark::ByPart<std::set<dark::Node>> unseenIn(int draw) const {
        std::mt19937 random(draw + (isDevelopment_ ? 1000 : 0));
        dark::ByPart<std::set<dark::Node>> unseen;
        for (const dark::Part part : dark::kParts) {
            for (const std::size_t words = set_.glossary.keys(part).size(); unseen[part].size() < (words + 2) / 4;) {
                unseen[part].emplace(random() % words);
            }
        }
        return unseen;
    }

    /// For each fold, the groups that it tests.
    std::vector<std::set<std::size_t>> foldsOf(int draw) const {
        std::vector<std::set<std::size_t>> folds;
        for (const std::size_t group : std::set(set_.examples.groups.begin(), set_.examples.groups.end())) {
            const bool hasTurn = !isDevelopment_ || set_.leavesOneOut || (group / 3 + draw) % 3 == 0;
            if (set_.isTest(group) != isDevelopment_ && hasTurn) {
                (folds.empty() || set_.leavesOneOut ? folds.emplace_back() : folds.back()).insert(group);
            }
        }
        return folds;
    }

    Trial trialOf(const Variant& variant, int draw, const std::set<std::size_t>& tested) const {
        const dark::Examples examples = set_.examplesFor(variant.recipe);
        const dark::ByPart<std::set<dark::Node>> unseen = unseenIn(draw);
        Glossary glossary = set_.glossary;
        std::vector<std::int64_t> training;
        std::vector<std::int64_t> test;
        for (std::int64_t row = 0; row < std::ssize(examples.actions); ++row) {
            const std::size_t group = examples.groups[row];
            const dark::Pair pair = examples.actions[row].front();
            if (tested.contains(group)) {
                test.push_back(row);
            } else if (!(isDevelopment_ && set_.isTest(group)) && !unseen.verb.contains(pair.verb) &&
                       !unseen.noun.contains(pair.noun)) {
                training.push_back(row);
                if (variant.learnsPairs) {
                    glossary.confirmed.insert(pair);
                }
            }
        }
        Project project;
        applyEdit(project,
                  stateSource(project, FactKind::VerbNet,
                              variant.hasVerbNet ? sharedFolder(u"language/verbnet/verbnet3.zip"_s) : QString()));
        applyEdit(project,
                  stateSource(project, FactKind::Captions,
                              variant.hasCaptions ? sharedFolder(u"language/youcook2/captions.txt"_s) : QString()));
        ComputingNotes notes;
        const Job job;
        Trial trial{examples.only(training), examples.only(test),
                    Librarian(project, DeviceChoice::Automatic, job, notes).knowledge(glossary, variant.recipe)};
        std::ranges::for_each(notes.report.warnings,
                              [](const QString& warning) { std::cerr << warning.toStdString() << '\n'; });
        return trial;
    }

    Matrix pairCaptions() const {
        QStringList sentences;
        for (const QString& verb : set_.sights.isEmpty() ? QStringList() : set_.glossary.keys(dark::Part::Verb)) {
            for (const QString& noun : set_.glossary.keys(dark::Part::Noun)) {
                sentences << u"a photo of hands that %1 the %2"_s.arg(verb, noun);
            }
        }
        return TextVectors(encoders::TextModel::Siglip, DeviceChoice::Automatic).of(sentences, Job());
    }

    std::vector<Draw> measure(const Variant& variant, bool isBaseline,
                              const std::function<void(const Trial&, const ScoreSink&)>& method) {
        std::vector<Draw> draws;
        for (int draw = 0; draw < (isDevelopment_ ? 9 : 5); ++draw) {
            Tally tally(set_);
            for (const std::set<std::size_t>& fold : foldsOf(draw)) {
                if (isBaseline && !baselineTrials_.contains({draw, fold})) {
                    baselineTrials_.emplace(std::pair(draw, fold), trialOf(variant, draw, fold))
                        .first->second.pairCaptions = pairCaptions();
                }
                const Trial trial = isBaseline ? baselineTrials_.at({draw, fold}) : trialOf(variant, draw, fold);
                method(trial, tally.sinkFor(trial));
            }
            draws.push_back(tally.figures());
        }
        return draws;
    }

    static double meanOf(const std::vector<Draw>& draws, std::size_t column, double power = 1) {
        double sum = 0;
        std::ranges::for_each(draws, [&](const Draw& draw) { sum += std::pow(100 * draw[column], power); });
        return sum / static_cast<double>(draws.size());
    }

    static void print(const std::string& name, const std::vector<Draw>& draws) {
        std::cout << "| " << name;
        for (std::size_t column = 0; column < draws.front().size(); ++column) {
            const double mean = meanOf(draws, column);
            const int digits = column == 0 ? 2 : 1;
            std::cout << u" | %1 ± %2"_s.arg(mean, 0, 'f', digits)
                             .arg(std::sqrt(std::max(meanOf(draws, column, 2) - mean * mean, 0.0)), 0, 'f', digits)
                             .toStdString();
        }
        std::cout << " |\n" << std::flush;
    }

    ActionSet set_;
    bool isDevelopment_;
    std::unique_ptr<dark::Networks> networks_ = dark::loadNetworks(DeviceChoice::Automatic);
    std::map<std::pair<int, std::set<std::size_t>>, Trial> baselineTrials_;
};

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    QStringList arguments = QCoreApplication::arguments();
    if (arguments.filter(QRegularExpression(u"^--(stills|videos|epic)$"_s)).isEmpty()) {
        arguments << u"--stills"_s << sharedFolder(u"egtea-stills"_s) << u"--videos"_s << sharedFolder(u"gtea-video"_s);
    }
    const auto after = [&](const QString& option, qsizetype count = 1) {
        return arguments.contains(option) ? arguments.value(arguments.indexOf(option) + count) : QString();
    };
    const std::map<QString, std::function<ActionSet(const QString&)>> readers{
        {u"--stills"_s, stillsIn}, {u"--videos"_s, segmentsIn}, {u"--epic"_s, [&](const QString& labels) {
                                                                     return epicIn(labels, after(u"--epic"_s, 2));
                                                                 }}};
    for (const auto& [option, read] : readers) {
        if (QFileInfo::exists(after(option))) {
            Contest(read(after(option)), arguments.contains(u"--develop"_s)).run(after(u"--only"_s));
        } else if (arguments.contains(option)) {
            std::cout << "Skipped " << after(option).toStdString() << ": it is not there.\n";
        }
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
