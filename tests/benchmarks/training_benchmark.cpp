// The D³TW paper's tables: alignment, segmentation, ablations, and the curve over the share of labelled frames.
// Usage: training_benchmark [FOLDER[,FPS]...]

#include "benchmarks/data_set.h"
#include "benchmarks/timing.h"
#include "core/annotation/step_changes.h"
#include "core/editing/draft.h"
#include "core/use_cases/segment.h"
#include "core/use_cases/train.h"
#include "models/common/parallel.h"

#include <QCoreApplication>

#include <iostream>
#include <print>
#include <random>

namespace {

using namespace warpline;

constexpr int kSeeds = 3;

struct Variant {
    QString name;
    d3tw::Recipe recipe;
    double labelledShare = 0;
};

/// Given the transcript, choosing among known ones, and decoding freely.
using Results = std::array<metrics::Scores, 3>;

QString meanAndSpread(const auto& runs, const auto& figureOf) {
    double sum = 0;
    double squares = 0;
    for (const auto& run : runs) {
        sum += figureOf(run);
        squares += std::pow(figureOf(run), 2);
    }
    const auto count = static_cast<double>(std::size(runs));
    const double spread = std::sqrt(std::max(0.0, squares - sum * sum / count) / (count - 1));
    return u" %1 ± %2 |"_s.arg(sum / count, 0, 'f', 1).arg(spread, 0, 'f', 1);
}

TrainingResult train(Study& study, const d3tw::Recipe& recipe, bool aligns) {
    TrainingResult result =
        trainProject(study.store(), {{.features = FeatureChoice::MotionAndAppearance}, recipe, false, aligns}, Job());
    if (result.versions.isEmpty() || !result.noAppearance.isEmpty()) {
        throw Failure(result.report.failures.value(0, result.noAppearance));
    }
    return result;
}

/// As a person would use it: all videos have transcripts, and all are aligned.
void trainOnWholeProject(const DataSet& set) {
    struct Run {
        double before;
        double after;
        double seconds;
        double trellisPercent;
    };
    std::vector<Run> runs;
    for (int seed = 1; seed <= kSeeds; ++seed) {
        Study study(set);
        study.align();
        const double before = study.score().accuracy;
        TrainingResult result;
        const double milliseconds = millisecondsOf([&] { result = train(study, {.seed = seed}, true); });
        runs.push_back(
            {before, study.score().accuracy, milliseconds / 1000, 100 * result.inTrellis / result.inLessons});
    }
    QString row = u"| %1 | %2 |"_s.arg(set.name()).arg(runs.front().before, 0, 'f', 1);
    for (const auto figure : {&Run::after, &Run::seconds, &Run::trellisPercent}) {
        row += meanAndSpread(runs, std::mem_fn(figure));
    }
    std::println("{}", qUtf8Printable(row));
    std::fflush(stdout);
}

/// Sets the test videos aside, and labels a random share of the others' frames.
void prepare(Study& study, double labelledShare, int seed) {
    const QSet<VideoId> tests = study.testVideos();
    std::mt19937 random(seed);
    std::bernoulli_distribution isLabelled(labelledShare);
    Edit edit(u"Split"_s);
    for (const Project project = study.store().snapshot(); const auto& [video, tiers] : project.videos) {
        Video marked = video;
        marked.isTest = tests.contains(video.id);
        edit.replace(video, marked);
        QList<Step> steps = tiers.first().steps;
        for (qsizetype step = 0; step < steps.size() && !marked.isTest; ++step) {
            const FrameRange truth = study.truthOf(video.id)[step];
            for (Frame frame = truth.start; frame < truth.end; ++frame) {
                if (isLabelled(random)) {
                    coverFrame(steps[step], frame);
                }
            }
        }
        setSteps(edit, tiers.first(), steps);
    }
    study.store().history().commit(edit);
}

Results test(Study& study, const Ensemble& ensemble, const d3tw::Segmenter& segmenter) {
    std::array<std::vector<metrics::Comparison>, 3> comparisons;
    const QList<LabelId> ids = ensemble.model.labelIds();
    for (const Project project = study.store().snapshot(); const auto& [video, tiers] : project.videos) {
        if (!video.isTest) {
            continue;
        }
        const Annotation& annotation = tiers.first();
        const alignment::Placer placer =
            ensemble.placerOf({project, {video, annotation.tier}, study.store().indexOf(video)}, annotation.tier.id);
        QList<LabelId> labels;
        std::ranges::transform(annotation.steps, std::back_inserter(labels), &Step::label);
        comparisons[0].push_back(
            study.compare(video.id, labels,
                          placer.place(ensemble.model.transcriptOf(annotation.steps, video), video.allFrames()).steps));
        for (std::size_t task = 1; const d3tw::Search search : {d3tw::Search::Known, d3tw::Search::Free}) {
            const auto steps = segmenter.transcribe(placer, meanStepOf(video, placer, ensemble.model.tick), search);
            labels.clear();
            std::ranges::transform(steps, std::back_inserter(labels),
                                   [&](const alignment::Step& step) { return ids[step.label.value()]; });
            comparisons.at(task++).push_back(
                study.compare(video.id, labels, placer.place({steps}, video.allFrames()).steps));
        }
    }
    Results results;
    std::ranges::transform(comparisons, results.begin(),
                           [](const auto& videos) { return metrics::score(videos, LabelIndex(0)); });
    return results;
}

/// With the network, and with its aligner alone.
std::pair<Results, Results> trainAndTest(const DataSet& set, Variant variant, int seed) {
    Study study(set);
    prepare(study, variant.labelledShare, seed);
    variant.recipe.seed = seed;
    const VersionNumber number = train(study, variant.recipe, false).versions.first().number;
    const Project project = study.store().snapshot();
    const Ensemble ensemble = Ensemble::around(Adviser::load(study.store(), project, number), project);
    const d3tw::Segmenter segmenter(ensemble.adviser->version().transcripts, ensemble.model.labels.size());
    return {test(study, ensemble, segmenter), test(study, {ensemble.model}, segmenter)};
}

void print(const DataSet& set, const QString& method, std::span<const Results> runs, bool decodesFreely) {
    using metrics::Scores;
    QString row = u"| %1 | %2 |"_s.arg(set.name(), method);
    const auto add = [&](std::size_t task, const auto& figureOf) {
        row += meanAndSpread(runs, [&](const Results& run) { return figureOf(run[task]); });
    };
    const auto f1 = [](const Scores& scores) { return scores.f1.back(); };
    add(0, std::mem_fn(&Scores::accuracy));
    add(0, std::mem_fn(&Scores::intersectionOverDetection));
    add(0, f1);
    const std::size_t task = decodesFreely ? 2 : 1;
    for (const auto figure :
         {&Scores::accuracy, &Scores::unitAccuracy, &Scores::intersectionOverDetection, &Scores::edit}) {
        add(task, std::mem_fn(figure));
    }
    add(task, f1);
    std::println("{}", qUtf8Printable(row));
    std::fflush(stdout);
}

QList<Variant> variants() {
    d3tw::Recipe paper = d3tw::paperRecipe();
    paper.crossFits = false;
    QList<Variant> all;
    for (const auto& [name, recipe] : {std::pair(u"default"_s, d3tw::Recipe()), std::pair(u"paper"_s, paper)}) {
        all << Variant{name, recipe} << Variant{name + u", no discrimination"_s, withoutDiscrimination(recipe)}
            << Variant{name + u", no relaxation"_s, withoutRelaxation(recipe)};
        for (const double percent : {0.5, 5.0}) {
            all << Variant{u"%1, %2% labelled"_s.arg(name).arg(percent), recipe, percent / 100};
        }
    }
    return all;
}

void testOnSplit(const DataSet& set) {
    const QList<Variant> all = variants();
    std::vector<Results> trained(all.size() * kSeeds);
    std::vector<Results> alone(trained.size());
    parallelFor(trained.size(), [&](std::size_t run) {
        std::tie(trained[run], alone[run]) =
            trainAndTest(set, all[static_cast<qsizetype>(run / kSeeds)], 1 + static_cast<int>(run % kSeeds));
    });
    print(set, u"closed-form aligner"_s, std::span(alone).first(kSeeds), true);
    print(set, u"default, known orders"_s, std::span(trained).first(kSeeds), false);
    for (std::size_t first = 0; const Variant& variant : all) {
        print(set, variant.name, std::span(trained).subspan(std::exchange(first, first + kSeeds), kSeeds),
              variant.recipe.buildsOnAligner);
    }
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    QList<DataSet> sets = dataSetsFrom(argc, argv);
    sets.removeIf([](const DataSet& set) { return set.features == FeatureChoice::Motion; });
    std::println(
        "| Set | Closed-form aligner | After training | Training, s | In the trellis, % |\n|---|---|---|---|---|");
    std::ranges::for_each(sets, trainOnWholeProject);
    std::println(
        "\n| Set | Method | Alignment: accuracy | IoD | F1@50 | Segmentation: accuracy | Unit accuracy | IoD | "
        "Edit | F1@50 |\n"
        "|---|---|---|---|---|---|---|---|---|---|");
    std::ranges::for_each(sets, testOnSplit);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
