#include "widgets/knowledge/word_panel.h"

#include "widgets/style/plain.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QListWidget>
#include <QPushButton>

namespace warpline {
namespace {

void addNodeItem(QListWidget* list, const QString& text, dark::Node node) {
    list->addItem(text);
    list->item(list->count() - 1)->setData(Qt::UserRole, static_cast<qint64>(node.value()));
}

dark::Node nodeOfItem(const QListWidgetItem* item) {
    return dark::Node(item->data(Qt::UserRole).toLongLong());
}

} // namespace

WordPanel::WordPanel(QWidget* parent)
    : QWidget(parent), title_(titleLabel()), state_(hintLabel()), senses_(new QComboBox), definition_(plainLabel()),
      lendersTitle_(plainLabel(tr("Borrows from"))), lenders_(new QListWidget), links_(new QListWidget),
      unlink_(new QPushButton(tr("Unlink"))), remove_(new QPushButton(tr("Remove word"))), details_(new QWidget) {
    title_->setAccessibleName(tr("Word"));
    definition_->setWordWrap(true);
    senses_->setAccessibleName(tr("Sense"));
    senses_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    senses_->view()->setMinimumWidth(520);
    senses_->view()->setTextElideMode(Qt::ElideRight);
    lenders_->setAccessibleName(tr("Borrows from"));
    lenders_->setFixedHeight(3 * fontMetrics().height() + 24);
    links_->setAccessibleName(tr("Links"));
    links_->setMinimumHeight(40);
    remove_->setToolTip(tr("Also forgets its imported examples. Their files stay."));
    auto* link = new QPushButton(tr("Link to…"));

    auto* pictures = new QGridLayout;
    for (int index = 0; index < kMostThumbnails; ++index) {
        pictures->addWidget(thumbnails_.emplace_back(plainLabel()), index / 2, index % 2);
        thumbnails_.last()->setAccessibleName(tr("Example"));
    }
    auto* buttons = new QHBoxLayout;
    std::ranges::for_each(std::array{link, unlink_, remove_}, [&](QPushButton* button) { buttons->addWidget(button); });
    auto* rows = new QVBoxLayout(details_);
    rows->setContentsMargins({});
    rows->addWidget(senses_);
    rows->addWidget(definition_);
    rows->addLayout(pictures);
    rows->addWidget(lendersTitle_);
    rows->addWidget(lenders_);
    rows->addWidget(plainLabel(tr("Linked to")));
    rows->addWidget(links_, 1);
    rows->addLayout(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(title_);
    layout->addWidget(state_);
    layout->addWidget(details_, 1);
    layout->addStretch();

    connect(senses_, &QComboBox::activated, this, [this] { emit senseChosen(senses_->currentData().toString()); });
    for (const QListWidget* list : {lenders_, links_}) {
        connect(list, &QListWidget::itemActivated, this,
                [this](QListWidgetItem* item) { emit visited(nodeOfItem(item)); });
    }
    connect(link, &QPushButton::clicked, this, &WordPanel::linkRequested);
    connect(unlink_, &QPushButton::clicked, this, [this] { emit unlinkRequested(nodeOfItem(links_->currentItem())); });
    connect(remove_, &QPushButton::clicked, this, &WordPanel::removalRequested);
    showNode({}, {}, {});
}

void WordPanel::showNode(const WordGraph& graph, const QList<WordStanding>& standings, std::optional<dark::Node> node) {
    details_->setVisible(node.has_value());
    setThumbnails({});
    if (!node) {
        title_->setText(tr("No word chosen"));
        state_->setText(tr("Click a word to see its sense, its examples and what it borrows from."));
        return;
    }
    const Concept& shown = graph[*node];
    title_->setText(graph.isWord(*node) ? shown.name : shown.lemmas.value(0));
    state_->setText(tr("Not one of your words. It joins those that are."));
    definition_->setText(shown.definition);
    senses_->setVisible(graph.isWord(*node) && !shown.senses.isEmpty());
    remove_->setVisible(graph.isWord(*node));
    lenders_->clear();
    if (graph.isWord(*node)) {
        showWord(graph, shown, standings[node->value()]);
    }
    lenders_->setVisible(lenders_->count() > 0);
    lendersTitle_->setVisible(lenders_->count() > 0);
    links_->clear();
    for (const dark::Link& link : graph.links) {
        if (const dark::Node other = link.from == node ? link.to : link.from; link.from == node || link.to == node) {
            addNodeItem(links_, graph[other].lemmas.mid(0, 3).join(u", "_s), other);
        }
    }
    links_->setCurrentRow(0);
    unlink_->setEnabled(links_->count() > 0);
}

void WordPanel::showWord(const WordGraph& graph, const Concept& word, const WordStanding& standing) {
    const QString examples = countOfExamples(standing.examples.size());
    const QString unseen = standing.examples.isEmpty() ? tr("Unseen: the project has no example of it.")
                                                       : tr("Unseen until you retrain. It has %1.").arg(examples);
    state_->setText(standing.isSeen ? tr("Seen, with %1.").arg(examples) : unseen);
    definition_->setText(word.sense >= 0
                             ? word.senses[word.sense].synset.definition
                             : tr("It has no sense from WordNet, so it goes by its spelling and its links."));
    senses_->clear();
    std::ranges::for_each(word.senses,
                          [this](const Sense& sense) { senses_->addItem(sense.text(), sense.synset.name); });
    senses_->addItem(tr("None of these"), QString());
    senses_->setCurrentIndex(word.sense >= 0 ? static_cast<int>(word.sense) : senses_->count() - 1);
    for (const auto& [lender, likeness] : standing.lenders) {
        addNodeItem(lenders_, tr("%1 (%2% alike)").arg(graph[lender].name, QString::number(qRound(100 * likeness))),
                    lender);
    }
}

void WordPanel::setThumbnails(const QList<QImage>& pictures) {
    for (qsizetype index = 0; QLabel* thumbnail : std::as_const(thumbnails_)) {
        thumbnail->setPixmap(QPixmap::fromImage(pictures.value(index)));
        thumbnail->setVisible(index++ < pictures.size());
    }
}

} // namespace warpline
