#include "widgets/panels/job_bar.h"

#include "widgets/style/plain.h"

#include <QAction>
#include <QBoxLayout>
#include <QProgressBar>

namespace warpline {

JobBar::JobBar(JobQueue& jobs, QWidget* parent) : QWidget(parent) {
    constexpr int kSteps = 1000;
    QLabel* stage = plainLabel();
    auto* bar = new QProgressBar;
    bar->setAccessibleName(tr("Progress"));
    bar->setRange(0, kSteps);
    bar->setTextVisible(false);
    bar->setFixedSize(160, 10);
    auto* cancel = new QAction(tr("Cancel"), this);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 12, 0);
    layout->addWidget(stage);
    layout->addWidget(bar);
    layout->addWidget(actionButton(cancel));
    hide();

    connect(cancel, &QAction::triggered, &jobs, &JobQueue::cancel);
    connect(&jobs, &JobQueue::busyChanged, this, &QWidget::hide);
    connect(&jobs, &JobQueue::progressed, this, [this, stage, bar](const QString& name, double share) {
        stage->setText(name);
        bar->setValue(qRound(share * kSteps));
        show();
    });
}

} // namespace warpline
