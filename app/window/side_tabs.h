#pragma once

#include "app/window/workbench.h"

#include <QTabWidget>

namespace warpline {

class CheckPanel;
class ReviewPanel;
class TranscriptPanel;

/// The panels beside the player, connected to the workbench.
class SideTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit SideTabs(Workbench& bench);

    /// Brings the lists up to date.
    void refresh();

signals:
    /// The keys should go to the timeline again.
    void keyboardReleased();

private:
    void connectReview();
    void connectTranscript();
    void connectCheck();
    void connectSuggestions();
    void addDisagreements();

    Workbench& bench_;
    ReviewPanel* review_;
    TranscriptPanel* transcript_;
    CheckPanel* check_;
    SuggestionsPanel* suggestions_;
};

} // namespace warpline
