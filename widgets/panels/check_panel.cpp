#include "widgets/panels/check_panel.h"

#include "widgets/style/plain.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace warpline {

CheckPanel::CheckPanel(QWidget* parent)
    : QWidget(parent), guide_(hintLabel()), list_(quietTable(tr("Suspect steps"), QStringList(2))) {
    setAccessibleName(tr("Check"));
    list_->header()->resizeSection(1, fontMetrics().horizontalAdvance(tr("Allow")) + 32);
    list_->setWordWrap(true);
    connect(list_, &QTreeWidget::pressed, this,
            [this](const QModelIndex& index) { emit chosen(suspicions_.at(index.row())); });

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(guide_);
    layout->addWidget(list_);
}

void CheckPanel::setSuspicions(const Project& project, const QList<Suspicion>& suspicions) {
    constexpr qsizetype kMostListed = 40;
    suspicions_ = suspicions.mid(0, kMostListed);
    guide_->setText(suspicions_.isEmpty()
                        ? tr("Steps that seem not to fit their video are listed here. There are none now.")
                        : tr("Click one to see it. A fix can be undone. If the step is right, confirm it."));
    // Rows are kept, so that a button does not vanish between a press and its release.
    while (list_->topLevelItemCount() > suspicions_.size()) {
        delete list_->takeTopLevelItem(list_->topLevelItemCount() - 1);
    }
    for (int row = list_->topLevelItemCount(); row < suspicions_.size(); ++row) {
        auto* cell = new QWidget;
        auto* fix = new QPushButton(tr("Fix"));
        fix->setFocusPolicy(Qt::NoFocus);
        (new QHBoxLayout(cell))->addWidget(fix);
        cell->layout()->setContentsMargins(4, 0, 4, 0);
        connect(fix, &QPushButton::clicked, this, [this, row] { emit fixRequested(suspicions_.at(row)); });
        auto* item = new QTreeWidgetItem(list_);
        item->setSizeHint(0, {0, 3 * fontMetrics().height() + 8});
        list_->setItemWidget(item, 1, cell);
    }
    for (int row = 0; const Suspicion& each : std::as_const(suspicions_)) {
        const QString& video = project.find(each.video)->video.name;
        const QString place =
            each.kind == Suspicion::Kind::WrongVideo ? video : tr("%1, step %2").arg(video).arg(each.step.value());
        QTreeWidgetItem* item = list_->topLevelItem(row++);
        item->setText(0, describe(each, project) + u'\n' + place);
        list_->itemWidget(item, 1)->findChild<QPushButton*>()->setText(
            each.kind == Suspicion::Kind::Implausible ? tr("Allow") : tr("Fix"));
        item->setToolTip(0, plainTip(item->text(0)));
    }
}

} // namespace warpline
