#include "core/formats/writers/timed_text.h"

#include "core/common/names.h"

namespace warpline {
namespace {

QList<TimedText> marksOf(const ExportedTier& tier, const QHash<LabelId, QString>& names) {
    QList<TimedText> all;
    for (const Mark& mark : tier.marks) {
        const QString own = onOneLine(names.value(mark.label) + u' ' + mark.text);
        const QString kind = markKindNames().at(static_cast<int>(mark.kind));
        const QString text =
            mark.kind == MarkKind::Event ? own : QStringList{kind, own}.mid(0, own.isEmpty() ? 1 : 2).join(u": "_s);
        const Frame frame = std::min(mark.start, tier.times.end() - 1);
        if (!all.isEmpty() && all.last().frames.start == frame) {
            all.last().text += kMarkSeparator.toString() + text;
        } else {
            all.append({{frame, frame + 1}, text});
        }
    }
    return all;
}

} // namespace

QHash<LabelId, QString> namesOnOneLine(const QList<Label>& labels) {
    QHash<LabelId, QString> names;
    std::ranges::for_each(labels, [&](const Label& label) { names.insert(label.id, onOneLine(label.name)); });
    return names;
}

QList<QList<TextTier>> textTiersByVideo(const QList<ExportedTier>& tiers, const QList<Label>& labels) {
    const QHash<LabelId, QString> names = namesOnOneLine(labels);
    QList<QList<TextTier>> videos;
    for (const ExportedTier& tier : tiers) {
        const bool isSameVideo = !videos.isEmpty() && videos.last().first().source->video == tier.video;
        TextTier& text = (isSameVideo ? videos.last() : videos.emplace_back()).emplace_back(TextTier{&tier});
        for (const Segment& segment : tier.segments) {
            text.segments.append({segment.frames, names.value(segment.label)});
            text.statuses.append({segment.frames, statusText(segment.confirmed)});
        }
        text.marks = marksOf(tier, names);
    }
    for (QList<TextTier>& video : videos) {
        QSet<QString> used;
        std::ranges::for_each(video,
                              [&](TextTier& tier) { tier.name = claimName(onOneLine(tier.source->tier), used); });
        for (TextTier& tier : video) {
            tier.statusName = tier.source->hasSuggestions() || !tier.source->unreviewed.isEmpty()
                                  ? claimName(tier.name + kStatusEnding, used)
                                  : QString();
            tier.marksName = claimName(tier.name + kMarksEnding, used);
        }
    }
    return videos;
}

} // namespace warpline
