#pragma once

#include "core/editing/splits.h"
#include "widgets/dialogs/list_dialog.h"

class QLabel;

namespace warpline {

class SplitsDialog : public ListDialog {
    Q_OBJECT

public:
    SplitsDialog(const Project& project, QWidget* parent);

signals:
    void edited(const warpline::Edit& edit);

private:
    void change(const std::function<void()>& how);
    void showSplits();

    Splits splits_;
    QLabel* summary_;
};

} // namespace warpline
