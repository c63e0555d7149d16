#include "core/use_cases/affordance.h"

#include "core/knowledge/librarian.h"

namespace warpline {
namespace {

/// The pairs that people have spoken for or against, in words or by confirming.
QHash<Action, bool> verdictsOf(const Project& project) {
    QHash<Action, bool> verdicts;
    std::ranges::for_each(project.examples,
                          [&](const Example& each) { verdicts.insert(keyOf({each.verb, each.noun}), true); });
    const LabelUses uses(project);
    for (const Label& label : project.labels) {
        if (uses.confirmed.contains(label.id)) {
            verdicts.insert(keyOf(actionOf(label)), true);
        }
    }
    for (const Fact& fact : project.facts) {
        if (fact.kind == FactKind::Pair) {
            verdicts.insert({fact.subject, fact.object}, fact.holds);
        }
    }
    return verdicts;
}

/// The videos whose transcripts have each pair.
QHash<Action, QSet<VideoId>> writtenPairs(const Project& project, const QHash<LabelId, Action>& actions) {
    QHash<Action, QSet<VideoId>> videos;
    for (const auto& [video, tiers] : project.videos) {
        for (const Annotation& annotation : tiers) {
            for (const Step& step : annotation.steps) {
                videos[actions[step.label]] << video.id;
            }
        }
    }
    return videos;
}

/// For the pairs that are in English, and that nobody has spoken for.
QHash<Action, double> oddsOfWritten(const Project& project, const QHash<Action, QSet<VideoId>>& written,
                                    const QHash<Action, bool>& verdicts, const Job& job, ComputingNotes& notes) {
    constexpr int kUsesForEachNoun = 10;
    const WordNet& wordNet = WordNet::installed();
    QList<Action> judged;
    QHash<QString, int> nounsOfVerb;
    for (const Action& pair : written.keys()) {
        ++nounsOfVerb[pair.verb];
        if (!verdicts.contains(pair) && !wordNet.lemmaOf(pair.verb.section(u' ', 0, 0), dark::Part::Verb).isEmpty() &&
            !wordNet.lemmaOf(pair.noun.section(u' ', -1), dark::Part::Noun).isEmpty()) {
            judged << pair;
        }
    }
    const std::vector<float> chances = affordancesOf(judged, project, DeviceChoice::Cpu, job, notes);
    QHash<Action, double> odds;
    for (std::size_t index = 0; const Action& pair : std::as_const(judged)) {
        const int uses =
            wordNet.usesOfVerb(pair.verb.section(u' ', 0, 0)) + kUsesForEachNoun * (nounsOfVerb[pair.verb] - 1);
        // The same slip is rarely made twice.
        odds.insert(pair,
                    oddsOfNonsense(chances[index++], uses) - std::log2(static_cast<double>(written[pair].size())));
    }
    return odds;
}

} // namespace

double oddsOfNonsense(double affordance, int usesOfVerb) {
    return std::log((1 - affordance) / affordance) - std::log1p(usesOfVerb) / 2 + 0.5;
}

std::vector<float> affordancesOf(const QList<Action>& actions, const Project& project, DeviceChoice device,
                                 const Job& job, ComputingNotes& notes) {
    if (actions.isEmpty()) {
        return {};
    }
    Glossary glossary;
    glossary.add(project);
    Librarian librarian(project, device, job, notes);
    const dark::Affordance affordance = librarian.affordance(glossary);
    dark::ByPart<QHash<QString, std::int64_t>> rows;
    dark::ByPart<Matrix> keys;
    for (const dark::Part part : dark::kParts) {
        QStringList words;
        for (const Action& action : actions) {
            if (!rows[part].contains(action[part])) {
                rows[part].insert(action[part], words.size());
                words << labelKey(action[part]);
            }
        }
        keys[part] = affordance.keysOf(part, librarian.meanings(words));
    }
    const QHash<Action, bool> verdicts = verdictsOf(project);
    std::vector<float> chances;
    for (const Action& action : actions) {
        const auto verdict = verdicts.constFind(keyOf(action));
        chances.push_back(verdict != verdicts.constEnd()
                              ? static_cast<float>(*verdict)
                              : dark::Affordance::chanceOf(
                                    dot(keys.verb.row(rows.verb[action.verb]), keys.noun.row(rows.noun[action.noun]))));
    }
    return chances;
}

QList<Suspicion> implausibleSteps(const Project& project, const QString& tier, const Job& job, ComputingNotes& notes) {
    constexpr double kStatedImpossible = 100;
    QHash<LabelId, Action> actions;
    std::ranges::for_each(project.labels,
                          [&](const Label& label) { actions.insert(label.id, keyOf(actionOf(label))); });
    const QHash<Action, bool> verdicts = verdictsOf(project);
    QHash<Action, double> odds;
    if (Report judging; !judging.attempt(
            [&] { odds = oddsOfWritten(project, writtenPairs(project, actions), verdicts, job, notes); })) {
        notes.report.warnings
            << Text::tr("Verbs were not checked against their nouns. %1").arg(judging.failures.first());
    }
    std::ranges::for_each(verdicts.keys(false), [&](const Action& pair) { odds.insert(pair, kStatedImpossible); });
    QList<Suspicion> found;
    for (const AnnotatedVideo& each : project.videos) {
        for (const Annotation& annotation : each.tiers) {
            Suspicion suspicion{each.video.id, annotation.tier.id, Suspicion::Kind::Implausible};
            std::ranges::transform(annotation.steps, std::back_inserter(suspicion.transcript), &Step::label);
            for (const LabelId label :
                 tier.isEmpty() || each.tier(tier) == &annotation ? suspicion.transcript : QList<LabelId>()) {
                suspicion.score = odds.value(actions[label]);
                if (suspicion.isLikely()) {
                    found.append(suspicion);
                }
                ++suspicion.step;
            }
        }
    }
    std::ranges::stable_sort(found, std::greater(), &Suspicion::score);
    return found;
}

} // namespace warpline
