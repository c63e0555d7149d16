#include "widgets/panels/disagreement_panel.h"

#include "widgets/style/plain.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QListWidget>
#include <QTreeWidget>

namespace warpline {
namespace {

constexpr qsizetype kMostDisagreements = 200;

void listParts(QListWidget& column, const QList<Disagreement::Part>& parts) {
    column.clear();
    for (const auto& [label, start, end, frames] : parts.mid(0, kMostDisagreements)) {
        const auto number = [](std::optional<Frame> frame) { return QString::number(frame.value_or(Frame()).value()); };
        const std::array texts{label, DisagreementPanel::tr("%1 from %2").arg(label, number(start)),
                               DisagreementPanel::tr("%1 until %2").arg(label, number(end)),
                               u"%1 %2–%3"_s.arg(label, number(start), number(end))};
        column.addItem(texts.at((start ? 1 : 0) + (end ? 2 : 0)));
        column.item(column.count() - 1)
            ->setData(Qt::UserRole, static_cast<qint64>(start.value_or(end.value_or(frames.start)).value()));
    }
    if (parts.isEmpty()) {
        column.addItem(DisagreementPanel::tr("no steps"));
        column.item(0)->setFlags(Qt::NoItemFlags); // it has no frame to go to
    }
}

} // namespace

DisagreementPanel::DisagreementPanel(QAction* keepOurs, QAction* takeTheirs, QWidget* parent)
    : QWidget(parent), theirName_(titleLabel()), ours_(new QListWidget), theirs_(new QListWidget),
      list_(quietTable(tr("Conflicts to decide"), {tr("Where"), tr("Apart")})) {
    setAccessibleName(tr("Conflicts"));
    ours_->setAccessibleName(tr("This project's version"));
    theirs_->setAccessibleName(tr("The other version"));
    QLabel* ownName = titleLabel();
    ownName->setText(tr("This project"));
    auto* grid = new QGridLayout(this);
    int column = 0;
    for (const auto& [name, parts, action] :
         {std::tuple{ownName, ours_, keepOurs}, {theirName_, theirs_, takeTheirs}}) {
        parts->setFocusPolicy(Qt::NoFocus);
        parts->setTextElideMode(Qt::ElideMiddle);
        parts->setSelectionMode(QAbstractItemView::NoSelection);
        parts->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        parts->setFixedHeight(4 * fontMetrics().lineSpacing() + 12);
        parts->setToolTip(tr("The frames that were pinned. Click a line to see the picture there."));
        connect(parts, &QListWidget::itemPressed, this, [this](const QListWidgetItem* item) {
            emit frameChosen(Frame(item->data(Qt::UserRole).toLongLong()));
        });
        QToolButton* button = actionButton(action);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        grid->addWidget(name, 0, column);
        grid->addWidget(parts, 1, column);
        grid->addWidget(button, 2, column);
        grid->setColumnStretch(column++, 1);
    }
    list_->header()->resizeSection(1, fontMetrics().horizontalAdvance(u"0000.00 s"_s));
    connect(list_, &QTreeWidget::clicked, this, [this](const QModelIndex& index) { emit chosen(index.row()); });
    grid->addWidget(list_, 3, 0, 1, 2);
}

void DisagreementPanel::setDisagreements(const Project& project, const QList<Disagreement>& all, qsizetype current) {
    list_->clear();
    for (const Disagreement& each : all.mid(0, kMostDisagreements)) {
        auto* item =
            new QTreeWidgetItem(QStringList{u"%1: %2"_s.arg(project.find(each.video)->video.name, each.title()),
                                            tr("%1 s").arg(each.size.count(), 0, 'f', 2)});
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        list_->addTopLevelItem(item);
    }
    list_->setCurrentItem(list_->topLevelItem(static_cast<int>(current)));
    const Disagreement shown = all.value(current);
    theirName_->setText(shown.dispute.annotator);
    listParts(*ours_, shown.ours);
    listParts(*theirs_, shown.theirs);
}

} // namespace warpline
