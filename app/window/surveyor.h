#pragma once

#include "app/window/reviewer.h"
#include "core/use_cases/accuracy.h"

namespace warpline {

/// What the panels say of the whole project, for the active tier.
struct Survey {
    ReviewQueue queue; ///< Its head.
    VideoId toConfirmFirst;
    QString confirmedShare;
    ExpectedAccuracy expected;
    QHash<VideoId, double> expectedOfFirstTiers;
};

/// Keeps the survey up to date. It goes over every step of every video, so it is made off the window's thread.
class Surveyor : public QObject {
    Q_OBJECT

public:
    Surveyor(const Desk& desk, const Reviewer& reviewer);

    /// The latest, which in a large project can be a moment behind the desk.
    const Survey& survey() const { return survey_; }
    bool isBehind() const { return isBusy_ || !wanted().isSameAs(subject_); }

signals:
    void surveyed();

private:
    struct Subject {
        Project project;
        std::optional<QString> tier;
        VideoId only;

        bool isSameAs(const Subject& other) const;
        Survey survey() const;
    };

    Subject wanted() const;
    void follow();

    const Desk& desk_;
    const Reviewer& reviewer_;
    Subject subject_;
    Survey survey_;
    bool isBusy_ = false;
    QTimer timer_;
    Worker worker_;
};

} // namespace warpline
