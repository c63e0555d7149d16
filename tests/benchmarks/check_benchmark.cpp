// Makes one step in twenty wrong, one kind at a time, and counts how many the most suspect tenth of check holds.
// Usage: check_benchmark [FOLDER[,FPS|,motion]...]

#include "benchmarks/data_set.h"
#include "core/annotation/step_changes.h"
#include "core/use_cases/check.h"

#include <QCoreApplication>

#include <iostream>
#include <print>
#include <random>

namespace {

using namespace warpline;
using Kind = Suspicion::Kind;

constexpr int kSeeds = 3;

/// A fault counts as found at these steps of the spoilt transcript.
struct Planted {
    VideoId video;
    QList<StepIndex> steps;
};

Step freshStep(LabelId label) {
    return {.id = StepId::create(), .label = label};
}

QList<Planted> spoil(Study& study, Kind kind, std::mt19937& random) {
    const Project project = study.store().snapshot();
    QList<Planted> planted;
    Edit edit(u"Spoil"_s);
    for (const auto& [video, tiers] : project.videos) {
        QList<Step> steps = tiers.first().steps;
        for (qsizetype at = 0; at < steps.size(); ++at) {
            const LabelId other = project.labels[static_cast<qsizetype>(random() % project.labels.size())].id;
            const bool canSwap = at + 1 < steps.size() && steps[at].label != steps[at + 1].label;
            if (random() % 20 != 0 || other == steps[at].label || (kind == Kind::Swapped && !canSwap) ||
                steps.size() < 2) {
                continue;
            }
            const StepIndex index(at);
            planted.append({video.id, kind == Kind::Swapped ? QList{index, index + 1} : QList{index}});
            if (kind == Kind::WrongLabel) {
                steps[at].label = other;
            } else if (kind == Kind::Missing) {
                steps.removeAt(at);
                planted.last().steps << index - 1;
            } else if (kind == Kind::Extra) {
                steps.insert(at, freshStep(other));
            } else {
                std::swap(steps[at].label, steps[at + 1].label);
            }
            ++at;
        }
        setSteps(edit, tiers.first(), steps);
    }
    study.store().history().commit(edit);
    return planted;
}

void measureSteps(const DataSet& set, Kind kind) {
    double faults = 0;
    double found = 0;
    double flagged = 0;
    double accuracy = 0;
    for (int seed = 0; seed < kSeeds; ++seed) {
        Study study(set);
        std::mt19937 random(seed);
        const QList<Planted> planted = spoil(study, kind, random);
        study.align();
        accuracy += study.score().accuracy / kSeeds;
        const QList<Suspicion> all = checkTranscripts(study.store(), {}, Job()).suspicions;
        const QList<Suspicion> tenth = all.first(all.size() / 10);
        for (const Planted& fault : planted) {
            const auto isThere = [&](const Suspicion& each) {
                return each.video == fault.video && fault.steps.contains(each.step);
            };
            const auto first = std::ranges::find_if(tenth, isThere);
            ++faults;
            found += first != tenth.end() ? 1 : 0;
            flagged += first != tenth.end() && first->kind == kind && first->isLikely() ? 1 : 0;
        }
    }
    std::print(" {:.0f} ({:.0f}), {:.1f} |", 100 * found / faults, 100 * flagged / faults, accuracy);
    std::fflush(stdout);
}

/// Swaps the transcripts of two videos at a time.
void measureWholeTranscripts(const DataSet& set) {
    qsizetype found = 0;
    for (int seed = 0; seed < kSeeds; ++seed) {
        Study study(set);
        QList<AnnotatedVideo> videos = study.store().snapshot().videos;
        std::ranges::shuffle(videos, std::mt19937(seed));
        Edit edit(u"Spoil"_s);
        for (const int own : {0, 1}) {
            QList<Step> steps;
            std::ranges::transform(videos[1 - own].tiers.first().steps, std::back_inserter(steps), freshStep,
                                   &Step::label);
            setSteps(edit, videos[own].tiers.first(), steps);
        }
        study.store().history().commit(edit);
        study.align();
        found +=
            std::ranges::count_if(checkTranscripts(study.store(), {}, Job()).suspicions, [&](const Suspicion& each) {
                return each.kind == Kind::WrongVideo &&
                       (each.video == videos[0].video.id || each.video == videos[1].video.id);
            });
    }
    std::print(" {} of {} |", found, 2 * kSeeds);
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    std::println("| Set | Wrong label | Missing | Extra | Swapped | Another video's | Alarms with no fault "
                 "|\n|---|---|---|---|---|---|---|");
    for (const DataSet& set : dataSetsFrom(argc, argv)) {
        std::print("| {} |", qPrintable(set.name()));
        for (const Kind kind : {Kind::WrongLabel, Kind::Missing, Kind::Extra, Kind::Swapped}) {
            measureSteps(set, kind);
        }
        measureWholeTranscripts(set);
        Study study(set);
        study.align();
        const QList<Suspicion> all = checkTranscripts(study.store(), {}, Job()).suspicions;
        std::println(" {} of {} steps |", std::ranges::count_if(all, &Suspicion::isLikely), all.size());
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
