#include "widgets/dialogs/keys_dialog.h"

#include "core/common/text.h"
#include "widgets/style/plain.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

namespace warpline {

namespace {

/// Takes one key at once. QKeySequenceEdit would wait a second for more.
class KeyRecorder : public QLineEdit {
public:
    std::function<void(const QKeySequence&)> onKey;

protected:
    void keyPressEvent(QKeyEvent* event) override {
        static const QList<int> modifiers{Qt::Key_Shift, Qt::Key_Control, Qt::Key_Alt,
                                          Qt::Key_AltGr, Qt::Key_Meta,    Qt::Key_unknown};
        if (!modifiers.contains(event->key())) {
            // "?" already says that Shift is down.
            const bool isSymbol =
                event->text().size() == 1 && (event->text()[0].isPunct() || event->text()[0].isSymbol());
            const Qt::KeyboardModifiers held = event->modifiers() & ~(isSymbol ? Qt::ShiftModifier : Qt::NoModifier);
            onKey(QKeyCombination(held, static_cast<Qt::Key>(event->key())));
        }
    }
};

} // namespace

KeysDialog::KeysDialog(const QList<QAction*>& actions, QWidget* parent)
    : ListDialog(
          tr("Keyboard shortcuts"),
          tr("To change a key, double-click a command and press the new key. A key in use moves to the new command."),
          {tr("Command"), tr("Keys"), tr("Menu")}, parent) {
    for (const QAction* action : actions) {
        auto* item = new QTreeWidgetItem(list, {action->text(), {}, action->data().toString()});
        const auto showKeys = [item, action] {
            item->setText(1, QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText));
        };
        showKeys();
        connect(action, &QAction::changed, this, showKeys);
    }
    list->setColumnWidth(0, 340);
    list->setColumnWidth(1, 200);

    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search"));
    search->setAccessibleName(tr("Search"));
    connect(search, &QLineEdit::textChanged, this, [this](const QString& text) {
        for (QTreeWidgetItemIterator item(list); *item != nullptr; ++item) {
            (*item)->setHidden(!(*item)->text(0).contains(text, Qt::CaseInsensitive) &&
                               !(*item)->text(1).contains(text, Qt::CaseInsensitive));
        }
    });
    auto* recorder = new KeyRecorder;
    recorder->setPlaceholderText(tr("Press a key"));
    recorder->setAccessibleName(tr("New key"));
    const auto assign = [this, actions](const QKeySequence& key) {
        if (currentRow() >= 0) {
            emit keyChosen(actions[currentRow()], key);
        }
    };
    recorder->onKey = [this, assign](const QKeySequence& key) {
        assign(key);
        list->setFocus();
    };
    connect(list, &QTreeWidget::activated, recorder, qOverload<>(&QWidget::setFocus));

    auto* row = new QHBoxLayout;
    row->addWidget(search, 1);
    row->addWidget(plainLabel(tr("New key:")));
    row->addWidget(recorder, 1);
    addBelow(row);
    addButton(tr("Remove key"), [assign] { assign({}); });
    addButton(tr("Restore all defaults"), [this] { emit resetRequested(); });
    search->setFocus();
}

} // namespace warpline
