#include "app/window/surveyor.h"

#include "core/use_cases/status.h"

namespace warpline {
namespace {

constexpr qsizetype kListedTransitions = 30;

} // namespace

Surveyor::Surveyor(const Desk& desk, const Reviewer& reviewer) : desk_(desk), reviewer_(reviewer) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Surveyor::follow);
    const auto soon = [this] { timer_.start(0); };
    for (const auto signal : {&Desk::projectOpened, &Desk::projectChanged, &Desk::sceneChanged}) {
        connect(&desk, signal, this, soon);
    }
    connect(&reviewer, &Reviewer::scopeChanged, this, soon);
}

/// While a snapshot is held, any change to a list of the project gives that list data of its own.
bool Surveyor::Subject::isSameAs(const Subject& other) const {
    return project.path == other.project.path && project.videos.constData() == other.project.videos.constData() &&
           project.labels.constData() == other.project.labels.constData() && tier == other.tier && only == other.only;
}

Survey Surveyor::Subject::survey() const {
    const QString name = tier.value_or(QString());
    const Video* typical = tier ? videoToConfirmFirst(project, name) : nullptr;
    return {tier ? reviewQueue(project, name, only, kListedTransitions) : ReviewQueue(),
            typical != nullptr ? typical->id : VideoId(), confirmedShare(project, name),
            expectedAccuracy(project, name), expectedAccuracy(project).videos};
}

Surveyor::Subject Surveyor::wanted() const {
    return {desk_.project(), desk_.tier() != nullptr ? std::optional(desk_.tierName()) : std::nullopt,
            reviewer_.scope()};
}

void Surveyor::follow() {
    const Subject now = wanted();
    if (isBusy_ || now.isSameAs(subject_)) {
        return;
    }
    subject_ = now;
    isBusy_ = true;
    worker_.post([this, now] {
        deliver(this, [this, survey = now.survey()] {
            survey_ = survey;
            isBusy_ = false;
            follow();
            emit surveyed();
        });
    });
}

} // namespace warpline
