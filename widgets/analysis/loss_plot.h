#pragma once

#include "core/training/version_summary.h"

#include <QWidget>

class QCustomPlot;
class QLabel;

namespace warpline {

/// The two terms of the loss, epoch by epoch.
class LossPlot : public QWidget {
    Q_OBJECT

public:
    explicit LossPlot(QWidget* parent = nullptr);

    void setLosses(const QString& title, const Curves& losses, int epochs, Method method = Method::D3tw);
    qsizetype points() const;

protected:
    void changeEvent(QEvent* event) override;

private:
    void followPalette();

    QLabel* title_;
    QCustomPlot* plot_;
};

} // namespace warpline
