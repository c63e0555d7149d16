#include "core/formats/writers/timed_text.h"
#include "core/formats/writers/writers.h"

#include <QLocale>

namespace warpline {
namespace {

QString praatString(QString text) {
    return u'"' + text.replace(u'"', u"\"\""_s) + u'"';
}

/// An empty interval would otherwise pass for a gap.
QList<TimedText> withUnreviewed(const TextTier& tier) {
    QList<TimedText> all = tier.statuses;
    std::ranges::for_each(tier.source->unreviewed, [&](FrameRange frames) { all.append({frames, u"unreviewed"_s}); });
    std::ranges::sort(all, {}, [](const TimedText& each) { return each.frames.start; });
    return all;
}

class GridWriter {
public:
    explicit GridWriter(const FrameTimes& times) : times_(times) {}

    /// Intervals must tile the tier, so gaps get empty ones.
    void addIntervals(const QString& name, const QList<TimedText>& texts) {
        QStringList items;
        Frame reached;
        const auto add = [&](Frame end, const QString& text) {
            if (end > reached) {
                items
                    << u"        intervals [%1]:\n            xmin = %2\n            xmax = %3\n            text = %4\n"_s
                           .arg(QString::number(items.size() + 1), secondsAt(reached), secondsAt(end),
                                praatString(text));
                reached = end;
            }
        };
        for (const TimedText& each : texts) {
            add(each.frames.start, {});
            add(each.frames.end, each.text);
        }
        add(times_.end(), {});
        addTier(u"IntervalTier"_s, name, u"intervals"_s, items);
    }

    void addPoints(const QString& name, const QList<TimedText>& texts) {
        QStringList items;
        for (const TimedText& each : texts) {
            items << u"        points [%1]:\n            number = %2\n            mark = %3\n"_s.arg(
                QString::number(items.size() + 1), secondsAt(each.frames.start), praatString(each.text));
        }
        addTier(u"TextTier"_s, name, u"points"_s, items);
    }

    QByteArray bytes() const {
        const QString header = u"File type = \"ooTextFile\"\nObject class = \"TextGrid\"\n\nxmin = %1\nxmax = %2\n"
                               u"tiers? <exists>\nsize = %3\nitem []:\n"_s;
        return (header.arg(secondsAt(Frame(0)), secondsAt(times_.end()), QString::number(tiers_.size())) +
                tiers_.join(QString()))
            .toUtf8();
    }

private:
    QString secondsAt(Frame frame) const {
        return QString::number(times_.startOf(frame).count(), 'f', QLocale::FloatingPointShortest);
    }

    void addTier(const QString& kind, const QString& name, const QString& itemName, const QStringList& items) {
        const QString heading =
            u"    item [%1]:\n        class = \"%2\"\n        name = %3\n        xmin = %4\n        xmax = %5\n"
            u"        %6: size = %7\n"_s;
        tiers_ << heading.arg(QString::number(tiers_.size() + 1), kind, praatString(name), secondsAt(Frame(0)),
                              secondsAt(times_.end()), itemName, QString::number(items.size())) +
                      items.join(QString());
    }

    const FrameTimes& times_;
    QStringList tiers_;
};

} // namespace

QList<ExportedFile> writeTextGrid(const QList<ExportedTier>& tiers, const QList<Label>& labels) {
    QList<ExportedFile> files;
    for (const QList<TextTier>& video : textTiersByVideo(tiers, labels)) {
        GridWriter grid(video.first().source->times);
        for (const TextTier& tier : video) {
            grid.addIntervals(tier.name, tier.segments);
            if (!tier.statusName.isEmpty()) {
                grid.addIntervals(tier.statusName, withUnreviewed(tier));
            }
            if (!tier.marks.isEmpty()) {
                grid.addPoints(tier.marksName, tier.marks);
            }
        }
        files.append({video.first().source->video + u".TextGrid"_s, grid.bytes()});
    }
    return files;
}

} // namespace warpline
