#include "app/window/knowledge_page.h"

#include "core/editing/fact_edits.h"
#include "core/formats/word_list.h"
#include "core/recognition/lookout.h"
#include "widgets/dialogs/picker.h"
#include "widgets/knowledge/affordance_matrix.h"
#include "widgets/knowledge/graph_view.h"
#include "widgets/knowledge/word_panel.h"
#include "widgets/panels/job_bar.h"
#include "widgets/style/plain.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace warpline {
namespace {

enum KnowledgeTab { NounTab, VerbTab, MatrixTab };
enum KnowledgeView { MessageView, GraphsView, MatrixView };

QToolButton* buttonThat(const QString& text, QWidget* owner, const std::function<void()>& run) {
    auto* action = new QAction(text, owner);
    QObject::connect(action, &QAction::triggered, owner, run);
    return actionButton(action);
}

} // namespace

KnowledgePage::KnowledgePage(Workbench& bench)
    : bench_(bench), tabs_(new QTabBar), search_(new QLineEdit), views_(new QStackedWidget), message_(hintLabel()),
      graph_(new GraphView), word_(new WordPanel), matrix_(new AffordanceMatrix) {
    message_->setAlignment(Qt::AlignCenter);
    message_->setAccessibleName(tr("About the words"));
    views_->addWidget(message_);
    views_->addWidget(layOutGraph());
    views_->addWidget(matrix_);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(0, 6, 0, 0);
    rows->addLayout(layOutBar());
    rows->addWidget(views_, 1);
    connectWordPanel();

    Desk& desk = bench.desk;
    refreshTimer_.setSingleShot(true);
    connect(&refreshTimer_, &QTimer::timeout, this, &KnowledgePage::refresh);
    connect(&desk, &Desk::projectChanged, this, &KnowledgePage::refreshSoon);
    connect(&bench.coach, &Coach::versionsChanged, this, &KnowledgePage::refreshSoon);
    connect(&desk, &Desk::projectOpened, this, [this] {
        jobs_.cancel();
        take({}, {});
        graph_->showAll();
        message_->setText(tr("Reading the words…"));
    });
    connect(&jobs_, &JobQueue::busyChanged, this, [this](bool isBusy) {
        if (!isBusy && isStale_) {
            refreshSoon();
        }
    });
    connect(&jobs_, &JobQueue::failed, this, [this](const QString& message) {
        take({}, {});
        message_->setText(message);
    });
    connect(&jobs_, &JobQueue::cancelled, this, [this] {
        if (!isStale_) {
            message_->setText(tr("Stopped. Open this page again to go on."));
        }
    });
    connect(tabs_, &QTabBar::currentChanged, this, [this] {
        graph_->setGraph({}, {}, {});
        graph_->showAll();
        showTab();
    });
    connect(search_, &QLineEdit::textChanged, this, [this](const QString& text) {
        if (tabs_->currentIndex() == MatrixTab) {
            matrix_->search(text);
        } else {
            graph_->search(text, false);
        }
    });
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        if (tabs_->currentIndex() == MatrixTab) {
            matrix_->setFocus();
        } else {
            graph_->search(search_->text(), true);
        }
    });
    connect(matrix_, &AffordanceMatrix::stated, &desk,
            [&desk](const QList<Action>& pairs, std::optional<bool> isPossible) {
                desk.edit([&] { return statePairs(desk.project(), pairs, isPossible); });
            });
}

QLayout* KnowledgePage::layOutBar() {
    tabs_->setAccessibleName(tr("Views"));
    tabs_->setDrawBase(false);
    std::ranges::for_each(std::array{tr("Nouns"), tr("Verbs"), tr("Affordance")},
                          [this](const QString& name) { tabs_->addTab(name); });
    search_->setAccessibleName(tr("Find a word"));
    search_->setPlaceholderText(tr("Find a word"));
    search_->setClearButtonEnabled(true);
    search_->setMaximumWidth(220);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 0, 6, 0);
    bar->addWidget(tabs_);
    bar->addSpacing(12);
    bar->addWidget(search_);
    bar->addWidget(new JobBar(jobs_));
    bar->addStretch();
    bar->addWidget(buttonThat(tr("Add nouns…"), this, [this] { askForWords(dark::Part::Noun); }));
    bar->addWidget(buttonThat(tr("Add verbs…"), this, [this] { askForWords(dark::Part::Verb); }));
    for (const char* id : {"verbnet", "captions", "retrain-recogniser"}) {
        bar->addWidget(actionButton(bench_.commands[id]));
    }
    return bar;
}

QWidget* KnowledgePage::layOutGraph() {
    auto* below = new QHBoxLayout;
    below->setContentsMargins(6, 0, 6, 3);
    below->addWidget(hintLabel(tr("Filled words are seen, and dashed ones unseen. Drag to pan and scroll to zoom. "
                                  "Changes count at the next retrain.")),
                     1);
    below->addWidget(buttonThat(tr("Zoom out"), this, [this] { graph_->zoom(0.8); }));
    below->addWidget(buttonThat(tr("Zoom in"), this, [this] { graph_->zoom(1.25); }));
    below->addWidget(buttonThat(tr("Show all"), this, [this] { graph_->showAll(); }));
    auto* left = new QWidget;
    auto* rows = new QVBoxLayout(left);
    rows->setContentsMargins({});
    rows->addWidget(graph_, 1);
    rows->addLayout(below);
    auto* both = new QSplitter;
    both->addWidget(left);
    both->addWidget(word_);
    both->setChildrenCollapsible(false);
    both->setStretchFactor(0, 1);
    both->setSizes({1000, 310});
    return both;
}

