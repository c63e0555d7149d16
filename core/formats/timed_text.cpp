#include "core/formats/timed_text.h"

#include <QRegularExpression>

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
            all.last().text += u"; "_s + text;
        } else {
            all.append({{frame, frame + 1}, text});
        }
    }
    return all;
}

} // namespace

QString onOneLine(QString text) {
    static const QRegularExpression controls(uR"([\p{Cc}\x{FFFE}\x{FFFF}])"_s);
    return text.replace(controls, u" "_s).simplified();
}

QString unusedName(const QString& wanted, QSet<QString>& used) {
    QString name = wanted;
    for (int copy = 2; used.contains(name); ++copy) {
        name = u"%1 %2"_s.arg(wanted, QString::number(copy));
    }
    used << name;
    return name;
}

QList<QList<TextTier>> textTiersByVideo(const QList<ExportedTier>& tiers, const QList<Label>& labels) {
    QHash<LabelId, QString> names;
    std::ranges::for_each(labels, [&](const Label& label) { names.insert(label.id, onOneLine(label.name)); });
    QList<QList<TextTier>> videos;
    for (const ExportedTier& tier : tiers) {
        const bool isSameVideo = !videos.isEmpty() && videos.last().first().source->video == tier.video;
        TextTier& text = (isSameVideo ? videos.last() : videos.emplace_back()).emplace_back(TextTier{&tier});
        for (const Segment& segment : tier.segments) {
            text.segments.append({segment.frames, names.value(segment.label)});
            text.statuses.append({segment.frames, segment.confirmed ? u"confirmed"_s : u"suggested"_s});
        }
        text.marks = marksOf(tier, names);
    }
    for (QList<TextTier>& video : videos) {
        QSet<QString> used;
        std::ranges::for_each(video,
                              [&](TextTier& tier) { tier.name = unusedName(onOneLine(tier.source->tier), used); });
        for (TextTier& tier : video) {
            tier.statusName = tier.source->hasSuggestions() ? unusedName(tier.name + kStatusEnding, used) : QString();
            tier.marksName = unusedName(tier.name + kMarksEnding, used);
        }
    }
    return videos;
}

std::int64_t millisecondsAt(const FrameTimes& times, Frame frame) {
    constexpr double kRoundingError = 1e-6;
    return std::max<std::int64_t>(std::llround(std::ceil(times.startOf(frame).count() * 1000 - kRoundingError)), 0);
}

void checkMilliseconds(const ExportedTier& tier, Report& report) {
    const auto survives = [&](Frame frame) {
        return tier.times.boundaryNearest(std::chrono::milliseconds(millisecondsAt(tier.times, frame))) == frame;
    };
    if (!std::ranges::all_of(tier.segments, [&](const Segment& each) {
            return survives(each.frames.start) && survives(each.frames.end);
        })) {
        report.warn(tier.video,
                    Text::tr("has frames too short for this format's milliseconds, so some boundaries move."));
    }
}

} // namespace warpline
