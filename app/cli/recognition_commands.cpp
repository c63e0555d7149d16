// The commands that name actions, and that ask and tell about words.

#include "app/cli/commands.h"
#include "app/cli/printing.h"
#include "core/annotation/apply_edit.h"
#include "core/editing/fact_edits.h"
#include "core/formats/pair_table.h"
#include "core/formats/word_list.h"
#include "core/knowledge/librarian.h"
#include "core/use_cases/affordance.h"
#include "core/use_cases/atlas.h"
#include "core/use_cases/recognise.h"

#include <QJsonArray>

namespace warpline {
namespace {

dark::ByPart<QStringList> readWordLists(const WordArguments& wanted, Report& report) {
    dark::ByPart<QStringList> lists;
    for (const dark::Part part : dark::kParts) {
        if (!wanted.lists[part].isEmpty()) {
            report.attempt([&] { lists[part] = readWordList(wanted.lists[part], part, report); });
        }
    }
    return lists;
}

QJsonObject jsonOfProposal(const Proposal& proposal) {
    return {{u"verb"_s, proposal.action.verb},
            {u"noun"_s, proposal.action.noun},
            {u"score"_s, proposal.score},
            {u"verb_score"_s, proposal.wordScores.verb},
            {u"noun_score"_s, proposal.wordScores.noun},
            {u"affordance"_s, proposal.affordance},
            {u"verb_unseen"_s, proposal.isUnseen.verb},
            {u"noun_unseen"_s, proposal.isUnseen.noun}};
}

/// One edit with all that the arguments state and that could be read.
Edit statementsOf(const WordArguments& wanted, Project project, Report& report) {
    QList<Edit> edits;
    const auto state = [&](const std::function<Edit()>& make) {
        report.attempt([&] { applyEdit(project, edits.emplace_back(make())); });
    };
    const dark::ByPart<QStringList> lists = readWordLists(wanted, report);
    std::ranges::for_each(dark::kParts,
                          [&](dark::Part part) { state([&] { return addWords(project, part, lists[part]); }); });
    for (const FactKind kind : {FactKind::VerbNet, FactKind::Captions}) {
        if (const QString& path = kind == FactKind::VerbNet ? wanted.verbNet : wanted.captions; !path.isEmpty()) {
            state([&] { return stateSource(project, kind, path == u"none" ? QString() : checkedSource(kind, path)); });
        }
    }
    for (const bool isPossible : {true, false}) {
        for (const auto& words : isPossible ? wanted.possible : wanted.impossible) {
            state([&] {
                return statePairs(project,
                                  {Action{QString::fromStdString(words.first), QString::fromStdString(words.second)}},
                                  isPossible);
            });
        }
    }
    return combined(Text::tr("Say more about words"), edits);
}

} // namespace

ExitStatus runRecognise(const Arguments& arguments, Console& console) {
    const WordArguments& wanted = arguments.words;
    Store store(arguments.project);
    Report report;
    const RecognitionResult result = recogniseFiles(
        store,
        {wanted.paths, readWordLists(wanted, report), wanted.top.value_or(arguments.json ? 100 : 3), arguments.device},
        console.job());
    report.add(result.report);
    if (result.isUntrained) {
        console.message(
            Text::tr("No trained recogniser is in use, so this goes by the words alone. See train --method dark."));
    }
    if (!result.deviceFault.isEmpty()) {
        console.message(result.deviceFault);
    }
    QJsonArray entries;
    QList<QStringList> rows{{Text::tr("File"), Text::tr("Score"), Text::tr("Action")}};
    for (const auto& [path, proposals] : result.files) {
        QJsonArray actions;
        for (const Proposal& proposal : proposals) {
            const bool isUnseen = !result.isUntrained && (proposal.isUnseen.verb || proposal.isUnseen.noun);
            rows.append(
                {actions.isEmpty() ? path : u"·"_s, QString::number(proposal.score, 'f', 3),
                 isUnseen ? Text::tr("%1 (unseen)").arg(phraseOf(proposal.action)) : phraseOf(proposal.action)});
            actions << jsonOfProposal(proposal);
        }
        entries << QJsonObject{{u"path"_s, path}, {u"actions"_s, actions}};
    }
    const ExitStatus status = console.finish(report);
    console.result(arguments.json ? jsonText(entries) : tableText(rows));
    return status;
}

ExitStatus runAffordance(const Arguments& arguments, Console& console) {
    const PairTable table(arguments.words.pairTable);
    Project project = arguments.project.isEmpty() ? Project() : Store(arguments.project).snapshot();
    ComputingNotes notes;
    applyEdit(project, statementsOf(arguments.words, project, notes.report));
    if (arguments.device == DeviceChoice::Cuda) {
        requireCuda();
    }
    const std::vector<float> scores = affordancesOf(table.pairs(), project, arguments.device, console.job(), notes);
    const ExitStatus status = console.finish(notes.report);
    console.result(table.withScores(scores));
    return status;
}

ExitStatus runWords(const Arguments& arguments, Console& console) {
    Store store(arguments.project);
    Report report;
    store.history().commit(statementsOf(arguments.words, store.snapshot(), report));
    Atlas atlas;
    report.attempt([&] { atlas = atlasOf(store, store.snapshot(), DeviceChoice::Cpu, console.job()); });
    report.add(atlas.report);
    QJsonArray entries;
    QList<QStringList> rows{{Text::tr("Word"), Text::tr("Part"), Text::tr("Examples"), Text::tr("Sense")}};
    for (const dark::Part part : dark::kParts) {
        const QStringList& spellings = atlas.glossary.spellings(part);
        for (qsizetype word = 0; word < spellings.size(); ++word) {
            const Concept& node = atlas.graphs[part].nodes[word];
            const WordStanding& standing = atlas.standings[part][word];
            const Sense sense = node.senses.value(node.sense);
            QJsonArray lenders;
            std::ranges::for_each(standing.lenders,
                                  [&](const auto& lender) { lenders << spellings[lender.first.value()]; });
            entries << QJsonObject{{u"word"_s, spellings[word]},
                                   {u"part"_s, nameOf(part)},
                                   {u"examples"_s, standing.examples.size()},
                                   {u"seen"_s, standing.isSeen},
                                   {u"sense"_s, sense.synset.name},
                                   {u"borrows_from"_s, lenders}};
            rows.append(
                {spellings[word], nameOf(part), QString::number(standing.examples.size()), sense.text().left(80)});
        }
    }
    const ExitStatus status = console.finish(report);
    console.result(arguments.json ? jsonText(entries) : tableText(rows));
    return status;
}

} // namespace warpline
