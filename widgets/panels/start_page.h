#pragma once

#include <QWidget>

class QLabel;
class QListWidget;

namespace warpline {

/// What the window shows with no project open.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(const QList<QAction*>& actions, QWidget* parent = nullptr);

    void setRecent(const QStringList& projects);

signals:
    void recentChosen(const QString& project);

private:
    QLabel* recentTitle_;
    QListWidget* recent_;
};

} // namespace warpline
