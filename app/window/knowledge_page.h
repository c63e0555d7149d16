#pragma once

#include "app/window/workbench.h"
#include "core/use_cases/atlas.h"
#include "widgets/knowledge/graph_layout.h"

class QLabel;
class QLineEdit;
class QStackedWidget;
class QTabBar;

namespace warpline {

class AffordanceMatrix;
class GraphView;
class WordPanel;

/// The graphs of the nouns and the verbs, and their affordances. It works them out only while it is shown.
class KnowledgePage : public QWidget {
    Q_OBJECT

public:
    explicit KnowledgePage(Workbench& bench);

protected:
    void showEvent(QShowEvent* event) override;

private:
    using Places = dark::ByPart<QList<PlacedNode>>;

    QWidget* layOutGraph();
    QLayout* layOutBar();
    void connectWordPanel();
    dark::Part part() const;
    QString chosenName() const;
    void refreshSoon();
    void refresh();
    void take(const Atlas& atlas, const Places& places);
    void showTab();
    void showChosen();
    void askForWords(dark::Part kind);
    void askForLink();
    void setLink(const QString& one, const QString& other, bool isLinked);

    Workbench& bench_;
    QTabBar* tabs_;
    QLineEdit* search_;
    QStackedWidget* views_;
    QLabel* message_;
    GraphView* graph_;
    WordPanel* word_;
    AffordanceMatrix* matrix_;
    Atlas atlas_;
    Places places_;
    bool isStale_ = true;
    QTimer refreshTimer_;
    JobQueue pictures_;
    JobQueue jobs_;
};

} // namespace warpline
