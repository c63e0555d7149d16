#include "core/training/examination.h"

#include "core/features/each_footage.h"
#include "core/placing/syllabus.h"
#include "core/training/confirmed_work.h"
#include "models/alignment/aligner.h"

#include <mutex>

namespace warpline {
namespace {

FrameScore scoreOf(const Ensemble& ensemble, const FeatureLoader& loader, const Annotation& annotation) {
    FrameScore score;
    examineWork(ensemble, loader, {loader.footage.video, annotation}, [&](const Judged& run) {
        score.frames += run.frames.size();
        score.right += run.truth == run.guess ? run.frames.size() : 0;
    });
    return score;
}

} // namespace

Examination examine(Store& store, const Project& project, const Cohort& cohort,
                    const std::shared_ptr<const Adviser>& challenger, const std::shared_ptr<const Adviser>& incumbent,
                    const Job& job) {
    const Version& version = challenger->version();
    const std::size_t folds = version.model.members.size();
    Examination result;
    // The test videos are one more fold, which holds none of the others back.
    for (std::size_t fold = folds > 1 ? 0 : folds; fold <= folds; ++fold) {
        const Job part = job.part(Text::tr("Scoring on confirmed work"), fold, folds + 1);
        const Cohort examined = cohort.where([&](const Video& video, const Annotation& annotation) {
            return std::ranges::any_of(annotation.steps, &Step::hasPins) &&
                   (video.isTest ? folds : version.folds.value(annotation.tier.id, folds + 1)) == fold;
        });
        if (examined.tiers.isEmpty()) {
            continue;
        }
        const Cohort others = syllabusOf(cohort.learners()).where([&](const Video&, const Annotation& annotation) {
            return version.folds.value(annotation.tier.id, fold) != fold;
        });
        Report reportedElsewhere;
        Corpus corpus(store, project, others, {blankModel(others, version.aligner.kind)}, part, reportedElsewhere);
        TierModel& model = corpus.ensemble.model;
        model.learned = std::make_shared<alignment::Model>(
            alignment::align(std::move(corpus.recordings), wordsOf(corpus.labels), model.kind, [&](double share) {
                part.progress({}, share);
            }).model);
        model.findKin(project.labels);

        std::mutex adding;
        Marks& marks = fold == folds ? result.test : result.confirmed;
        forEachFootage(store, project, examined.footage, Measure::Motion, part,
                       [&](qsizetype index, const FeatureLoader& loader) {
                           for (const auto& [adviser, total] :
                                {std::pair(challenger, &marks.challenger), std::pair(incumbent, &marks.incumbent)}) {
                               const FrameScore score = scoreOf({model, adviser}, loader, examined.tiers[index]);
                               const std::scoped_lock lock(adding);
                               *total = {total->right + score.right, total->frames + score.frames};
                           }
                       });
    }
    return result;
}

} // namespace warpline
