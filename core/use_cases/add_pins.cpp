#include "core/use_cases/add_pins.h"

#include "core/annotation/constraints.h"
#include "core/editing/draft.h"
#include "core/formats/pin_table.h"
#include "core/importing/scan.h"
#include "core/placing/tier_placer.h"

#include <QMap>

#include <algorithm>

namespace warpline {
namespace {

void addPin(Draft& draft, const alignment::Pin& pin, const Video& video) {
    if (pin.step.value() >= draft.steps.size()) {
        throw Failure(Text::tr("there is no step %1. Steps count from 0, and this video has %2.")
                          .arg(pin.step.value())
                          .arg(draft.steps.size()));
    }
    if (!video.allFrames().contains(pin.edge == alignment::PinEdge::End ? pin.frame - 1 : pin.frame)) {
        throw Failure(Text::tr("frame %1 leaves the step outside the video, which has %2 frames.")
                          .arg(pin.frame.value())
                          .arg(video.frames));
    }
    Step& step = draft[pin.step];
    if (pin.edge == alignment::PinEdge::Inside) {
        coverFrame(step, pin.frame);
        return;
    }
    std::optional<Frame>& side = pin.edge == alignment::PinEdge::Start ? step.start : step.end;
    if (side && *side != pin.frame) {
        throw Failure(Text::tr("That contradicts a pin: this edge of step %1 is at frame %2.")
                          .arg(pin.step.value())
                          .arg(side->value()));
    }
    side = pin.frame;
}

void addRows(Edit& edit, const QString& file, const ShownTier& shown, const QList<Label>& labels,
             std::span<const WrittenPin> rows) {
    const auto draftOf = [&](std::span<const WrittenPin> some) {
        Draft draft(shown, labels);
        for (const WrittenPin& row : some) {
            try {
                addPin(draft, row.pin, shown.video);
            } catch (const Failure& failure) {
                throw Failure(file, row.line, failure.message());
            }
        }
        return draft;
    };
    if (const Draft all = draftOf(rows); isPossible(all.steps, shown.video)) {
        all.addTo(edit);
        return;
    }
    // The first row that cannot join those above it is the one to blame, and they count as already stated.
    const auto culprit = std::ranges::partition_point(
        rows, [&](const WrittenPin& row) { return isPossible(draftOf({rows.data(), &row + 1}).steps, shown.video); });
    ShownTier above = shown;
    above.annotation.steps = draftOf({rows.begin(), culprit}).steps;
    try {
        Draft draft(above, labels);
        addPin(draft, culprit->pin, shown.video);
        draft.addTo(edit);
    } catch (const Failure& failure) {
        throw Failure(file, culprit->line, failure.message());
    }
}

Edit editFrom(const Project& project, const QString& file, const QList<WrittenPin>& pins, const QString& tier) {
    QHash<QString, qsizetype> byName;
    for (qsizetype index = 0; index < project.videos.size(); ++index) {
        byName.insert(pairingKey(project.videos[index].video.name), index);
    }
    QMap<qsizetype, QList<WrittenPin>> byVideo;
    for (const WrittenPin& row : pins) {
        const qsizetype index = byName.value(pairingKey(row.video), -1);
        if (index < 0 || project.videos[index].tier(tier) == nullptr) {
            throw Failure(file, row.line, Text::tr("the project has no video \"%1\" to pin.").arg(row.video));
        }
        byVideo[index] << row;
    }
    Edit edit(Text::tr("Add pins"));
    edit.isByHand = true;
    for (const auto& [index, rows] : byVideo.asKeyValueRange()) {
        const AnnotatedVideo& video = project.videos[index];
        addRows(edit, file, {video.video, *video.tier(tier)}, project.labels, rows);
    }
    return edit;
}

void realign(Store& store, const Project& project, const Video& video, const Annotation& annotation, const Edit& edit) {
    const std::unique_ptr<TierPlacer> placer = TierPlacer::load(store, project, video, annotation.tier);
    if (placer == nullptr) {
        return;
    }
    ShownTier shown(video, annotation);
    for (QSet<StepId> unsettled = unsettledBy(edit, annotation); !unsettled.isEmpty();) {
        shown.annotation.alignment = placer->settleNear(shown, StepIndex(0), unsettled);
        shown.segments = segmentsOf(shown.annotation, video);
    }
    store.saveAlignment(annotation.tier.id, shown.annotation.alignment);
}

} // namespace

QString PinResult::summary() const {
    return videos == 0 ? Text::tr("No new pins.")
                       : Text::tr("Pins read: %1. Changed %2.").arg(QString::number(pins), countOfVideos(videos));
}

PinResult addPins(Store& store, const QString& file, const QString& tier, const Job& job) {
    const QList<WrittenPin> pins = readPinTable(file);
    Edit edit;
    store.atomically([&] {
        const Project before = store.snapshot();
        before.requireTier(tier);
        edit = editFrom(before, file, pins, tier);
        store.history().commit(edit);
    });

    const QSet<TierId> changed = edit.revisedTiers();
    PinResult result{pins.size(), changed.size()};
    const Project project = store.snapshot();
    double done = 0;
    for (const auto& [video, tiers] : project.videos) {
        for (const Annotation& annotation : tiers) {
            if (changed.contains(annotation.tier.id)) {
                job.progress(Text::tr("Aligning"), done++ / static_cast<double>(changed.size()));
                result.report.attempt([&] { realign(store, project, video, annotation, edit); });
            }
        }
    }
    return result;
}

} // namespace warpline