void KnowledgePage::connectWordPanel() {
    Desk& desk = bench_.desk;
    connect(graph_, &GraphView::chosenChanged, this, &KnowledgePage::showChosen);
    // Later, since the list that was clicked is refilled.
    connect(word_, &WordPanel::visited, this,
            [this](dark::Node node) { deliver(graph_, [this, node] { graph_->choose(node); }); });
    connect(word_, &WordPanel::senseChosen, this, [this, &desk](const QString& sense) {
        desk.edit([&] { return stateSense(desk.project(), part(), chosenName(), sense); });
    });
    connect(word_, &WordPanel::linkRequested, this, &KnowledgePage::askForLink);
    connect(word_, &WordPanel::unlinkRequested, this,
            [this](dark::Node other) { setLink(chosenName(), atlas_.graphs[part()][other].name, false); });
    connect(word_, &WordPanel::removalRequested, this,
            [this, &desk] { desk.edit([&] { return removeWord(desk.project(), part(), chosenName()); }); });
}

dark::Part KnowledgePage::part() const {
    return tabs_->currentIndex() == VerbTab ? dark::Part::Verb : dark::Part::Noun;
}

QString KnowledgePage::chosenName() const {
    return atlas_.graphs[part()][graph_->chosen().value_or(dark::Node())].name;
}

void KnowledgePage::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refreshSoon();
}

void KnowledgePage::refreshSoon() {
    isStale_ = true;
    if (isVisible()) {
        matrix_->setFacts(bench_.desk.project().facts);
        refreshTimer_.start(0);
    }
}

void KnowledgePage::refresh() {
    if (jobs_.isBusy()) {
        return;
    }
    isStale_ = false;
    bench_.desk.runOnStore(jobs_, [this, project = bench_.desk.project(), typeface = graph_->font()](Store& store,
                                                                                                     const Job& job) {
        const Atlas atlas = atlasOf(store, project, DeviceChoice::Cpu, job);
        return
            [this, atlas, places = Places{layOut(atlas.graphs.verb, typeface), layOut(atlas.graphs.noun, typeface)}] {
                take(atlas, places);
                if (!atlas.report.warnings.isEmpty()) {
                    bench_.desk.say(atlas.report.warnings.first());
                }
            };
    });
}

void KnowledgePage::take(const Atlas& atlas, const Places& places) {
    atlas_ = atlas;
    places_ = places;
    message_->setText(tr("There are no words here yet. They come from your labels and examples, or you can add some."));
    matrix_->setAtlas(atlas);
    matrix_->setFacts(bench_.desk.project().facts);
    showTab();
}

void KnowledgePage::showTab() {
    graph_->setGraph(atlas_.graphs[part()], atlas_.standings[part()], places_[part()]);
    const KnowledgeView view = tabs_->currentIndex() == MatrixTab ? MatrixView : GraphsView;
    views_->setCurrentIndex(places_[part()].isEmpty() ? MessageView : view);
}

void KnowledgePage::showChosen() {
    const std::optional<dark::Node> node = graph_->chosen();
    word_->showNode(atlas_.graphs[part()], atlas_.standings[part()], node);
    const QList<Clip> clips = node ? atlas_.standings[part()].value(node->value()).examples : QList<Clip>();
    pictures_.cancel();
    bench_.desk.runOnStore(pictures_, [this, clips, node](Store& store, const Job& job) {
        const qsizetype count = std::min(clips.size(), WordPanel::kMostThumbnails);
        QList<QImage> pictures;
        for (qsizetype index = 0; index < count; ++index) {
            job.throwIfCancelled();
            Report().attempt([&] {
                pictures << thumbnailOf(store, clips[index * clips.size() / count], WordPanel::kThumbnailSize);
            });
        }
        return [this, pictures, node] {
            if (node == graph_->chosen()) {
                word_->setThumbnails(pictures);
            }
        };
    });
}

void KnowledgePage::askForWords(dark::Part kind) {
    askText(this,
            kind == dark::Part::Verb ? tr("Verbs to recognise, separated by commas:")
                                     : tr("Nouns to recognise, separated by commas:"),
            {}, [this, kind](const QString& text) {
                Desk& desk = bench_.desk;
                desk.edit([&] { return addWords(desk.project(), kind, wordsIn(text)); });
            });
}

void KnowledgePage::askForLink() {
    const QString one = chosenName();
    QList<Picker::Choice> choices;
    for (const Concept& node : std::as_const(atlas_.graphs[part()].nodes)) {
        if (node.name != one) {
            choices.append({node.lemmas.value(0), node.definition.left(40), {}, [this, one, other = node.name] {
                                setLink(one, other, true);
                            }});
        }
    }
    new Picker(this, tr("Link “%1” to").arg(one), choices);
}

void KnowledgePage::setLink(const QString& one, const QString& other, bool isLinked) {
    Desk& desk = bench_.desk;
    desk.edit([&] { return stateLink(desk.project(), part(), one, other, isLinked); });
}

} // namespace warpline
