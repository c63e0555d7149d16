#pragma once

#include "app/window/workbench.h"

#include <QMainWindow>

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
    const Surveyor& surveyor() const { return bench_.surveyor; }
    Mediator& mediator() { return bench_.mediator; }
    Coach& coach() { return bench_.coach; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildPageTabs();
    void showPage();

    Workbench bench_;
    QStackedWidget* pages_;
    QTabBar* pageTabs_;
    StartPage* start_ = nullptr;
    AnnotatePage* annotate_ = nullptr;
};

} // namespace warpline
