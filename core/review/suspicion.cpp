#include "core/review/suspicion.h"

#include "core/editing/fact_edits.h"
#include "core/editing/transcript_edits.h"

namespace warpline {
namespace {

QString labelName(const Project& project, LabelId id) {
    const auto label = std::ranges::find(project.labels, id, &Label::id);
    return label != project.labels.end() ? label->name : QString();
}

ShownTier shownOf(const Project& project, TierId tier) {
    return {project.videoOf(tier)->video, *project.find(tier)};
}

QHash<TierId, const Annotation*> tiersById(const Project& project) {
    QHash<TierId, const Annotation*> tiers;
    for (const AnnotatedVideo& video : project.videos) {
        std::ranges::for_each(video.tiers, [&](const Annotation& each) { tiers.insert(each.tier.id, &each); });
    }
    return tiers;
}

void takeTranscript(Edit& edit, const Project& project, TierId tier, TierId from) {
    const ShownTier shown = shownOf(project, tier);
    if (std::ranges::any_of(shown.annotation.steps, &Step::hasPins)) {
        throw Failure(
            Text::tr("%1 has pins, which another transcript would lose. Unpin them first.").arg(shown.video.name));
    }
    Draft draft(shown, project.labels);
    draft.steps.clear();
    for (const Step& step : project.find(from)->steps) {
        draft.steps.append({.id = StepId::create(), .label = step.label, .optional = step.optional});
    }
    draft.addTo(edit);
}

} // namespace

bool Suspicion::isCurrent(const Project& project) const {
    return !currentOf({*this}, project).isEmpty();
}

QList<Suspicion> currentOf(QList<Suspicion> suspicions, const Project& project) {
    if (suspicions.isEmpty()) {
        return {};
    }
    const QHash<TierId, const Annotation*> tiers = tiersById(project);
    const QHash<LabelId, Label> labels = project.labelsById();
    // One check's suspicions of a tier share their copy of its transcript, so that is compared once.
    QHash<std::pair<const Annotation*, const LabelId*>, bool> isUnchanged;
    suspicions.removeIf([&](const Suspicion& each) {
        const Annotation* now = tiers.value(each.tier);
        const std::pair key(now, each.transcript.constData());
        if (!isUnchanged.contains(key)) {
            isUnchanged.insert(key,
                               now != nullptr && std::ranges::equal(now->steps, each.transcript, {}, &Step::label));
        }
        return !isUnchanged[key] || (each.other && !tiers.contains(each.other)) ||
               (each.label && !labels.contains(each.label));
    });
    return suspicions;
}

QList<Suspicion> unansweredOf(const QList<Suspicion>& suspicions, const Project& project) {
    QList<Suspicion> current = currentOf(suspicions, project);
    const QHash<TierId, const Annotation*> tiers =
        current.isEmpty() ? QHash<TierId, const Annotation*>() : tiersById(project);
    current.removeIf([&](const Suspicion& each) {
        const QList<Step>& steps = tiers[each.tier]->steps;
        return steps.value(each.step.value(), steps.last()).isConfirmed();
    });
    return current;
}

QString nameOf(Suspicion::Kind kind) {
    static const QStringList names{u"wrong_label"_s, u"missing"_s,     u"extra"_s,
                                   u"swapped"_s,     u"wrong_video"_s, u"implausible"_s};
    return names.at(static_cast<int>(kind));
}

QString suggestionOf(const Suspicion& suspicion, const Project& project) {
    return suspicion.other ? project.videoOf(suspicion.other)->video.name : labelName(project, suspicion.label);
}

QString describe(const Suspicion& suspicion, const Project& project) {
    const auto written = [&](StepIndex step) { return labelName(project, suspicion.transcript.value(step.value())); };
    const QString own = written(suspicion.step);
    const QString suggestion = suggestionOf(suspicion, project);
    switch (suspicion.kind) {
    case Suspicion::Kind::WrongLabel:
        return Text::tr("“%1” may be “%2”").arg(own, suggestion);
    case Suspicion::Kind::Missing:
        return own.isEmpty() ? Text::tr("“%1” may be missing at the end").arg(suggestion)
                             : Text::tr("“%1” may be missing before “%2”").arg(suggestion, own);
    case Suspicion::Kind::Extra:
        return Text::tr("“%1” may not have happened").arg(own);
    case Suspicion::Kind::Swapped:
        return Text::tr("“%1” may come after “%2”").arg(own, written(suspicion.step + 1));
    case Suspicion::Kind::Implausible:
        return Text::tr("“%1” seems to make no sense").arg(own);
    case Suspicion::Kind::WrongVideo:
        break;
    }
    return suspicion.isMutual ? Text::tr("Its transcript may be swapped with that of %1").arg(suggestion)
                              : Text::tr("The transcript of %1 fits it better").arg(suggestion);
}

Edit remedyFor(const Suspicion& suspicion, const Project& project) {
    const ShownTier shown = shownOf(project, suspicion.tier);
    const TranscriptEdits make(shown, project.labels);
    switch (suspicion.kind) {
    case Suspicion::Kind::WrongLabel:
        return make.relabel(suspicion.step, suggestionOf(suspicion, project));
    case Suspicion::Kind::Missing:
        return make.insert(suspicion.step, {{suggestionOf(suspicion, project)}});
    case Suspicion::Kind::Extra:
        return make.remove(suspicion.step);
    case Suspicion::Kind::Swapped:
        return make.move(suspicion.step, suspicion.step + 1);
    case Suspicion::Kind::Implausible:
        return statePairs(project, {actionOf(project.labelsById()[shown.step(suspicion.step).label])}, true);
    case Suspicion::Kind::WrongVideo:
        break;
    }
    Edit edit(suspicion.isMutual ? Text::tr("Swap transcripts") : Text::tr("Take another video's transcript"));
    takeTranscript(edit, project, suspicion.tier, suspicion.other);
    if (suspicion.isMutual) {
        takeTranscript(edit, project, suspicion.other, suspicion.tier);
    }
    return edit;
}

} // namespace warpline
