#include "widgets/dialogs/labels_dialog.h"

#include "widgets/dialogs/picker.h"
#include "widgets/style/label_styles.h"
#include "widgets/style/plain.h"

#include <QBoxLayout>
#include <QColorDialog>
#include <QPushButton>
#include <QTreeWidget>

namespace warpline {
namespace {

enum Column : int { Name, Verb, Noun, Key, Event, Uses };

QHash<LabelId, int> usesOfLabels(const Project& project) {
    QHash<LabelId, int> uses;
    for (const AnnotatedVideo& video : project.videos) {
        for (const Annotation& annotation : video.tiers) {
            std::ranges::for_each(annotation.steps, [&](const Step& step) { ++uses[step.label]; });
            std::ranges::for_each(annotation.marks, [&](const Mark& mark) { ++uses[mark.label]; });
        }
    }
    return uses;
}

} // namespace

LabelsDialog::LabelsDialog(QWidget* parent)
    : ListDialog(tr("Labels"),
                 tr("Double-click a cell to change it throughout the project. An event's key marks a moment instead of "
                    "starting a segment."),
                 {tr("Name"), tr("Verb"), tr("Noun"), tr("Key"), tr("Event"), tr("Uses")}, parent),
      problem_(plainLabel()) {
    int column = 0;
    for (const int width : {220, 130, 150, 50, 55, 50}) {
        list->setColumnWidth(column++, width);
    }
    list->setSelectionBehavior(QAbstractItemView::SelectItems);
    list->setTabKeyNavigation(false);
    // Queued, because the answer replaces the items, and this one's editor is still closing.
    connect(list, &QTreeWidget::itemChanged, this, &LabelsDialog::takeEdit, Qt::QueuedConnection);
    auto* row = new QHBoxLayout;
    problem_->setAccessibleName(tr("Problems"));
    problem_->setWordWrap(true);
    row->addWidget(problem_);
    addBelow(row);

    addButton(tr("Add…"), [this] {
        askText(this, tr("Name of the new label:"), {}, [this](const QString& name) { emit added(name); });
    });
    addLabelButton(tr("Colour…"), [this](const Label&) { chooseColour(); });
    addLabelButton(tr("Merge into…"), [this](const Label&) { chooseMergeTarget(); });
    addLabelButton(tr("Delete"), [this](const Label& label) { emit removed(label.id); });
    addLabelButton(tr("Find"), [this](const Label& label) {
        accept();
        emit searched(label.id);
    });
}

void LabelsDialog::addLabelButton(const QString& text, const std::function<void(const Label&)>& onClick) {
    QPushButton* button = addButton(text, [this, onClick] { onClick(labels_.value(currentRow())); });
    button->setEnabled(false);
    connect(list, &QTreeWidget::currentItemChanged, button,
            [button](const QTreeWidgetItem* item) { button->setEnabled(item != nullptr); });
}

void LabelsDialog::setProject(const Project& project) {
    labels_ = project.labels;
    problem_->clear();
    while (list->topLevelItemCount() > labels_.size()) {
        delete list->takeTopLevelItem(list->topLevelItemCount() - 1);
    }
    const QSignalBlocker quiet(list);
    // Setting an item's flags would wipe what is being typed into it, so only new ones get them.
    while (list->topLevelItemCount() < labels_.size()) {
        auto* item = new QTreeWidgetItem(list);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
    }
    const LabelStyles styles(labels_);
    const QHash<LabelId, int> uses = usesOfLabels(project);
    for (int row = 0; row < labels_.size(); ++row) {
        const Label& label = labels_.at(row);
        QTreeWidgetItem* item = list->topLevelItem(row);
        item->setText(Name, label.name);
        item->setData(Name, Qt::DecorationRole, styles[label.id].colour);
        item->setText(Verb, label.verb);
        item->setText(Noun, label.noun);
        item->setText(Key, styles[label.id].key);
        item->setCheckState(Event, label.isEvent ? Qt::Checked : Qt::Unchecked);
        item->setText(Event, {});
        item->setText(Uses, QString::number(uses.value(label.id)));
    }
}

void LabelsDialog::showProblem(const QString& text) {
    problem_->setText(text);
}

void LabelsDialog::takeEdit(const QTreeWidgetItem* item, int column) {
    const int row = list->indexOfTopLevelItem(const_cast<QTreeWidgetItem*>(item));
    if (row < 0) {
        return;
    }
    Label label = labels_.at(row);
    label.name = item->text(Name);
    label.verb = item->text(Verb);
    label.noun = item->text(Noun);
    label.key = column == Key ? item->text(Key).trimmed().right(1) : label.key;
    label.isEvent = item->checkState(Event) == Qt::Checked;
    emit changed(label);
}

void LabelsDialog::chooseColour() {
    const Label label = labels_.value(currentRow());
    auto* dialog = new QColorDialog(LabelStyles(labels_)[label.id].colour, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this, [this, label](const QColor& colour) {
        Label coloured = label;
        coloured.colour = colour.name();
        emit changed(coloured);
    });
    dialog->open();
}

void LabelsDialog::chooseMergeTarget() {
    const Label source = labels_.value(currentRow());
    const LabelStyles styles(labels_);
    QList<Picker::Choice> choices;
    for (const Label& target : std::as_const(labels_)) {
        Label merged = source;
        merged.name = target.name;
        if (target.id != source.id) {
            choices.append({target.name, {}, styles[target.id].colour, [this, merged] { emit changed(merged); }});
        }
    }
    new Picker(this, tr("Merge \"%1\" into").arg(source.name), choices);
}

} // namespace warpline
