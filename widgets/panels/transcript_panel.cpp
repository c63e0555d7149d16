#include "widgets/panels/transcript_panel.h"

#include "widgets/panels/row_model.h"
#include "widgets/style/plain.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QStringListModel>

namespace warpline {

class TranscriptPanel::Model : public RowModel {
public:
    explicit Model(TranscriptPanel* panel) : RowModel(panel), panel_(panel) {}

    void set(const Scene& scene) {
        steps_ = scene.tier() != nullptr ? scene.tier()->annotation.steps : QList<Step>();
        labels_ = scene.labels;
        showRows(steps_.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (index.row() >= steps_.size()) {
            return {};
        }
        const Step& step = steps_[index.row()];
        const LabelStyle& style = labels_[step.label];
        if (role == Qt::DisplayRole) {
            const QString pinned = step.hasPins() ? u"  ▾"_s : QString();
            return u"%1  %2%3%4"_s.arg(QString::number(index.row()).rightJustified(2, u'\u2007'), style.name,
                                       step.optional ? u"?"_s : QString(), step.isConfirmed() ? u"  ✓"_s : pinned);
        }
        return role == Qt::DecorationRole ? style.colour : QVariant();
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return RowModel::flags(index) | (index.isValid() ? Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled);
    }

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }

    /// The rows change only when the edit comes back as a new scene.
    bool moveRows(const QModelIndex& /*source*/, int from, int /*count*/, const QModelIndex& /*target*/,
                  int before) override {
        emit panel_->moveRequested(StepIndex(from), StepIndex(before > from ? before - 1 : before));
        return true;
    }

private:
    TranscriptPanel* panel_;
    QList<Step> steps_;
    LabelStyles labels_;
};

TranscriptPanel::TranscriptPanel(const QList<QAction*>& actions, QWidget* parent)
    : QWidget(parent), model_(new Model(this)), list_(new QListView), entry_(new QLineEdit),
      names_(new QStringListModel(this)) {
    setAccessibleName(tr("Transcript"));
    list_->setAccessibleName(tr("Steps"));
    list_->setModel(model_);
    list_->setUniformItemSizes(true);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setDragDropMode(QAbstractItemView::InternalMove);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setIconSize({12, 12});
    list_->setMinimumHeight(40);
    connect(list_, &QListView::pressed, this,
            [this](const QModelIndex& index) { emit chosen(StepIndex(index.row())); });
    connect(list_, &QListView::doubleClicked, this, &TranscriptPanel::opened);

    auto* completer = new QCompleter(names_, this);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    entry_->setCompleter(completer);
    entry_->setAccessibleName(tr("New step"));
    entry_->setPlaceholderText(tr("Type a step and press Enter, or paste a list"));
    entry_->installEventFilter(this);
    // Queued, because the completer writes its choice into the line after the key has been handled.
    connect(
        entry_, &QLineEdit::returnPressed, this,
        [this] {
            const QString text = entry_->text();
            entry_->clear();
            if (text.trimmed().isEmpty()) {
                emit typingEnded();
            } else {
                emit entered(text);
            }
        },
        Qt::QueuedConnection);

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(3);
    for (QAction* action : actions) {
        buttons->addWidget(
            actionButton(action, action->icon().isNull() ? Qt::ToolButtonTextOnly : Qt::ToolButtonIconOnly));
    }
    buttons->addStretch();

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(list_);
    layout->addWidget(entry_);
    layout->addLayout(buttons);
}

void TranscriptPanel::setScene(const Scene& scene) {
    model_->set(scene);
    const std::optional<StepIndex> step = scene.selectedStep();
    list_->setCurrentIndex(step ? model_->index(static_cast<int>(step->value())) : QModelIndex());
}

void TranscriptPanel::setLabelNames(const QStringList& names) {
    if (names != names_->stringList()) {
        names_->setStringList(names);
    }
}

void TranscriptPanel::startTyping() {
    entry_->setFocus();
}

bool TranscriptPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    if (event->type() == QEvent::ShortcutOverride) {
        // While a person types, these belong to the line and not to the window's commands.
        if (QList<int>{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Escape, Qt::Key_Up, Qt::Key_Down}.contains(key->key())) {
            event->accept();
        }
    } else if (key->key() == Qt::Key_Escape) {
        entry_->clear();
        emit typingEnded();
        return true;
    } else if (key->matches(QKeySequence::Paste) && QApplication::clipboard()->text().trimmed().contains(u'\n')) {
        emit entered(QApplication::clipboard()->text());
        return true;
    }
    return false;
}

} // namespace warpline
