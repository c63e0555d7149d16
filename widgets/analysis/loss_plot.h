#pragma once

#include "models/d3tw/network.h"

#include <QWidget>

class QCustomPlot;
class QLabel;

namespace warpline {

/// The two terms of the loss, epoch by epoch.
class LossPlot : public QWidget {
    Q_OBJECT

public:
    explicit LossPlot(QWidget* parent = nullptr);

    void setLosses(const QString& title, std::span<const d3tw::Loss> losses, int epochs);
    qsizetype points() const;

protected:
    void changeEvent(QEvent* event) override;

private:
    void followPalette();

    QLabel* title_;
    QCustomPlot* plot_;
};

} // namespace warpline
