#include "app/window/coach.h"

#include "app/window/settings.h"
#include "core/use_cases/segment.h"
#include "core/use_cases/train_recogniser.h"
#include "core/use_cases/versions.h"

namespace warpline {

Coach::Coach(Desk& desk, ProjectFiles& files, Learner& learner) : desk_(desk), files_(files), learner_(learner) {
    connect(&desk, &Desk::projectOpened, &training_, &JobQueue::cancel);
    connect(&training_, &JobQueue::busyChanged, this,
            [this](bool isBusy) { emit trained(isBusy ? std::optional(std::vector<d3tw::Loss>()) : std::nullopt); });
    connect(&training_, &JobQueue::failed, &desk, &Desk::failed);
    connect(&training_, &JobQueue::cancelled, this, [this] {
        desk_.runOnStore(files_.jobs(), [this](Store& store, const Job&) {
            return [this, canResume = store.versions().hasCheckpoints()] {
                if (canResume) {
                    desk_.say(tr("Training has stopped. Retrain carries on from there."));
                }
            };
        });
    });
}

void Coach::train(const std::function<TrainingResult(Store&, const Job&)>& work) {
    desk_.acceptProposal();
    desk_.session()->synchronise([this, work] {
        if (training_.isBusy()) {
            desk_.say(tr("Training is under way already."));
            return;
        }
        desk_.runOnStore(training_, [this, work](Store& store, const Job& job) {
            return [this, result = work(store, job)] {
                takeVersions((result.summary() + u' ' + result.deviceFault).trimmed(), result.report);
            };
        });
    });
}

void Coach::retrain() {
    // The learner's refit takes a new version up, and holds the open video still.
    TrainRequest request{.aligning = alignRequestFromSettings(Effort::Full), .aligns = false};
    request.aligning.tier = desk_.tierName();
    request.onEpoch = [this](const std::vector<d3tw::Loss>& losses) {
        deliver(this, [this, losses] { emit trained(losses); });
    };
    train([request](Store& store, const Job& job) { return trainProject(store, request, job); });
}

void Coach::retrainRecogniser() {
    train([device = chosenDevice()](Store& store, const Job& job) { return trainRecogniser(store, {}, device, job); });
}

void Coach::segment() {
    SegmentRequest request{alignRequestFromSettings(Effort::Quick)};
    request.aligning.tier = desk_.tierName();
    files_.onSavedStore([this, request](Store& store, const Job& job) {
        return [this, result = segmentProject(store, request, job)] {
            desk_.session()->synchronise();
            files_.showReport(result.summary(), result.report);
        };
    });
}

void Coach::use(std::optional<VersionNumber> number) {
    desk_.runOnStore(files_.jobs(), [this, number](Store& store, const Job&) {
        useVersion(store, number);
        return [this, number] {
            takeVersions(number ? tr("Version %1 is in use.").arg(number->value())
                                : tr("The aligner works alone, on every tier."));
        };
    });
}

void Coach::exportTo(VersionNumber number, const QString& path) {
    desk_.runOnStore(files_.jobs(), [this, number, path](Store& store, const Job&) {
        exportVersion(store, number, path, true);
        return [this, path] { desk_.say(tr("Wrote %1.").arg(path)); };
    });
}

void Coach::importFrom(const QString& path) {
    desk_.runOnStore(files_.jobs(), [this, path, tier = desk_.tierName()](Store& store, const Job&) {
        return [this, number = importVersion(store, path, tier)] {
            takeVersions(tr("Version %1 is in use. It is unchecked in this project.").arg(number.value()));
        };
    });
}

void Coach::takeVersions(const QString& summary, const Report& report) {
    files_.showReport(summary, report);
    learner_.refitSoon();
    emit versionsChanged();
}

} // namespace warpline
