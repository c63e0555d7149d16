#include "app/window/mediator.h"

#include "core/team/agreement.h"
#include "core/team/counterparts.h"
#include "core/use_cases/teamwork.h"
#include "widgets/dialogs/table_dialog.h"

namespace warpline {

Mediator::Mediator(Desk& desk, ProjectFiles& files, QWidget& window) : desk_(desk), files_(files), window_(window) {
    connect(&desk, &Desk::projectChanged, this, &Mediator::refresh);
    connect(&desk, &Desk::videoOpened, this, [this] { shown_ = {}; });
    connect(&desk, &Desk::projectOpened, this, [this] {
        compared_.clear();
        unstored_.clear();
        refresh();
    });
}

void Mediator::merge(const QStringList& copies) {
    files_.onSavedStore([this, copies](Store& store, const Job& job) {
        QStringList summaries;
        Report report;
        for (const QString& copy : copies) {
            job.progress(tr("Merging"), static_cast<double>(summaries.size()) / static_cast<double>(copies.size()));
            report.attempt([&] {
                const MergeResult result = mergeProject(store, copy);
                summaries << result.summary();
                report.add(result.report);
            });
        }
        return [this, summary = summaries.join(u' '), report] {
            compared_.clear();
            unstored_.clear();
            desk_.session()->synchronise([this, summary, report] {
                refresh();
                visit(0);
                files_.showReport(summary, report);
                files_.alignIfStale();
            });
        };
    });
}

void Mediator::compare(const QStringList& copies) {
    files_.onSavedStore([this, copies, project = desk_.project()](Store&, const Job&) {
        project.requireSighted();
        return [this, copies, result = agreementOf(QStringList{project.path} + copies)] {
            compared_ = copies;
            unstored_ = result.disputes;
            refresh();
            visit(0);
            auto* dialog = new TableDialog(tr("Agreement"),
                                           tr("Over the frames that both have reviewed. %1").arg(independenceNote()),
                                           result.table(), &window_);
            dialog->resize(960, 260);
            dialog->open();
        };
    });
}

void Mediator::workBlind() {
    if (desk_.project().isBlind) {
        desk_.say(tr("This is a blind copy already. To leave it, open the project that it came from."));
        return;
    }
    files_.onSavedStore([this, place = blindCopyPlace(desk_.project().path)](Store& store, const Job&) {
        if (!QFileInfo::exists(place)) {
            makeBlindCopy(store, place, true);
        }
        return [this, place] { files_.open({place}); };
    });
}

void Mediator::refresh() {
    if (disagreements_.isEmpty() && desk_.project().disputes.isEmpty() && unstored_.isEmpty()) {
        return;
    }
    const DisputeId before = disagreements_.value(current_).dispute.id;
    disagreements_ = disagreementsOf(desk_.project(), desk_.project().disputes + unstored_);
    const auto same =
        std::ranges::find(disagreements_, before, [](const Disagreement& each) { return each.dispute.id; });
    current_ = same != disagreements_.end() ? same - disagreements_.begin()
                                            : std::max<qsizetype>(std::min(current_, disagreements_.size() - 1), 0);
    if (shown_ && same == disagreements_.end()) {
        shown_ = {};
        desk_.setComparison({});
    }
    emit changed();
}

void Mediator::visit(qsizetype index) {
    if (index >= disagreements_.size()) {
        return;
    }
    const Disagreement chosen = disagreements_[current_ = index];
    desk_.goTo(chosen.dispute.tier, {}, chosen.frames.start);
    Comparison theirs{chosen.dispute.annotator};
    std::ranges::for_each(chosen.theirs,
                          [&](const Disagreement::Part& part) { theirs.runs.append({part.frames, part.label}); });
    desk_.setComparison(theirs);
    shown_ = chosen.dispute.id;
    emit changed();
    emit visited();
}

void Mediator::decide(bool takesTheirs) {
    if (disagreements_.isEmpty()) {
        desk_.say(tr("There are no conflicts to decide."));
    } else if (disagreements_[current_].dispute.id != shown_) {
        visit(current_);
    } else {
        settle({disagreements_[current_].dispute}, takesTheirs);
    }
}

void Mediator::decideVideo(bool takesTheirs) {
    QList<Dispute> disputes;
    for (const Disagreement& each : std::as_const(disagreements_)) {
        if (each.video == desk_.video()->video.id) {
            disputes << each.dispute;
        }
    }
    if (disputes.isEmpty()) {
        desk_.say(tr("There are no conflicts to decide."));
    } else {
        settle(disputes, takesTheirs);
    }
}

void Mediator::settle(const QList<Dispute>& disputes, bool takesTheirs) {
    if (desk_.edit([&] {
            return takesTheirs ? takeTheirs(desk_.project(), disputes) : keepOurs(desk_.project(), disputes);
        })) {
        const auto decided = byId(disputes);
        if (unstored_.removeIf([&](const Dispute& each) { return decided.contains(each.id); }) > 0 && takesTheirs) {
            files_.onSavedStore([copies = compared_](Store& store, const Job&) {
                noteBorrowing(store, copies);
                return [] {};
            });
        }
        refresh();
        if (disagreements_.isEmpty()) {
            desk_.say(tr("All conflicts are decided."));
        } else {
            visit(current_);
        }
    }
}

} // namespace warpline
