#pragma once

#include "widgets/timeline/scene.h"

#include <QWidget>

class QLineEdit;
class QListView;
class QStringListModel;

namespace warpline {

/// The active tier's steps, with a line for typing new ones.
class TranscriptPanel : public QWidget {
    Q_OBJECT

public:
    /// `actions` get a button each.
    explicit TranscriptPanel(const QList<QAction*>& actions, QWidget* parent = nullptr);

    void setScene(const Scene& scene);
    void setLabelNames(const QStringList& names);
    void startTyping();

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void chosen(warpline::StepIndex step);
    void opened();
    void moveRequested(warpline::StepIndex from, warpline::StepIndex to);
    /// One step, or a pasted list of them.
    void entered(const QString& text);
    void typingEnded();

private:
    class Model;

    Model* model_;
    QListView* list_;
    QLineEdit* entry_;
    QStringListModel* names_;
};

} // namespace warpline
