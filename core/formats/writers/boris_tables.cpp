// BORIS's two tables, with the columns that its version 9 writes.

#include "core/formats/boris.h"
#include "core/formats/table.h"
#include "core/formats/writers/boris_events.h"
#include "core/formats/writers/writers.h"

namespace warpline {
namespace {

QString thousandths(std::int64_t milliseconds) {
    return QString::number(static_cast<double>(milliseconds) / 1000, 'f', 3);
}

/// The runs of cells that both tables have.
class BorisCells {
public:
    BorisCells(const QList<ExportedTier>& tiers, const QList<Label>& labels) : sittings(borisSittings(tiers)) {
        for (const Label& label : labels) {
            behaviours_.insert(label.id,
                               csvText(label.name) + u',' + csvText(label.attributes[u"category"].toString()));
        }
        for (const BorisSitting& sitting : sittings) {
            variables_ << sitting.variables.keys();
            for (const BorisEvent& event : sitting.events) {
                modifierSets_ =
                    std::max(modifierSets_, event.modifiers.isEmpty() ? 0 : event.modifiers.count(u'|') + 1);
            }
        }
        variables_.removeDuplicates();
    }

    /// Each of these ends with a comma, unless it is empty.
    QString variableHeadings() const { return cellsOf(variables_); }

    QString modifierHeadings() const {
        QString text;
        for (qsizetype set = 1; set <= modifierSets_; ++set) {
            text += u"Modifier #%1,"_s.arg(set);
        }
        return text;
    }

    static QString identity(const BorisSitting& sitting) {
        return cellsOf({sitting.id, sitting.date, sitting.description});
    }
    static QString source(const BorisSitting& sitting) {
        return cellsOf({u"Media file(s)"_s, u"player #1:"_s + sitting.file(), u"0"_s});
    }
    static QString length(const BorisSitting& sitting) {
        return QString::number(sitting.source->secondsAt(sitting.source->times.end()), 'f', 3) + u',';
    }

    QString rateAndVariables(const BorisSitting& sitting) const {
        QStringList cells{QString::number(sitting.rate(), 'f', 3)};
        std::ranges::for_each(variables_, [&](const QString& name) { cells << sitting.variables[name].toString(); });
        return cellsOf(cells);
    }

    static QString subject(const BorisEvent& event) {
        return csvText(event.subject.isEmpty() ? boris::kNoSubject : event.subject) + u',';
    }

    QString behaviour(const BorisEvent& event) const {
        QStringList sets = event.modifiers.split(u'|');
        sets.resize(modifierSets_);
        return behaviours_[event.label] + u',' + cellsOf(sets);
    }

    QList<BorisSitting> sittings;

private:
    static QString cellsOf(const QStringList& texts) {
        QString row;
        std::ranges::for_each(texts, [&](const QString& text) { row += csvText(text) + u','; });
        return row;
    }

    QHash<LabelId, QString> behaviours_;
    QStringList variables_;
    qsizetype modifierSets_ = 0;
};

} // namespace

QList<ExportedFile> writeBorisTabular(const QList<ExportedTier>& tiers, const QList<Label>& labels) {
    const BorisCells cells(tiers, labels);
    QString text =
        u"Observation id,Observation date,Description,Observation duration,Observation type,Source,Time offset (s),"
        u"Media duration (s),FPS,%1Subject,Behavior,Behavioral category,%2Behavior type,Time,Media file name,"
        u"Image index,Image file path,Comment\n"_s.arg(cells.variableHeadings(), cells.modifierHeadings());
    for (const BorisSitting& sitting : cells.sittings) {
        const QString length = BorisCells::length(sitting);
        const QString front = BorisCells::identity(sitting) + length + BorisCells::source(sitting) + length +
                              cells.rateAndVariables(sitting);
        const QString file = u',' + csvText(sitting.file()) + u",NA,NA,"_s;
        for (const BorisMoment& moment : sitting.moments()) {
            const QString edge = moment.isStop ? u"STOP,"_s : u"START,"_s;
            text += front + BorisCells::subject(*moment.event) + cells.behaviour(*moment.event) +
                    (moment.event->stop ? edge : u"POINT,"_s) + thousandths(moment.time) + file +
                    csvText(moment.comment()) + u'\n';
        }
    }
    return {{u"boris-tabular.csv"_s, csvBytes(text)}};
}

QList<ExportedFile> writeBorisAggregated(const QList<ExportedTier>& tiers, const QList<Label>& labels) {
    const BorisCells cells(tiers, labels);
    QString text =
        u"Observation id,Observation date,Description,Observation type,Source,Time offset (s),Coding duration,"
        u"Media duration (s),FPS (frame/s),%1Subject,Observation duration by subject by observation,Behavior,"
        u"Behavioral category,%2Behavior type,Start (s),Stop (s),Duration (s),Media file name,Image index start,"
        u"Image index stop,Image file path start,Image file path stop,Comment start,Comment stop\n"_s.arg(
            cells.variableHeadings(), cells.modifierHeadings());
    for (const BorisSitting& sitting : cells.sittings) {
        const QString length = BorisCells::length(sitting);
        const QString front = BorisCells::identity(sitting) + BorisCells::source(sitting) + length + length +
                              cells.rateAndVariables(sitting);
        const QString file = u',' + csvText(sitting.file()) + u",NA,NA,NA,NA,"_s;
        for (const BorisEvent& event : sitting.events) {
            const std::int64_t stop = event.stop.value_or(event.start);
            text += front + BorisCells::subject(event) + length + cells.behaviour(event) +
                    (event.stop ? u"STATE,"_s : u"POINT,"_s) + thousandths(event.start) + u',' + thousandths(stop) +
                    u',' + (event.stop ? thousandths(stop - event.start) : u"NA"_s) + file + csvText(event.comment) +
                    u',' + csvText(event.stopComment) + u'\n';
        }
    }
    return {{u"boris-aggregated.csv"_s, csvBytes(text)}};
}

} // namespace warpline
