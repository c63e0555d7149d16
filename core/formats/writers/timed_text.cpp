#include "core/formats/writers/timed_text.h"

#include "core/common/names.h"

#include <cmath>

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

std::int64_t millisecondsAt(const FrameTimes& times, Frame frame) {
    constexpr double kRoundingError = 1e-6;
    return std::max<std::int64_t>(std::llround(std::ceil(times.startOf(frame).count() * 1000 - kRoundingError)), 0);
}

std::int64_t millisecondsNear(const FrameTimes& times, Frame frame, std::int64_t grain) {
    return std::max<std::int64_t>(std::llround(times.startOf(frame).count() * 1000 / static_cast<double>(grain)), 0) *
           grain;
}

QString timestampOf(std::int64_t milliseconds) {
    const auto part = [](std::int64_t value, int digits) {
        return QString::number(value).rightJustified(digits, u'0');
    };
    return part(milliseconds / 3'600'000, 2) + u':' + part(milliseconds / 60'000 % 60, 2) + u':' +
           part(milliseconds / 1000 % 60, 2) + u'.' + part(milliseconds % 1000, 3);
}

void checkMilliseconds(const ExportedTier& tier, Report& report, std::int64_t grain) {
    const auto survives = [&](Frame frame) {
        const std::int64_t written =
            grain == 1 ? millisecondsAt(tier.times, frame) : millisecondsNear(tier.times, frame, grain);
        return tier.times.boundaryNearest(std::chrono::milliseconds(written)) == frame;
    };
    if (!std::ranges::all_of(tier.segments, [&](const Segment& each) {
            return survives(each.frames.start) && survives(each.frames.end);
        })) {
        report.warn(tier.video, Text::tr("has frames too short for this format's times, so some boundaries move."));
    }
}

} // namespace warpline
