#include "widgets/dialogs/splits_dialog.h"

#include "widgets/style/plain.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTreeWidget>

namespace warpline {
namespace {

constexpr int kSubjectColumn = 1;
constexpr int kTestColumn = 2;

} // namespace

SplitsDialog::SplitsDialog(const Project& project, QWidget* parent)
    : ListDialog(tr("Subjects and test videos"),
                 tr("No model learns from a test video, so it gives a fair score. The videos of one subject go "
                    "together. Double-click to name a subject."),
                 {tr("Video"), tr("Subject"), tr("For testing")}, parent),
      splits_(project), summary_(plainLabel()) {
    for (const Video& video : splits_.videos()) {
        auto* item = new QTreeWidgetItem(list, {video.name});
        item->setFlags(item->flags() | Qt::ItemIsEditable);
    }
    list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(list, &QTreeWidget::itemActivated, this,
            [this](QTreeWidgetItem* item) { list->editItem(item, kSubjectColumn); });
    connect(list, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item, int column) {
        const int video = list->indexOfTopLevelItem(item);
        change([&] {
            if (column == kTestColumn) {
                splits_.setTest(video, item->checkState(column) == Qt::Checked);
            } else {
                splits_.setSubject(video, item->text(column));
            }
        });
    });
    addButton(tr("Guess subjects from names"), [this] { change([this] { splits_.guessSubjects(); }); });
    auto* below = new QHBoxLayout;
    below->addWidget(summary_);
    addBelow(below);
    showSplits();
}

void SplitsDialog::change(const std::function<void()>& how) {
    how();
    showSplits();
    emit edited(splits_.takeEdit());
}

void SplitsDialog::showSplits() {
    const QSignalBlocker quiet(list);
    for (int row = 0; const Video& video : splits_.videos()) {
        list->topLevelItem(row)->setText(kSubjectColumn, video.subject);
        list->topLevelItem(row++)->setCheckState(kTestColumn, video.isTest ? Qt::Checked : Qt::Unchecked);
    }
    summary_->setText(splits_.summary());
}

} // namespace warpline
