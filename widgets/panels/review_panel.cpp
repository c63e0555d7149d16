#include "widgets/panels/review_panel.h"

#include "widgets/style/plain.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace warpline {

ReviewPanel::ReviewPanel(const Actions& actions, QWidget* parent)
    : QWidget(parent), actions_(actions), title_(titleLabel()), guide_(hintLabel()), typical_(new QPushButton),
      list_(quietTable(tr("Transitions to review"), {QString(), tr("Doubt")})) {
    setAccessibleName(tr("Review"));
    guide_->setAlignment(Qt::AlignTop);
    guide_->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);

    list_->header()->resizeSection(1, std::max(fontMetrics().horizontalAdvance(u"± 000.0 s"_s),
                                               fontMetrics().horizontalAdvance(tr("spot check"))) +
                                          12);
    connect(list_, &QTreeWidget::pressed, this,
            [this](const QModelIndex& index) { emit chosen(queue_.value(index.row())); });

    auto* everywhere = new QCheckBox(tr("All videos"));
    everywhere->setFocusPolicy(Qt::NoFocus);
    connect(everywhere, &QCheckBox::toggled, actions.allVideos, &QAction::setChecked);
    connect(actions.allVideos, &QAction::toggled, everywhere, &QCheckBox::setChecked);
    auto* buttons = new QHBoxLayout;
    for (QAction* action : {actions.accept, actions.skip, actions.gap}) {
        buttons->addWidget(actionButton(action));
    }
    buttons->addStretch();
    buttons->addWidget(everywhere);

    typical_->hide();
    typical_->setFocusPolicy(Qt::NoFocus);
    typical_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    typical_->setToolTip(tr("One typical video, confirmed from start to end, teaches where you put boundaries."));
    connect(typical_, &QPushButton::clicked, this, [this] { emit videoChosen(typicalVideo_); });

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(title_);
    layout->addWidget(guide_);
    layout->addLayout(buttons);
    layout->addWidget(list_);
    layout->addWidget(typical_);
}

void ReviewPanel::describeSelection(const Scene& scene, qsizetype open) {
    const ShownTier* tier = scene.tier();
    if (const std::optional<Boundary> boundary = scene.selectedBoundary()) {
        const auto nameOf = [&](std::optional<StepIndex> step) {
            return step ? scene.labels[tier->step(*step).label].name : tr("gap");
        };
        title_->setText(tr("%1 → %2%3")
                            .arg(nameOf(boundary->ending), nameOf(boundary->starting),
                                 boundary->isPinned(*tier) ? u"  ✓"_s : QString()));
        guide_->setText(tr("%1 accepts, %2 %3 nudge, %4 plays around it, %5 opens or closes a gap.")
                            .arg(keyOf(actions_.accept), keyOf(actions_.earlier), keyOf(actions_.later),
                                 keyOf(actions_.playAround), keyOf(actions_.gap)));
    } else if (const std::optional<StepIndex> step = scene.selectedStep()) {
        const Step& selected = tier->step(*step);
        title_->setText(scene.labels[selected.label].name + (selected.isConfirmed() ? u"  ✓"_s : QString()));
        guide_->setText(tr("%1 confirms this segment. %2 goes to the most useful question.")
                            .arg(keyOf(actions_.accept), keyOf(actions_.skip)));
    } else if (open > 0) {
        title_->setText(tr("Ready to review"));
        guide_->setText(tr("Press %1 to start with the most useful question.").arg(keyOf(actions_.accept)));
    } else if (tier != nullptr && !tier->segments.isEmpty() && isPlaced(tier->annotation)) {
        title_->setText(tr("Nothing left to review here"));
        guide_->setText(tr("%1 goes on to the next video that needs it.").arg(keyOf(actions_.accept)));
    } else {
        title_->setText(tr("Nothing to review yet"));
        guide_->setText(tr("Once a transcript is aligned, its doubtful boundaries are listed here."));
    }
}

void ReviewPanel::suggestTypicalVideo(const Scene& scene, const AnnotatedVideo* typical) {
    typical_->setVisible(typical != nullptr);
    if (typical != nullptr) {
        typicalVideo_ = typical->video.id;
        const bool isOpen = scene.tier() != nullptr && typicalVideo_ == scene.tier()->video.id;
        typical_->setFlat(isOpen);
        typical_->setText(
            isOpen ? tr("This video is typical: confirm all of it first")
                   : tr("Start with a typical video: %1").arg(QString(typical->video.name).replace(u'&', u"&&"_s)));
    }
}

void ReviewPanel::setQueue(const Scene& scene, const Project& project, const ReviewQueue& head) {
    const QList<QueueEntry>& queue = head.entries;
    describeSelection(scene, head.open);
    if (project.isBlind && !scene.selection.step) {
        title_->setText(tr("Working blind"));
        guide_->setText(tr("Steps start out evenly spread. Drag each boundary, or press %1 at it while playing.")
                            .arg(keyOf(actions_.accept)));
    }
    queue_ = queue;
    list_->setColumnHidden(1, project.isBlind);
    list_->headerItem()->setText(0, tr("To review: %1").arg(head.open));
    while (list_->topLevelItemCount() > queue.size()) {
        delete list_->takeTopLevelItem(list_->topLevelItemCount() - 1);
    }
    const QHash<LabelId, Label> labels = project.labelsById();
    const std::optional<Boundary> boundary = scene.selectedBoundary();
    QTreeWidgetItem* current = nullptr;
    for (int row = 0; row < queue.size(); ++row) {
        const QueueEntry& entry = queue[row];
        QTreeWidgetItem* item =
            row < list_->topLevelItemCount() ? list_->topLevelItem(row) : new QTreeWidgetItem(list_);
        const bool isHere = scene.tier() != nullptr && entry.tier == scene.tier()->annotation.tier.id;
        const AnnotatedVideo* video = isHere ? nullptr : project.find(entry.video);
        item->setText(0, video == nullptr ? describe(entry, labels)
                                          : u"%1: %2"_s.arg(video->video.name, describe(entry, labels)));
        item->setText(1, entry.isSpotCheck ? tr("spot check") : tr("± %1 s").arg(entry.doubt.count(), 0, 'f', 1));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        if (isHere && boundary && boundary->transition(*scene.tier()) == entry.step) {
            current = item;
        }
    }
    list_->setCurrentItem(current);
}

} // namespace warpline
