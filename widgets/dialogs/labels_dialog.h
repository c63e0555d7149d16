#pragma once

#include "core/annotation/project.h"
#include "widgets/dialogs/list_dialog.h"

class QLabel;
class QTreeWidgetItem;

namespace warpline {

/// The project's labels, to edit in place.
class LabelsDialog : public ListDialog {
    Q_OBJECT

public:
    explicit LabelsDialog(QWidget* parent = nullptr);

    void setProject(const Project& project);
    void showProblem(const QString& text);

signals:
    /// With another label's name, this is a merge.
    void changed(const warpline::Label& label);
    void added(const QString& name);
    void removed(warpline::LabelId label);
    void searched(warpline::LabelId label);

private:
    void takeEdit(const QTreeWidgetItem* item, int column);
    void chooseColour();
    void chooseMergeTarget();
    /// A button that acts on the current label.
    void addLabelButton(const QString& text, const std::function<void(const Label&)>& onClick);

    QList<Label> labels_;
    QLabel* problem_;
};

} // namespace warpline
