#pragma once

#include "core/recognition/recogniser.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace warpline {

/// What there is to say of the segment in hand.
struct Suggestions {
    QString label; ///< Its label now.
    QString note;
    QList<Proposal> proposals;
    QString offer; ///< The text of a button that would get things going, if one is needed.

    friend bool operator==(const Suggestions&, const Suggestions&) = default;
};

/// The actions that the recogniser sees in a segment, best first.
class SuggestionsPanel : public QWidget {
    Q_OBJECT

public:
    SuggestionsPanel(const QList<QAction*>& actions, QWidget* parent = nullptr);

    void setSuggestions(const Suggestions& suggestions);
    std::optional<Action> marked() const;
    void markNext();

signals:
    void accepted();
    void offerTaken();
    void visibilityChanged(bool isVisible);

protected:
    void showEvent(QShowEvent* /*event*/) override { emit visibilityChanged(true); }
    void hideEvent(QHideEvent* /*event*/) override { emit visibilityChanged(false); }

private:
    QLabel* title_;
    QLabel* note_;
    QPushButton* offer_;
    QTreeWidget* list_;
    QList<Action> actions_;
};

} // namespace warpline
