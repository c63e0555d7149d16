#include "core/knowledge/glossary.h"

#include "core/common/failure.h"

namespace warpline {

LabelUses::LabelUses(const Project& project) {
    for (const auto& [video, tiers] : project.videos) {
        for (const Annotation& annotation : tiers) {
            for (const Step& step : annotation.steps) {
                (video.isTest ? inTests : inTraining) << step.label;
                if (step.isConfirmed() && !video.isTest) {
                    confirmed << step.label;
                }
            }
        }
    }
}

dark::Node Glossary::add(dark::Part part, const QString& spelling) {
    std::optional<dark::Node> node = find(part, spelling);
    if (!node) {
        if (keys_[part].size() == kMostWords) {
            throw Failure(Text::tr("Recognition takes at most %1 verbs and as many nouns.").arg(kMostWords));
        }
        node = dark::Node(keys_[part].size());
        keys_[part] << labelKey(spelling);
        spellings_[part] << spelling;
        nodes_[part].insert(keys_[part].last(), *node);
    }
    nodes_[part].insert(spelling, *node);
    return *node;
}

void Glossary::add(const Project& project) {
    for (const Example& example : project.examples) {
        confirmed.insert(add(Action{example.verb, example.noun}));
    }
    const LabelUses uses(project);
    for (const Label& label : project.labels) {
        if (!label.isEvent) {
            const dark::Pair pair = add(actionOf(label));
            if (uses.inTraining.contains(label.id) || !uses.inTests.contains(label.id)) {
                listed.insert(pair);
            }
            if (uses.confirmed.contains(label.id)) {
                confirmed.insert(pair);
            }
        }
    }
    for (const Fact& fact : project.facts) {
        if (fact.kind == FactKind::Word) {
            add(fact.part, fact.subject);
        }
    }
    takeVerdicts(project.facts);
}

void Glossary::takeVerdicts(const QList<Fact>& facts) {
    stated.clear();
    for (const Fact& fact : facts) {
        if (const std::optional<dark::Pair> pair = find({fact.subject, fact.object});
            pair && fact.kind == FactKind::Pair) {
            stated[*pair] = fact.holds;
        }
    }
}

std::optional<dark::Node> Glossary::find(dark::Part part, const QString& spelling) const {
    const QHash<QString, dark::Node>& nodes = nodes_[part];
    const auto found = nodes.constFind(nodes.contains(spelling) ? spelling : labelKey(spelling));
    return found != nodes.constEnd() ? std::optional(*found) : std::nullopt;
}

std::optional<dark::Pair> Glossary::find(const Action& action) const {
    const std::optional<dark::Node> verb = find(dark::Part::Verb, action.verb);
    const std::optional<dark::Node> noun = find(dark::Part::Noun, action.noun);
    return verb && noun ? std::optional(dark::Pair{*verb, *noun}) : std::nullopt;
}

} // namespace warpline
