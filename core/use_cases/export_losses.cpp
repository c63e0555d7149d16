#include "core/formats/boris.h"
#include "core/formats/export_format.h"
#include "core/use_cases/export_project.h"

namespace warpline {
namespace {

bool hasOwnAttributes(const QJsonObject& attributes) {
    return std::ranges::any_of(attributes.keys(), [&](const QString& name) {
        return !name.startsWith(u'_') && name != boris::kSubject && attributes[name] != u""_s;
    });
}

/// How much there is of each thing that a format may be unable to hold.
struct Holdings {
    qsizetype suggested = 0;
    qsizetype repeats = 0;
    qsizetype events = 0;
    qsizetype notes = 0;
    qsizetype attributes = 0;
    qsizetype variables = 0;
    qsizetype furtherTiers = 0;
    qsizetype openTiers = 0;

    void add(const Annotation& annotation) {
        const QList<Step>& steps = annotation.steps;
        for (qsizetype index = 0; index < steps.size(); ++index) {
            suggested += annotation.tier.complete && !steps[index].isConfirmed() ? 1 : 0;
            attributes += steps[index].attributes.isEmpty() ? 0 : 1;
            repeats +=
                index > 0 && steps[index].label == steps[index - 1].label && steps[index].start == steps[index - 1].end
                    ? 1
                    : 0;
        }
        for (const Mark& mark : annotation.marks) {
            ++(mark.kind == MarkKind::Event ? events : notes);
            attributes += mark.attributes.isEmpty() ? 0 : 1;
        }
        openTiers += annotation.tier.complete ? 0 : 1;
    }
};

Holdings holdingsOf(const Project& project, const ExportRequest& request, const ExportFormat& format) {
    Holdings held;
    for (const AnnotatedVideo& video : project.videos) {
        held.variables += hasOwnAttributes(video.video.attributes) ? 1 : 0;
        for (const Annotation& annotation : video.tiers) {
            if (&annotation == video.tier(request.tier) ||
                (request.tier.isEmpty() && format.of != ExportFormat::Of::EveryFrame)) {
                held.add(annotation);
            } else if (request.tier.isEmpty() && !annotation.steps.isEmpty()) {
                ++held.furtherTiers;
            }
        }
    }
    return held;
}

} // namespace

QStringList lossesOf(const Project& project, const ExportRequest& request) {
    using enum ExportFormat::Keeps;
    const ExportFormat& format = exportFormatNamed(request.format);
    if (format.of == ExportFormat::Of::Labels) {
        return {};
    }
    const Holdings held = holdingsOf(project, request, format);
    const bool isOfFrames = format.of == ExportFormat::Of::EveryFrame;
    QStringList losses;
    const auto note = [&](bool isLost, qsizetype count, const QString& sentence) {
        isLost&& count > 0 ? losses.append(sentence.arg(count)) : void();
    };
    const auto lacks = [&](unsigned part) { return (format.keeps & part) == 0; };
    note(lacks(Status) && !request.confirmedOnly, held.suggested,
         Text::tr("Suggested segments that will look like confirmed ones: %1."));
    note(true, held.furtherTiers, Text::tr("Tiers below the first, which will be left out: %1."));
    note(isOfFrames && !request.confirmedOnly, held.openTiers,
         Text::tr("Tiers whose uncoded time will look like background: %1."));
    note(format.name == u"mstcn", held.repeats,
         Text::tr("Segments that may run together with one of the same label: %1."));
    note(lacks(Events), held.events, Text::tr("Events that will be left out: %1."));
    note(lacks(Notes), held.notes, Text::tr("Notes and flags that will be left out: %1."));
    note(lacks(Attributes), held.attributes,
         Text::tr("Segments and events that will lose their modifiers or comments: %1."));
    note(lacks(Variables), held.variables, Text::tr("Videos that will lose their variables: %1."));
    note(true, project.disputes.size(),
         Text::tr("Undecided conflicts, of which only this project's side will be written: %1."));
    return losses;
}

} // namespace warpline
