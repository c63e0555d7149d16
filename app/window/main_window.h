#pragma once

#include "app/window/workbench.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;
class QTabBar;

namespace warpline {

class AnnotatePage;
class StartPage;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    Desk& desk() { return bench_.desk; }
    ProjectFiles& files() { return bench_.files; }
    Learner& learner() { return bench_.learner; }
    Mediator& mediator() { return bench_.mediator; }
    Coach& coach() { return bench_.coach; }
    Suggester& suggester() { return bench_.suggester; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildPageTabs();
    void buildStatusBar();
    void showPage();
    void showProgress();
    void showSaved();
    void showNotice(const QString& text, bool isRefusal);

    Workbench bench_;
    QStackedWidget* pages_;
    QTabBar* pageTabs_;
    StartPage* start_ = nullptr;
    AnnotatePage* annotate_ = nullptr;

    QLabel* notice_;
    QLabel* progress_;
    QLabel* device_;
    QLabel* saved_;
    QTimer progressTimer_;
};

} // namespace warpline
