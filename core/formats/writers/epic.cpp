#include "core/common/names.h"
#include "core/formats/milliseconds.h"
#include "core/formats/table.h"
#include "core/formats/writers/timed_text.h"
#include "core/formats/writers/writers.h"

namespace warpline {
namespace {

/// Words keep the class that they were imported with, and new ones get the numbers after those.
QHash<QString, qint64> classesOf(const QList<Label>& labels, QString Label::* word, QStringView attribute) {
    QHash<QString, qint64> classes;
    qint64 next = 0;
    for (const Label& label : labels) {
        bool isKnown = false;
        if (const int known = label.attributes[attribute].toString().toInt(&isKnown); isKnown) {
            classes.insert(label.*word, known);
            next = std::max(next, qint64{known} + 1);
        }
    }
    for (const Label& label : labels) {
        if (!classes.contains(label.*word)) {
            classes.insert(label.*word, next++);
        }
    }
    return classes;
}

/// From narration to all_noun_classes, of which the last two are Python's lists.
QHash<LabelId, QString> epicCells(const QList<Label>& labels) {
    const auto verbs = classesOf(labels, &Label::verb, u"verb_class");
    const auto nouns = classesOf(labels, &Label::noun, u"noun_class");
    QHash<LabelId, QString> all;
    for (const Label& label : labels) {
        const QString noun = QString::number(nouns[label.noun]);
        QStringList cells{onOneLine(label.name),
                          QString(label.verb).replace(u' ', u'-'),
                          QString::number(verbs[label.verb]),
                          label.noun,
                          noun,
                          u"['%1']"_s.arg(onOneLine(label.noun).replace(u'\\', u"\\\\"_s).replace(u'\'', u"\\'"_s)),
                          u"[%1]"_s.arg(noun)};
        std::ranges::transform(cells, cells.begin(), csvText);
        all.insert(label.id, cells.join(u','));
    }
    return all;
}

} // namespace

QList<ExportedFile> writeEpic(const QList<ExportedTier>& tiers, const QList<Label>& labels) {
    constexpr std::int64_t kNominalRate = 60;
    const QHash<LabelId, QString> words = epicCells(labels);
    QString text =
        u"narration_id,participant_id,video_id,narration_timestamp,start_timestamp,stop_timestamp,start_frame,"
        u"stop_frame,narration,verb,verb_class,noun,noun_class,all_nouns,all_noun_classes,tier,status\n"_s;
    QHash<QString, int> rows;
    for (const ExportedTier& tier : tiers) {
        const QString place =
            csvText(tier.record.subject.isEmpty() ? tier.video.section(u'_', 0, 0) : tier.record.subject) + u',' +
            csvText(tier.video);
        for (const Segment& segment : tier.segments) {
            const std::int64_t start = millisecondsNear(tier.times, segment.frames.start, kEpicGrain);
            const std::int64_t stop = millisecondsNear(tier.times, segment.frames.end, kEpicGrain);
            const QStringList cells{csvText(tier.video + u'_' + QString::number(rows[tier.video]++)),
                                    place,
                                    {},
                                    timestampOf(start).chopped(1),
                                    timestampOf(stop).chopped(1),
                                    QString::number(std::max<std::int64_t>(start * kNominalRate / 1000, 1)),
                                    QString::number(stop * kNominalRate / 1000),
                                    words[segment.label],
                                    csvText(tier.tier),
                                    statusText(segment.confirmed)};
            text += cells.join(u',') + u'\n';
        }
    }
    return {{u"epic.csv"_s, csvBytes(text)}};
}

} // namespace warpline
