#include "core/editing/fact_edits.h"

#include "core/annotation/label_book.h"
#include "core/common/files.h"
#include "core/editing/transcript_edits.h"
#include "core/knowledge/glossary.h"

namespace warpline {
namespace {

Fact withId(Fact fact) {
    constexpr QUuid kFacts{0x6f1c2a7e, 0x3b54, 0x4d08, 0x9a, 0x61, 0x52, 0xc7, 0x0e, 0x84, 0xd3, 0xb9};
    const bool isAboutTwo = fact.kind == FactKind::Link || fact.kind == FactKind::Pair;
    const QStringList matter{factKindNames().at(static_cast<int>(fact.kind)), nameOf(fact.part),
                             fact.kind == FactKind::Word ? labelKey(fact.subject) : fact.subject,
                             isAboutTwo ? fact.object : QString()};
    fact.id = FactId(QUuid::createUuidV5(kFacts, matter.join(u'\n')));
    return fact;
}

Edit stated(const Project& project, const QString& description, const QList<Fact>& facts, bool isWithdrawn) {
    QHash<FactId, const Fact*> known;
    std::ranges::for_each(project.facts, [&](const Fact& fact) { known.insert(fact.id, &fact); });
    Edit edit(description);
    for (const Fact& fact : facts) {
        const Fact now = withId(fact);
        if (const Fact* before = known.value(now.id)) {
            if (isWithdrawn) {
                edit.remove(*before);
            } else {
                edit.replace(*before, now);
            }
        } else if (!isWithdrawn) {
            edit.add(now);
        }
    }
    return edit;
}

Edit statedOne(const Project& project, const QString& description, const Fact& fact, bool isWithdrawn) {
    return stated(project, description, QList{fact}, isWithdrawn);
}

} // namespace

Edit statePairs(const Project& project, const QList<Action>& pairs, std::optional<bool> isPossible) {
    QList<Fact> facts;
    for (const Action& pair : pairs) {
        facts.append({{},
                      FactKind::Pair,
                      dark::Part::Verb,
                      labelKey(pair.verb),
                      labelKey(pair.noun),
                      isPossible.value_or(false)});
    }
    const QString what =
        pairs.size() == 1 ? u"“%1”"_s.arg(phraseOf(pairs.first())) : Text::tr("%1 pairs").arg(pairs.size());
    const QString verdict = isPossible.value_or(false) ? Text::tr("Call %1 possible") : Text::tr("Call %1 impossible");
    return stated(project, (isPossible ? verdict : Text::tr("Leave %1 to the model")).arg(what), facts, !isPossible);
}

Edit stateSense(const Project& project, dark::Part part, const QString& word, const QString& sense) {
    return statedOne(project, Text::tr("Choose the sense of “%1”").arg(word),
                     {{}, FactKind::Sense, part, labelKey(word), sense}, false);
}

Edit stateLink(const Project& project, dark::Part part, const QString& one, const QString& other, bool isLinked) {
    const QString description = isLinked ? Text::tr("Link “%1” and “%2”") : Text::tr("Unlink “%1” and “%2”");
    return statedOne(project, description.arg(one, other),
                     {{}, FactKind::Link, part, std::min(one, other), std::max(one, other), isLinked}, false);
}

Edit addWords(const Project& project, dark::Part part, const QStringList& words) {
    Glossary glossary;
    glossary.add(project);
    Edit edit(part == dark::Part::Verb ? Text::tr("Add verbs") : Text::tr("Add nouns"));
    for (const QString& word : words) {
        if (!glossary.find(part, word)) {
            requireLabelName(word);
            glossary.add(part, word);
            edit.add(withId({{}, FactKind::Word, part, word}));
        }
    }
    return edit;
}

Edit removeWord(const Project& project, dark::Part part, const QString& word) {
    Edit edit = statedOne(project, Text::tr("Remove “%1”").arg(word), {{}, FactKind::Word, part, word}, true);
    for (const Example& example : project.examples) {
        if (labelKey(Action{example.verb, example.noun}[part]) == labelKey(word)) {
            edit.remove(example);
        }
    }
    if (edit.isEmpty()) {
        throw Failure(Text::tr("“%1” comes from labels, and goes when they do.").arg(word));
    }
    return edit;
}

Edit stateSource(const Project& project, FactKind kind, const QString& path) {
    return statedOne(project, kind == FactKind::VerbNet ? Text::tr("Choose a VerbNet") : Text::tr("Choose captions"),
                     {.kind = kind, .object = project.relative(absolutePath(path))}, path.isEmpty());
}

Edit relabelAs(const Project& project, const ShownTier& shown, StepIndex step, const Action& action) {
    const auto same = std::ranges::find_if(
        project.labels, [&](const Label& label) { return !label.isEvent && keyOf(actionOf(label)) == keyOf(action); });
    const auto underscored =
        std::ranges::count_if(project.labels, [](const Label& label) { return label.name.contains(u'_'); });
    const QString fresh = phraseOf(action).replace(u' ', 2 * underscored > project.labels.size() ? u'_' : u' ');
    Edit edit = TranscriptEdits(shown, project.labels).relabel(step, same != project.labels.end() ? same->name : fresh);
    for (Change<Label>& change : std::get<QList<Change<Label>>>(edit.changes)) {
        if (change.after && !change.before) {
            change.after->verb = labelKey(action.verb);
            change.after->noun = labelKey(action.noun);
        }
    }
    return edit;
}

} // namespace warpline
