#include "app/window/status_bar.h"

#include "widgets/panels/job_bar.h"
#include "widgets/style/plain.h"
#include "widgets/style/theme.h"

namespace warpline {

StatusBar::StatusBar(Workbench& bench)
    : desk_(bench.desk), survey_(bench.surveyor.survey()), notice_(plainLabel()), progress_(plainLabel()),
      saved_(plainLabel()) {
    notice_->setAccessibleName(tr("Notice"));
    notice_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    notice_->setIndent(6);
    progress_->setAccessibleName(tr("Review so far"));
    QLabel* device = plainLabel(tr("CPU"));
    device->setAccessibleName(tr("Device"));
    device->setForegroundRole(QPalette::PlaceholderText);
    device->setIndent(12);
    saved_->setAccessibleName(tr("Saving"));
    saved_->setForegroundRole(QPalette::PlaceholderText);
    saved_->setAlignment(Qt::AlignCenter);
    saved_->setFixedWidth(fontMetrics().horizontalAdvance(tr("Saving…")) + 24);

    setSizeGripEnabled(false);
    setFixedHeight(fontMetrics().height() + 16);
    addPermanentWidget(notice_, 1);
    for (JobQueue* jobs :
         {&bench.files.jobs(), &bench.learner.measuring(), &bench.coach.training(), &bench.suggester.jobs()}) {
        addPermanentWidget(new JobBar(*jobs));
    }
    addPermanentWidget(progress_);
    addPermanentWidget(device);
    addPermanentWidget(saved_);
    device->hide();

    connect(&bench.surveyor, &Surveyor::surveyed, this, &StatusBar::showProgress);
    connect(&desk_, &Desk::projectOpened, this, [this, device] {
        device->setVisible(desk_.session() != nullptr);
        if (desk_.session() == nullptr) {
            showNotice({}, false);
        }
        progress_->clear();
        showSaved();
    });
    connect(&desk_, &Desk::savedChanged, this, &StatusBar::showSaved);
    connect(&desk_, &Desk::noticed, this, &StatusBar::showNotice);
    connect(&bench.learner, &Learner::computedOn, device,
            [device](const QString& card) { device->setText(card.isEmpty() ? tr("CPU") : card); });
}

void StatusBar::showNotice(const QString& text, bool isRefusal) {
    QPalette colours;
    if (isRefusal) {
        colours.setColor(QPalette::WindowText, Accents(palette()).conflict);
    }
    notice_->setPalette(colours);
    notice_->setText(isRefusal ? u"⚠ "_s + text : text);
    notice_->setToolTip(plainTip(text));
}

void StatusBar::showProgress() {
    const Project& project = desk_.project();
    const ExpectedAccuracy& expected = survey_.expected;
    QString text = tr("%1 confirmed").arg(survey_.confirmedShare);
    if (project.isBlind) {
        text += u" · "_s + tr("blind");
    } else if (!project.modelVersions.isEmpty()) {
        text += u" · "_s + (expected.project ? tr("expected accuracy %1").arg(accuracyText(*expected.project))
                                             : tr("accuracy not checked yet"));
    }
    progress_->setText(desk_.session() != nullptr ? text : QString());
    progress_->setToolTip(expected.summary());
}

void StatusBar::showSaved() {
    if (const Session* session = desk_.session()) {
        saved_->setText(session->isSaved() && !desk_.isProposing() ? tr("Saved") : tr("Saving…"));
    } else {
        saved_->clear();
    }
}

} // namespace warpline
