#include "widgets/panels/suggestions_panel.h"

#include "widgets/style/plain.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace warpline {

SuggestionsPanel::SuggestionsPanel(const QList<QAction*>& actions, QWidget* parent)
    : QWidget(parent), title_(titleLabel()), note_(hintLabel()), offer_(new QPushButton),
      list_(quietTable(tr("Suggestions"), {tr("Action"), tr("All"), tr("Verb"), tr("Noun"), tr("Fit")})) {
    note_->setAccessibleName(tr("About the suggestions"));
    note_->setAlignment(Qt::AlignTop);
    note_->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);
    offer_->setFocusPolicy(Qt::NoFocus);
    offer_->hide();
    for (int column = 1;
         const QString& tip : {tr("The chance of the whole action"), tr("The chance of its verb"),
                               tr("The chance of its noun"), tr("Affordance: how well the verb goes with the noun")}) {
        list_->headerItem()->setToolTip(column, tip);
        list_->header()->resizeSection(column++, fontMetrics().horizontalAdvance(u"100%"_s) + 10);
    }
    connect(list_, &QTreeWidget::doubleClicked, this, &SuggestionsPanel::accepted);
    connect(offer_, &QPushButton::clicked, this, &SuggestionsPanel::offerTaken);

    auto* buttons = new QHBoxLayout;
    std::ranges::for_each(actions, [&](QAction* action) { buttons->addWidget(actionButton(action)); });
    buttons->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(title_);
    layout->addWidget(note_);
    layout->addWidget(offer_);
    layout->addLayout(buttons);
    layout->addWidget(list_, 1);
}

void SuggestionsPanel::setSuggestions(const Suggestions& suggestions) {
    title_->setText(suggestions.label.isEmpty() ? tr("No segment") : suggestions.label);
    note_->setText(suggestions.note);
    offer_->setText(suggestions.offer);
    offer_->setVisible(!suggestions.offer.isEmpty());
    const QList<Action> before = std::exchange(actions_, {});
    const int row = list_->currentIndex().row();
    list_->clear();
    for (const Proposal& proposal : suggestions.proposals) {
        const auto marked = [&](dark::Part part) {
            return labelKey(proposal.action[part]) + (proposal.isUnseen[part] ? u"◇"_s : QString());
        };
        QStringList cells{marked(dark::Part::Verb) + u' ' + marked(dark::Part::Noun)};
        for (const double score :
             {proposal.score, proposal.wordScores.verb, proposal.wordScores.noun, proposal.affordance}) {
            cells << tr("%1%").arg(qRound(100 * score));
        }
        auto* item = new QTreeWidgetItem(cells);
        list_->addTopLevelItem(item);
        item->setToolTip(0, plainTip(cells.first()));
        for (int column = 1; column < cells.size(); ++column) {
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
            item->setForeground(column, column == 1 ? palette().text().color() : Accents(palette()).faint);
        }
        actions_ << proposal.action;
    }
    list_->setCurrentItem(list_->topLevelItem(actions_ == before ? row : 0));
}

std::optional<Action> SuggestionsPanel::marked() const {
    return list_->currentIndex().isValid() ? std::optional(actions_.at(list_->currentIndex().row())) : std::nullopt;
}

void SuggestionsPanel::markNext() {
    list_->setCurrentItem(
        list_->topLevelItem((list_->currentIndex().row() + 1) % std::max(list_->topLevelItemCount(), 1)));
}

} // namespace warpline
