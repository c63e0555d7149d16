#include "widgets/dialogs/picker.h"

#include "core/annotation/label_name.h"
#include "core/common/text.h"
#include "widgets/style/plain.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

#include <algorithm>

namespace warpline {

Picker::Picker(QWidget* parent, const QString& prompt, QList<Choice> choices, std::function<void(const QString&)> onNew)
    : QDialog(parent), choices_(std::move(choices)), onNew_(std::move(onNew)), query_(new QLineEdit),
      list_(quietTable(tr("Choices"), QStringList(2))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(prompt);
    resize(480, 400);
    query_->setPlaceholderText(prompt);
    query_->setAccessibleName(prompt);
    query_->installEventFilter(this);
    list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(query_);
    layout->addWidget(list_);
    connect(query_, &QLineEdit::textChanged, this, &Picker::filter);
    connect(query_, &QLineEdit::returnPressed, this, &Picker::choose);
    connect(list_, &QTreeWidget::clicked, this, &Picker::choose);
    filter();
    open();
}

void Picker::filter() {
    const QString typed = query_->text().simplified();
    const QString key = labelKey(typed);
    const QStringList words = key.split(u' ', Qt::SkipEmptyParts);
    shown_.clear();
    qsizetype leading = 0;
    bool isKnown = key.isEmpty();
    for (const Choice& choice : std::as_const(choices_)) {
        const QString text = labelKey(choice.text);
        if (text == key) {
            isKnown = true;
            shown_.prepend(choice);
            ++leading;
        } else if (std::ranges::all_of(words, [&](const QString& word) { return text.contains(word); })) {
            shown_.insert(text.startsWith(key) ? leading++ : shown_.size(), choice);
        }
    }
    if (onNew_ && !isKnown) {
        shown_.append({typed, tr("new"), {}, [onNew = onNew_, typed] { onNew(typed); }});
    }
    list_->clear();
    for (const Choice& choice : std::as_const(shown_)) {
        auto* item = new QTreeWidgetItem(list_, {choice.text, choice.note});
        item->setData(0, Qt::DecorationRole, choice.colour.isValid() ? choice.colour : QVariant());
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    list_->setCurrentItem(list_->topLevelItem(0));
}

void Picker::choose() {
    if (const int row = list_->currentIndex().row(); row >= 0) {
        accept();
        shown_[row].run();
    }
}

bool Picker::eventFilter(QObject* /*watched*/, QEvent* event) {
    static const QList<int> listKeys{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
    return event->type() == QEvent::KeyPress && listKeys.contains(static_cast<QKeyEvent*>(event)->key()) &&
           QApplication::sendEvent(list_, event);
}

} // namespace warpline
