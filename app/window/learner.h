#pragma once

#include "app/window/project_files.h"
#include "core/review/suspicion.h"

namespace warpline {

/// What the window does unasked and in the background: it measures appearance, refits after corrections, and checks the
/// transcripts. None of it moves the open video's boundaries.
class Learner : public QObject {
    Q_OBJECT

public:
    Learner(Desk& desk, ProjectFiles& files);

    /// Long enough to need a progress bar, and kept apart so that refits do not wait for it.
    JobQueue& measuring() { return measuring_; }
    bool isBusy() const {
        return refits_.isBusy() || checks_.isBusy() || measuring_.isBusy() || wording_.isBusy() || isHolding_;
    }

    /// The likely ones that still apply, the most suspect first. Confirming a step vouches for it.
    QList<Suspicion> suspicions() const;

    /// Takes up a change of the features or the device in the settings.
    void followSettings();
    void refitSoon();
    /// For after measuring() has been cancelled other than by a person, whose cancelling stops it for good.
    void resumeMeasuring();

signals:
    void suspicionsChanged();
    /// Empty for the processor.
    void computedOn(const QString& device);

private:
    void startOver();
    void noteEdit(const Edit& edit);
    void noteFit(const AlignmentResult& result);
    void refit();
    void measureAppearance();
    void check();
    void checkWording();
    void sayOnce(const QString& notice);

    Desk& desk_;
    ProjectFiles& files_;
    QList<Suspicion> suspicions_;
    QList<Suspicion> implausible_;
    QSet<QString> said_;
    QTimer refitTimer_;
    bool needsCheck_ = false;
    bool mayMeasure_ = true;
    bool resumesWhenIdle_ = false;
    bool isHolding_ = false;
    JobQueue measuring_;
    JobQueue wording_; ///< Apart too, since its first job downloads a model and learns from WordNet.
    JobQueue checks_;  ///< And so is this, which takes longer than a refit in a large project.
    JobQueue refits_;
};

} // namespace warpline
