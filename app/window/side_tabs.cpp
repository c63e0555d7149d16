#include "app/window/side_tabs.h"

#include "widgets/panels/check_panel.h"
#include "widgets/panels/disagreement_panel.h"
#include "widgets/panels/review_panel.h"
#include "widgets/panels/transcript_panel.h"

#include <ranges>

namespace warpline {
namespace {

ReviewPanel::Actions reviewActions(const CommandSet& commands) {
    return {commands["accept"], commands["skip"],        commands["back"],      commands["forward"],
            commands["gap"],    commands["play-around"], commands["review-all"]};
}

} // namespace

SideTabs::SideTabs(Workbench& bench)
    : bench_(bench), review_(new ReviewPanel(reviewActions(bench.commands))),
      transcript_(new TranscriptPanel(
          bench.commands.several({"move-up", "move-down", "label", "optional", "delete", "copy-from"}))),
      check_(new CheckPanel), suggestions_(new SuggestionsPanel(bench.commands.several(
                                  {"accept-suggestion", "next-suggestion", "retrain-recogniser"}))) {
    addTab(review_, tr("Review"));
    addTab(transcript_, tr("Transcript"));
    addTab(check_, tr("Check"));
    addTab(suggestions_, tr("Suggestions"));
    setDocumentMode(true);
    setFocusPolicy(Qt::NoFocus);
    setUsesScrollButtons(false); // so that the column widens for one more tab, or for a wordier language
    connectReview();
    connectTranscript();
    connectCheck();
    connectSuggestions();
    addDisagreements();
    connect(&bench.desk, &Desk::projectOpened, this, [this] {
        const bool isSighted = !bench_.desk.project().isBlind;
        setTabVisible(indexOf(check_), isSighted);
        setTabVisible(indexOf(suggestions_), isSighted);
    });
}

void SideTabs::refresh() {
    const Desk& desk = bench_.desk;
    // With nothing selected, an outdated survey could say that nothing is left to review.
    if (desk.scene().selection.step || !bench_.surveyor.isBehind()) {
        const Survey& survey = bench_.surveyor.survey();
        review_->setQueue(desk.scene(), desk.project(), survey.queue);
        review_->suggestTypicalVideo(desk.scene(), desk.project().find(survey.toConfirmFirst));
    }
    const QList<Suspicion> suspicions = bench_.learner.suspicions();
    check_->setSuspicions(desk.project(), suspicions);
    setTabText(indexOf(check_), suspicions.isEmpty() ? tr("Check") : tr("Check (%1)").arg(suspicions.size()));
    transcript_->setScene(desk.scene());
    const auto names = desk.project().labels | std::views::transform(&Label::name) | std::ranges::to<QStringList>();
    transcript_->setLabelNames(names);
}

void SideTabs::connectReview() {
    connect(review_, &ReviewPanel::chosen, &bench_.reviewer, &Reviewer::goTo);
    connect(review_, &ReviewPanel::videoChosen, &bench_.desk, &Desk::openVideo);
    connect(bench_.commands["skip"], &QAction::triggered, this, [this] { setCurrentWidget(review_); });
}

void SideTabs::connectTranscript() {
    Desk& desk = bench_.desk;
    connect(transcript_, &TranscriptPanel::chosen, &desk, &Desk::visit);
    connect(transcript_, &TranscriptPanel::chosen, this, &SideTabs::keyboardReleased);
    connect(transcript_, &TranscriptPanel::typingEnded, this, &SideTabs::keyboardReleased);
    connect(transcript_, &TranscriptPanel::opened, bench_.commands["label"], &QAction::trigger);
    connect(transcript_, &TranscriptPanel::entered, &bench_.labelKeys, &LabelKeys::enter);
    connect(transcript_, &TranscriptPanel::moveRequested, &desk, [&desk](StepIndex from, StepIndex to) {
        desk.rewrite([&](const TranscriptEdits& make) { return make.move(from, to); });
    });
    connect(bench_.commands["type-step"], &QAction::triggered, this, [this] {
        setCurrentWidget(transcript_);
        transcript_->startTyping();
    });
    connect(&desk, &Desk::videoOpened, this, [this, &desk] {
        if (desk.tier() != nullptr && desk.tier()->segments.isEmpty()) {
            setCurrentWidget(transcript_);
        }
    });
}

void SideTabs::connectCheck() {
    Desk& desk = bench_.desk;
    const auto visit = [&desk](const Suspicion& suspicion) {
        if (desk.openTier(suspicion.tier)) {
            desk.visit(std::min(suspicion.step, desk.tier()->end() - 1));
        }
    };
    connect(check_, &CheckPanel::chosen, this, visit);
    connect(check_, &CheckPanel::fixRequested, this, [&desk, visit](const Suspicion& suspicion) {
        visit(suspicion);
        if (suspicion.isCurrent(desk.project())) {
            desk.edit([&] { return remedyFor(suspicion, desk.project()); });
        }
    });
}

void SideTabs::connectSuggestions() {
    Suggester& suggester = bench_.suggester;
    QAction* accept = bench_.commands["accept-suggestion"];
    connect(&suggester, &Suggester::changed, suggestions_, &SuggestionsPanel::setSuggestions);
    connect(suggestions_, &SuggestionsPanel::visibilityChanged, &suggester, &Suggester::setWanted);
    connect(suggestions_, &SuggestionsPanel::offerTaken, &suggester, &Suggester::tryAgain);
    connect(suggestions_, &SuggestionsPanel::accepted, accept, &QAction::trigger);
    // Nothing is accepted unseen, so with the panel hidden these keys only show it. A label may then have the first.
    const auto lendKeys = [&labelKeys = bench_.labelKeys, accept](bool isShown) {
        labelKeys.setYielding(isShown ? QList<QAction*>() : QList{accept});
    };
    lendKeys(false);
    connect(suggestions_, &SuggestionsPanel::visibilityChanged, this, lendKeys);
    connect(accept, &QAction::triggered, this, [this, &suggester] {
        const std::optional<Action> marked = suggestions_->marked();
        if (suggestions_->isVisible() && marked) {
            suggester.accept(*marked);
        } else {
            setCurrentWidget(suggestions_);
        }
    });
    connect(bench_.commands["next-suggestion"], &QAction::triggered, this, [this] {
        if (suggestions_->isVisible()) {
            suggestions_->markNext();
        } else {
            setCurrentWidget(suggestions_);
        }
    });
}

/// Conflicts come first in review, and their tab is there only while there are some.
void SideTabs::addDisagreements() {
    Mediator& mediator = bench_.mediator;
    auto* panel = new DisagreementPanel(bench_.commands["keep-ours"], bench_.commands["take-theirs"], this);
    panel->hide();
    connect(panel, &DisagreementPanel::chosen, &mediator, &Mediator::visit);
    connect(panel, &DisagreementPanel::frameChosen, this, [this, &mediator](Frame frame) {
        mediator.visit(mediator.current());
        bench_.desk.seek(frame);
    });
    connect(&mediator, &Mediator::visited, this, [this, panel] { setCurrentWidget(panel); });
    connect(&mediator, &Mediator::changed, this, [this, panel, &mediator] {
        const qsizetype count = mediator.disagreements().size();
        panel->setDisagreements(bench_.desk.project(), mediator.disagreements(), mediator.current());
        if (count == 0) {
            removeTab(indexOf(panel));
            return;
        }
        if (indexOf(panel) < 0) {
            setCurrentIndex(insertTab(0, panel, QString()));
        }
        setTabText(0, tr("Conflicts (%1)").arg(count));
    });
}

} // namespace warpline
