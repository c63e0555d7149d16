#include "widgets/panels/start_page.h"

#include "core/common/text.h"
#include "widgets/style/plain.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QListWidget>
#include <QPushButton>

namespace warpline {

StartPage::StartPage(const QList<QAction*>& actions, QWidget* parent)
    : QWidget(parent), recentTitle_(hintLabel(tr("Recent projects"))), recent_(new QListWidget) {
    QLabel* title = plainLabel(tr("Warpline"));
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 2.4);
    large.setBold(true);
    title->setFont(large);

    auto* buttons = new QHBoxLayout;
    for (const QAction* action : actions) {
        auto* button = new QPushButton(action->text());
        button->setMinimumHeight(36);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        buttons->addWidget(button);
    }

    recent_->setAccessibleName(tr("Recent projects"));
    recent_->setSpacing(3);
    recent_->setTextElideMode(Qt::ElideMiddle);
    recent_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    recent_->setFixedHeight(200);
    const auto choose = [this](const QListWidgetItem* item) { emit recentChosen(item->data(Qt::UserRole).toString()); };
    connect(recent_, &QListWidget::itemClicked, this, choose);
    connect(recent_, &QListWidget::itemActivated, this, choose);

    auto* column = new QWidget;
    column->setFixedWidth(600);
    auto* rows = new QVBoxLayout(column);
    rows->setSpacing(12);
    rows->addStretch(2);
    rows->addWidget(title);
    rows->addWidget(plainLabel(tr("Drop a folder of videos here to begin.")));
    rows->addWidget(hintLabel(
        tr("Beside each video, put a text file of the same name that lists its actions in order, one a line. "
           "Warpline places the boundaries and shows where it is unsure. You can also write the lists here.")));
    rows->addSpacing(8);
    rows->addLayout(buttons);
    rows->addSpacing(12);
    rows->addWidget(recentTitle_);
    rows->addWidget(recent_);
    rows->addStretch(3);
    (new QHBoxLayout(this))->addWidget(column);
}

void StartPage::setRecent(const QStringList& projects) {
    recent_->clear();
    for (const QString& project : projects) {
        const QFileInfo file(project);
        auto* item = new QListWidgetItem(
            u"%1\n%2"_s.arg(file.completeBaseName(), QDir::toNativeSeparators(file.path())), recent_);
        item->setData(Qt::UserRole, project);
    }
    recentTitle_->setVisible(!projects.isEmpty());
    recent_->setVisible(!projects.isEmpty());
}

} // namespace warpline
