#include "core/formats/boris.h"
#include "core/formats/export_format.h"
#include "core/formats/milliseconds.h"
#include "core/team/disputes.h"
#include "core/use_cases/export_project.h"

namespace warpline {
namespace {

bool hasOwnAttributes(const QJsonObject& attributes) {
    return std::ranges::any_of(attributes.keys(), [&](const QString& name) {
        return !name.startsWith(u'_') && name != boris::kSubject && attributes[name] != u""_s;
    });
}

/// How much an export has of each thing that its format may be unable to hold.
class Holdings {
public:
    Holdings(const Project& project, const ExportRequest& request, const ExportFormat& format)
        : takesSuggestions_(!request.confirmedOnly && !project.isBlind) {
        for (const AnnotatedVideo& video : project.videos) {
            addVideo(video, request.tier, format);
        }
        for (const LabelId label : std::as_const(labelsOfSegments_)) {
            eventsNamedLikeSegments += eventsByLabel_.value(label);
        }
        QList<Dispute> disputes = project.disputes;
        disputes.removeIf([this](const Dispute& each) { return !tiers_.contains(each.tier); });
        conflicts = disagreementsOf(project, disputes).size();
    }

    qsizetype suggested = 0;
    qsizetype repeats = 0;
    qsizetype events = 0;
    qsizetype eventsNamedLikeSegments = 0;
    qsizetype notes = 0;
    qsizetype attributes = 0;
    qsizetype videosWithVariables = 0;
    qsizetype videosWithShortFrames = 0;
    qsizetype furtherTiers = 0;
    qsizetype openTiers = 0;
    qsizetype conflicts = 0;

private:
    void addVideo(const AnnotatedVideo& video, const QString& tier, const ExportFormat& format) {
        bool hasVariables = hasOwnAttributes(video.video.attributes);
        bool hasTimes = false;
        for (const Annotation& annotation : video.tiers) {
            if (format.takes(video, annotation, tier)) {
                tiers_ << annotation.tier.id;
                addSteps(annotation);
                addMarks(annotation);
                hasVariables |= hasOwnAttributes(annotation.tier.attributes);
                hasTimes |= !annotation.steps.isEmpty() || !annotation.marks.isEmpty();
            } else if (tier.isEmpty() && !annotation.steps.isEmpty()) {
                ++furtherTiers;
            }
        }
        videosWithVariables += hasVariables ? 1 : 0;
        videosWithShortFrames += hasTimes && isTooShortForGrain(video.video.timeOf(1), format.grain) ? 1 : 0;
    }

    void addSteps(const Annotation& annotation) {
        const Step* before = nullptr;
        for (const Step& step : annotation.steps) {
            if (!step.isConfirmed() && !(takesSuggestions_ && annotation.tier.complete)) {
                continue;
            }
            labelsOfSegments_ << step.label;
            suggested += step.isConfirmed() ? 0 : 1;
            attributes += step.attributes.isEmpty() ? 0 : 1;
            repeats += before != nullptr && step.label == before->label && step.start == before->end ? 1 : 0;
            before = &step;
        }
        openTiers += takesSuggestions_ && !annotation.tier.complete ? 1 : 0;
    }

    void addMarks(const Annotation& annotation) {
        for (const Mark& mark : annotation.marks) {
            ++(mark.kind == MarkKind::Event ? events : notes);
            ++eventsByLabel_[mark.label];
            attributes += mark.attributes.isEmpty() ? 0 : 1;
        }
    }

    bool takesSuggestions_;
    QSet<TierId> tiers_;
    QSet<LabelId> labelsOfSegments_;
    QHash<LabelId, qsizetype> eventsByLabel_;
};

} // namespace

QStringList lossesOf(const Project& project, const ExportRequest& request) {
    using enum ExportFormat::Keeps;
    const ExportFormat& format = exportFormatNamed(request.format);
    if (format.of == ExportFormat::Of::Labels) {
        return {};
    }
    const Holdings held(project, request, format);

    QStringList losses;
    const auto note = [&](bool isLost, qsizetype count, const QString& sentence) {
        if (isLost && count > 0) {
            losses << sentence.arg(count);
        }
    };
    const auto lacks = [&](unsigned part) { return (format.keeps & part) == 0; };
    note(lacks(Status), held.suggested, Text::tr("Suggested segments that will look like confirmed ones: %1."));
    note(true, held.furtherTiers, Text::tr("Tiers below the first, which will be left out: %1."));
    note(format.of == ExportFormat::Of::EveryFrame, held.openTiers,
         Text::tr("Tiers whose uncoded time will look like background: %1."));
    note(format.name == u"mstcn", held.repeats,
         Text::tr("Segments that may run together with one of the same label: %1."));
    note(lacks(Events), held.events, Text::tr("Events that will be left out: %1."));
    note(format.name.startsWith(u"boris"), held.eventsNamedLikeSegments,
         Text::tr("Events that will be left out, because their label is also a segment's: %1."));
    note(lacks(Notes), held.notes, Text::tr("Notes and flags that will be left out: %1."));
    note(lacks(Attributes), held.attributes,
         Text::tr("Segments and events that will lose their modifiers or comments: %1."));
    note(lacks(Variables), held.videosWithVariables, Text::tr("Videos that will lose their variables: %1."));
    note(true, held.videosWithShortFrames,
         Text::tr("Videos with frames too short for this format's times, whose boundaries may move: %1."));
    note(true, held.conflicts, Text::tr("Undecided conflicts, of which only this project's side will be written: %1."));
    return losses;
}

} // namespace warpline
