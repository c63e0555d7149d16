#pragma once

#include "app/window/learner.h"
#include "core/training/version_summary.h"
#include "core/use_cases/train.h"

namespace warpline {

/// The window's way to train, choose, exchange and apply versions of the model.
class Coach : public QObject {
    Q_OBJECT

public:
    Coach(Desk& desk, ProjectFiles& files, Learner& learner);

    /// Kept apart, so that nothing waits for it.
    JobQueue& training() { return training_; }

    /// Carries on from a checkpoint if there is one.
    void retrain();
    void retrainRecogniser();
    void segment();
    void use(std::optional<VersionNumber> number);
    void exportTo(VersionNumber number, const QString& path);
    void importFrom(const QString& path);

signals:
    void versionsChanged();
    /// Nothing once the training is over.
    void trained(const std::optional<std::vector<warpline::d3tw::Loss>>& losses);

private:
    /// Once all edits are saved, unless another training is under way.
    void train(const std::function<TrainingResult(Store&, const Job&)>& work);
    void takeVersions(const QString& summary, const Report& report = {});

    Desk& desk_;
    ProjectFiles& files_;
    Learner& learner_;
    JobQueue training_;
};

} // namespace warpline
