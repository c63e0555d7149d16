#pragma once

#include <QDialog>

class QDialogButtonBox;
class QTreeWidget;

namespace warpline {

/// A dialog with a line of guidance, a table and buttons. It deletes itself when closed.
class ListDialog : public QDialog {
    Q_OBJECT

public:
    ListDialog(const QString& title, const QString& guidance, const QStringList& headings, QWidget* parent);

protected:
    QPushButton* addButton(const QString& text, const std::function<void()>& onClick);
    /// Between the table and the buttons.
    void addBelow(QLayout* row);
    /// -1 if there is none.
    int currentRow() const;

    QTreeWidget* list;
    QDialogButtonBox* buttons;
};

} // namespace warpline
