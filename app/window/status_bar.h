#pragma once

#include "app/window/workbench.h"

#include <QStatusBar>

class QLabel;

namespace warpline {

/// The last notice, the running jobs, how far the review has come, the device, and whether all is saved.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Workbench& bench);

private:
    void showNotice(const QString& text, bool isRefusal);
    void showProgress();
    void showSaved();

    const Desk& desk_;
    const Survey& survey_;
    QLabel* notice_;
    QLabel* progress_;
    QLabel* saved_;
};

} // namespace warpline
