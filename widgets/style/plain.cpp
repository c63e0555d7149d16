#include "widgets/style/plain.h"

#include "core/common/text.h"

#include <QAction>
#include <QHeaderView>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QTreeWidget>

namespace warpline {

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* titleLabel() {
    QLabel* label = plainLabel();
    QFont strong = label->font();
    strong.setBold(true);
    strong.setPointSizeF(strong.pointSizeF() * 1.15);
    label->setFont(strong);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return label;
}

QLabel* hintLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QTreeWidget* quietTable(const QString& name, const QStringList& headings) {
    auto* table = new QTreeWidget;
    table->setAccessibleName(name);
    table->setHeaderLabels(headings);
    table->setHeaderHidden(std::ranges::all_of(headings, &QString::isEmpty));
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (int column = 1; column < headings.size(); ++column) {
        table->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setFocusPolicy(Qt::NoFocus);
    table->setMinimumHeight(40);
    return table;
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : u"<p style='white-space:pre'>%1</p>"_s.arg(text.toHtmlEscaped());
}

QToolButton* actionButton(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAutoRaise(style == Qt::ToolButtonIconOnly);
    button->setFocusPolicy(Qt::NoFocus);
    button->setAccessibleName(action->text());
    return button;
}

QString keyOf(const QAction* action) {
    static const QHash<QString, QString> symbols{{u"Left"_s, u"←"_s}, {u"Right"_s, u"→"_s}, {u"Return"_s, u"Enter"_s}};
    return symbols.value(action->shortcut().toString(), action->shortcut().toString(QKeySequence::NativeText));
}

void ask(QWidget* parent, const QString& text, const QString& details, const QString& acceptText,
         const std::function<void()>& onAccept) {
    auto* box = new QMessageBox(QMessageBox::Warning, Text::tr("Warpline"), {},
                                onAccept ? QMessageBox::Cancel : QMessageBox::Ok, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->setDetailedText(details);
    if (onAccept) {
        QObject::connect(box->addButton(acceptText, QMessageBox::AcceptRole), &QPushButton::clicked, parent, onAccept);
        box->setDefaultButton(QMessageBox::Cancel);
    }
    box->open();
}

void askText(QWidget* parent, const QString& prompt, const QString& initial,
             const std::function<void(const QString&)>& onAccept) {
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("Warpline"));
    dialog->setLabelText(prompt);
    dialog->setTextValue(initial);
    for (QLabel* label : dialog->findChildren<QLabel*>()) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }
    dialog->resize(420, dialog->sizeHint().height());
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, onAccept);
    dialog->open();
}

} // namespace warpline
