#include "widgets/dialogs/list_dialog.h"

#include "widgets/style/plain.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTreeWidget>

namespace warpline {

ListDialog::ListDialog(const QString& title, const QString& guidance, const QStringList& headings, QWidget* parent)
    : QDialog(parent), list(new QTreeWidget), buttons(new QDialogButtonBox(QDialogButtonBox::Close)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    resize(720, 540);
    list->setAccessibleName(title);
    list->setHeaderLabels(headings);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setAlternatingRowColors(true);
    list->setAllColumnsShowFocus(true);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* rows = new QVBoxLayout(this);
    rows->addWidget(hintLabel(guidance));
    rows->addWidget(list);
    rows->addWidget(buttons);
}

QPushButton* ListDialog::addButton(const QString& text, const std::function<void()>& onClick) {
    QPushButton* button = buttons->addButton(text, QDialogButtonBox::ActionRole);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, onClick);
    return button;
}

void ListDialog::addBelow(QLayout* row) {
    static_cast<QBoxLayout*>(layout())->insertLayout(layout()->count() - 1, row);
}

int ListDialog::currentRow() const {
    return list->currentIndex().row();
}

} // namespace warpline
