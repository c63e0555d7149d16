#pragma once

#include "widgets/dialogs/list_dialog.h"

namespace warpline {

/// Figures to read. The first row is the headings, and the first column says what each row is of.
class TableDialog : public ListDialog {
    Q_OBJECT

public:
    TableDialog(const QString& title, const QString& guidance, const QList<QStringList>& rows,
                QWidget* parent = nullptr);
};

} // namespace warpline
