#pragma once

#include <QColor>
#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace warpline {

/// Choosing from a list by typing a few letters: a command, a label or a video.
class Picker : public QDialog {
    Q_OBJECT

public:
    struct Choice {
        QString text;
        QString note;
        QColor colour;
        std::function<void()> run;
    };

    /// With `onNew`, text that matches no choice exactly is offered too. It deletes itself when closed.
    Picker(QWidget* parent, const QString& prompt, QList<Choice> choices,
           std::function<void(const QString&)> onNew = {});

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void filter();
    void choose();

    QList<Choice> choices_;
    QList<Choice> shown_;
    std::function<void(const QString&)> onNew_;
    QLineEdit* query_;
    QTreeWidget* list_;
};

} // namespace warpline
