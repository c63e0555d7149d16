#include "widgets/analysis/versions_panel.h"

#include "widgets/analysis/loss_plot.h"
#include "widgets/style/plain.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QTreeWidget>

namespace warpline {
namespace {

bool placesSteps(const VersionSummary& version) {
    return version.isInUse && version.method == Method::D3tw;
}

} // namespace

VersionsPanel::VersionsPanel(const QList<QAction*>& actions, QWidget* parent)
    : QWidget(parent), list_(new QTreeWidget), plot_(new LossPlot), use_(new QAction(tr("Use this one"), this)),
      export_(new QAction(tr("Export…"), this)) {
    list_->setAccessibleName(tr("Versions"));
    list_->setHeaderLabels(VersionSummary::headings());
    list_->setRootIsDecorated(false);
    list_->setAllColumnsShowFocus(true);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(list_, &QTreeWidget::currentItemChanged, this, &VersionsPanel::showCurrent);
    connect(use_, &QAction::triggered, this,
            [this] { emit useRequested(current() != nullptr ? std::optional(current()->number) : std::nullopt); });
    connect(export_, &QAction::triggered, this, [this] { emit exportRequested(current()->number); });

    auto* buttons = new QHBoxLayout;
    std::ranges::for_each(actions, [&](QAction* action) { buttons->addWidget(actionButton(action)); });
    buttons->addStretch();
    buttons->addWidget(actionButton(use_));
    buttons->addWidget(actionButton(export_));
    auto* table = new QVBoxLayout;
    table->addWidget(
        hintLabel(tr("A score is the share of confirmed frames, or clips, that a version gets right without having "
                     "seen them, against the model before it.")));
    table->addWidget(list_);
    table->addLayout(buttons);
    auto* layout = new QHBoxLayout(this);
    layout->addLayout(table, 3);
    layout->addWidget(plot_, 2);
    setVersions({});
}

void VersionsPanel::setVersions(const QList<VersionSummary>& versions) {
    const int kept = versions.size() == versions_.size() ? std::max(list_->currentIndex().row(), 0) : 0;
    list_->clear();
    versions_ = {versions.rbegin(), versions.rend()};
    const auto add = [this](const QStringList& cells, bool isInUse) {
        auto* item = new QTreeWidgetItem(cells);
        list_->addTopLevelItem(item);
        QFont weighted = font();
        weighted.setBold(isInUse);
        for (int column = 0; column < cells.size(); ++column) {
            item->setFont(column, weighted);
        }
    };
    std::ranges::for_each(versions_, [&](const VersionSummary& version) { add(version.cells(), version.isInUse); });
    const bool isAlone = std::ranges::none_of(versions_, placesSteps);
    QStringList cells(list_->columnCount());
    cells.first() = tr("none");
    cells[1] = tr("The aligner alone");
    cells.last() = isAlone ? tr("in use") : QString();
    add(cells, isAlone);
    list_->setCurrentItem(list_->topLevelItem(kept));
}

void VersionsPanel::setBlind(bool isBlind) {
    isBlind_ = isBlind;
    showCurrent();
}

void VersionsPanel::setTraining(const std::optional<std::vector<d3tw::Loss>>& losses) {
    training_ = losses;
    showCurrent();
}

const VersionSummary* VersionsPanel::current() const {
    const int row = list_->currentIndex().row();
    return row >= 0 && row < versions_.size() ? &versions_[row] : nullptr;
}

void VersionsPanel::showCurrent() {
    const VersionSummary* version = current();
    use_->setEnabled(version != nullptr ? !version->isInUse : std::ranges::any_of(versions_, placesSteps));
    export_->setEnabled(version != nullptr);
    if (training_) {
        plot_->setLosses(tr("Training. You can go on annotating."), curvesOf(*training_), d3tw::Recipe().epochs);
    } else if (version != nullptr) {
        plot_->setLosses(tr("How version %1 learned, in nats.").arg(version->number.value()), version->losses,
                         version->settings[u"epochs"].toInt(), version->method);
    } else {
        plot_->setLosses(isBlind_ ? tr("A blind copy trains no models.")
                                  : tr("Press Retrain to train a network on this project."),
                         {}, d3tw::Recipe().epochs);
    }
}

} // namespace warpline
