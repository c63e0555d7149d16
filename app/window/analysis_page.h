#pragma once

#include "app/window/workbench.h"
#include "core/use_cases/statistics.h"

#include <QSplitter>

class QLabel;
class QListWidget;

namespace warpline {

class LabelChart;
class VersionsPanel;

/// The model's versions, and charts of the active tier in all videos. It works them out only while it is shown.
class AnalysisPage : public QSplitter {
    Q_OBJECT

public:
    explicit AnalysisPage(Workbench& bench);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* layOutCharts();
    void refreshSoon();
    void refresh();
    void showPlaces(const QString& caption, const QList<Place>& places);

    Workbench& bench_;
    VersionsPanel* versions_;
    QList<LabelChart*> charts_;
    QLabel* caption_;
    QListWidget* placeList_;
    QList<Place> places_;
    QTimer refreshTimer_;
    JobQueue jobs_;
};

} // namespace warpline
