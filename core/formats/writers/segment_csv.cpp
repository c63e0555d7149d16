#include "core/formats/table.h"
#include "core/formats/vocabulary.h"
#include "core/formats/writers/timed_text.h"
#include "core/formats/writers/writers.h"

namespace warpline {

QList<ExportedFile> writeSegmentCsv(const QList<ExportedTier>& tiers, const QList<Label>& labels) {
    QHash<LabelId, QString> labelCells;
    for (const Label& label : labels) {
        labelCells.insert(label.id,
                          QStringList{csvText(label.name), csvText(label.verb), csvText(label.noun)}.join(u','));
    }
    QString text = u"video,tier,step,label,verb,noun,start_frame,end_frame,start_seconds,end_seconds,status\n"_s;
    QString marks;
    for (const ExportedTier& tier : tiers) {
        const QString place = csvText(tier.video) + u',' + csvText(tier.tier);
        const auto seconds = [&](Frame frame) { return QString::number(tier.times.startOf(frame).count(), 'f', 6); };
        for (const Mark& mark : tier.marks) {
            const QStringList cells{place,
                                    markKindNames().at(static_cast<int>(mark.kind)),
                                    labelCells.value(mark.label, u",,"_s),
                                    csvText(mark.text),
                                    QString::number(mark.start.value()),
                                    seconds(mark.start)};
            marks += cells.join(u',') + u'\n';
        }
        for (const auto& [step, frames, label, confirmed] : tier.segments) {
            const QStringList cells{place,
                                    QString::number(step.value()),
                                    labelCells.value(label),
                                    QString::number(frames.start.value()),
                                    QString::number(frames.end.value()),
                                    seconds(frames.start),
                                    seconds(frames.end),
                                    statusText(confirmed)};
            text += cells.join(u',') + u'\n';
        }
    }
    QList<ExportedFile> files{{u"segments.csv"_s, csvBytes(text)}};
    if (!marks.isEmpty()) {
        files.append({u"marks.csv"_s, csvBytes(u"video,tier,kind,label,verb,noun,text,frame,seconds\n"_s + marks)});
    }
    return files;
}

QList<ExportedFile> writeVocabulary(const QList<ExportedTier>& /*tiers*/, const QList<Label>& labels) {
    return {{u"vocabulary.csv"_s, vocabularyTable(labels)}};
}

} // namespace warpline
