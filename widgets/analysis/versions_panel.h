#pragma once

#include "core/training/version_summary.h"

#include <QWidget>

class QTreeWidget;

namespace warpline {

class LossPlot;

/// The trained versions, and the curves of the chosen one or of the one in training.
class VersionsPanel : public QWidget {
    Q_OBJECT

public:
    explicit VersionsPanel(const QList<QAction*>& actions, QWidget* parent = nullptr);

    void setVersions(const QList<VersionSummary>& versions);
    void setBlind(bool isBlind);
    /// Nothing ends the showing of a training under way.
    void setTraining(const std::optional<std::vector<d3tw::Loss>>& losses);

signals:
    /// No number stands for the aligner alone.
    void useRequested(std::optional<warpline::VersionNumber> number);
    void exportRequested(warpline::VersionNumber number);

private:
    /// Null for the aligner alone.
    const VersionSummary* current() const;
    void showCurrent();

    QList<VersionSummary> versions_; ///< Newest first.
    std::optional<std::vector<d3tw::Loss>> training_;
    bool isBlind_ = false;
    QTreeWidget* list_;
    LossPlot* plot_;
    QAction* use_;
    QAction* export_;
};

} // namespace warpline
