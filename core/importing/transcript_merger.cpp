#include "core/importing/transcript_merger.h"

#include "core/annotation/constraints.h"
#include "core/annotation/label_name.h"
#include "core/annotation/step_changes.h"
#include "core/common/files.h"

#include <algorithm>

namespace warpline {
namespace {

void requireRoom(const Video& video, const WrittenTranscript& transcript) {
    const QList<WrittenStep>& steps = transcript.steps;
    if (std::ranges::count(steps, false, &WrittenStep::optional) > video.frames) {
        throw Failure(transcript.file, Text::tr("has more steps (%1) than \"%3\" has frames (%2).")
                                           .arg(steps.size())
                                           .arg(video.frames)
                                           .arg(video.name));
    }
    qsizetype repeats = 0;
    for (qsizetype index = 1; index < steps.size(); ++index) {
        repeats += steps[index].label == steps[index - 1].label ? 1 : 0;
    }
    if (steps.size() > 50 && steps.size() * 4 > video.frames && repeats * 5 > steps.size() * 4) {
        throw Failure(transcript.file,
                      Text::tr("seems to give a label for each frame. A transcript lists each step once."));
    }
}

QString fingerprintOfSteps(const QList<WrittenStep>& steps) {
    QString text;
    for (const WrittenStep& step : steps) {
        text += step.label + (step.optional ? u"?\n"_s : u"\n"_s);
    }
    return fingerprintOf(text.toUtf8());
}

} // namespace

TranscriptMerger::TranscriptMerger(const QList<Label>& labels, const QList<VocabularyEntry>& vocabulary)
    : labels_(labels) {
    for (const VocabularyEntry& entry : vocabulary) {
        adopt(labels_, entry);
    }
    for (const Label& label : labels_.labels()) {
        if (label.inVocabulary) {
            vocabulary_ << label.name;
        }
    }
}

int TranscriptMerger::merge(Edit& edit, AnnotatedVideo video, const QList<WrittenTranscript>& transcripts,
                            Report& report) {
    int changed = 0;
    QSet<TierId> written;
    for (const WrittenTranscript& transcript : transcripts) {
        report.attempt([&] {
            requireRoom(video.video, transcript);
            const Annotation* known = video.tier(transcript.tier);
            const Annotation annotation = known != nullptr ? *known : video.newTier(transcript.tier);
            if (written.contains(annotation.tier.id)) {
                throw Failure(transcript.file,
                              Text::tr("is a second transcript for one tier of \"%1\".").arg(video.video.name));
            }
            written << annotation.tier.id;
            Tier tier = annotation.tier;
            tier.complete = true;
            tier.suggestedFingerprint.clear();
            tier.sourceFingerprint = fingerprintOfSteps(transcript.steps);
            if (tier.sourceFingerprint == annotation.tier.sourceFingerprint) {
                return;
            }
            const QList<Step> steps = stepsFor(annotation, transcript);
            if (!isPossible(steps, video.video)) {
                throw Failure(transcript.file,
                              Text::tr("its new steps do not fit between the pins of \"%1\".").arg(video.video.name));
            }
            if (known == nullptr) {
                edit.add(tier);
                video.tiers << annotation;
            } else {
                edit.replace(annotation.tier, tier);
            }
            changed += steps == annotation.steps && !annotation.isSuggested() ? 0 : 1;
            setSteps(edit, annotation, steps);
            reportUnlisted(transcript, report);
        });
    }
    if (video.tiers.isEmpty()) {
        edit.add(video.newTier({}).tier);
    }
    return changed;
}

/// Steps that are still in the transcript keep their identity, and with it their pins.
QList<Step> TranscriptMerger::stepsFor(const Annotation& annotation, const WrittenTranscript& transcript) {
    QList<Step> steps;
    for (const WrittenStep& written : transcript.steps) {
        steps.append(
            {.id = StepId::create(), .label = labels_.findOrMake(written.label).id, .optional = written.optional});
    }
    const QList<Step>& old = annotation.steps;
    const auto [head, tail] = commonEnds(old, steps, &Step::label);
    if (std::any_of(old.begin() + head, old.end() - tail, std::mem_fn(&Step::hasPins))) {
        throw Failure(transcript.file, Text::tr("differs from the project's transcript at steps that have been "
                                                "corrected, so it was not used. Edit the transcript in the window."));
    }
    for (qsizetype kept = 0; kept < head + tail; ++kept) {
        const qsizetype fromEnd = head + tail - kept;
        Step& step = steps[kept < head ? kept : steps.size() - fromEnd];
        const bool optional = step.optional;
        step = old[kept < head ? kept : old.size() - fromEnd];
        step.optional = optional;
    }
    return steps;
}

void TranscriptMerger::reportUnlisted(const WrittenTranscript& transcript, Report& report) {
    QSet<LabelId> reported;
    for (const WrittenStep& step : transcript.steps) {
        const Label& label = labels_.findOrMake(step.label);
        if (!vocabulary_.isEmpty() && !label.inVocabulary && !reported.contains(label.id)) {
            reported << label.id;
            if (!nearest_.contains(label.id)) {
                nearest_.insert(label.id, nearestName(label.name, vocabulary_));
            }
            const QString cause = Text::tr("\"%1\" is not in the vocabulary. The nearest is \"%2\".")
                                      .arg(step.label, nearest_.value(label.id));
            report.warnings << Failure(transcript.file, step.line, cause).message();
        }
    }
}

} // namespace warpline
