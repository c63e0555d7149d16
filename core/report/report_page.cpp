#include "core/report/report_page.h"

#include "core/annotation/label_colours.h"
#include "core/common/files.h"
#include "core/report/contributions.h"
#include "core/team/agreement.h"
#include "core/team/disputes.h"
#include "core/use_cases/status.h"

#include <numeric>

namespace warpline {
namespace {

constexpr QByteArrayView kSeal = "<!-- Warpline report ";

constexpr QStringView kHead = uR"(<!DOCTYPE html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<style>
body { font: 15px/1.45 system-ui, sans-serif; color: #1c2026; background: #fff; max-width: 64em; margin: 2em auto; padding: 0 1em }
h1 { margin-bottom: 0 } h2 { margin: 1.8em 0 .3em; font-size: 1.2em } p, small { color: #59616d } p { margin: .3em 0 .8em }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: .3em .6em; border-bottom: 1px solid #e2e5ea; text-align: right } th { color: #59616d; font-weight: 600 }
th:first-child, td:first-child { text-align: left; padding-left: 0; min-width: 9em; overflow-wrap: anywhere }
@media print { body { font-size: 11px; margin: 0; padding: 0 } }
.figures { margin-top: 1.2em } .figures div { display: inline-block; margin: 0 2.5em .5em 0 } .figures b { display: block; font-size: 1.8em }
.videos td:first-child { width: 14em } .videos td:last-child { width: 6em } .videos tr { break-inside: avoid }
svg { display: block; width: 100%; height: 22px; background: #eef0f3 } img { width: 12.5%; vertical-align: top }
i { display: inline-block; width: .9em; height: .9em; margin-right: .5em; border-radius: 2px; print-color-adjust: exact }
</style>)";

QString element(QStringView name, const QString& text) {
    return u"<%1>%2</%1>"_s.arg(name, text.toHtmlEscaped());
}

/// `marks` is markup to go before the first cell of each row below the headings.
QString htmlTable(const QList<QStringList>& rows, const QStringList& marks = {}) {
    QString html = u"<table>"_s;
    for (qsizetype row = 0; row < rows.size(); ++row) {
        html += u"<tr>"_s;
        for (QString mark = marks.value(row - 1); const QString& cell : rows[row]) {
            html +=
                row == 0 ? element(u"th", cell) : u"<td>%1%2</td>"_s.arg(std::exchange(mark, {}), cell.toHtmlEscaped());
        }
        html += u"</tr>\n"_s;
    }
    return html + u"</table>"_s;
}

class PageWriter {
public:
    explicit PageWriter(const ReportContent& content)
        : content_(content), project_(content.project), labels_(project_.labelsById()),
          colours_(labelColours(project_.labels)), contributions_(contributionsIn(content.history)) {}

    QString run() {
        const QString name = QFileInfo(project_.path).completeBaseName();
        const QString videos = videoRows(); // which also gathers the labels' figures
        return kHead.toString() + element(u"title", name) + u"</head><body>"_s + element(u"h1", name) +
               element(u"p", Text::tr("Warpline report of %1").arg(QDate::currentDate().toString(Qt::ISODate))) +
               progress() +
               section(Text::tr("Videos"),
                       Text::tr("Confirmed segments fill the bar, and suggested ones are thinner. On the right is the "
                                "share that a person has reviewed."),
                       u"<table class=videos>"_s + videos + u"</table>"_s) +
               section(Text::tr("Labels"),
                       Text::tr("Over all tiers, with suggested segments. The colours are those of the bars."),
                       labelTable()) +
               agreement() +
               section(Text::tr("Work"),
                       Text::tr("Time runs from each edit to the next, without breaks of two minutes or more."),
                       workTable()) +
               u"</body></html>\n"_s;
    }

private:
    struct Uses {
        QList<double> seconds;
        qsizetype confirmed = 0;
        qsizetype events = 0;
    };

    static QString section(const QString& title, const QString& note, const QString& html) {
        return element(u"h2", title) + element(u"p", note) + html;
    }

    QString progress() const {
        Seconds length{};
        qsizetype finished = 0;
        for (const AnnotatedVideo& each : project_.videos) {
            length += each.video.duration;
            finished += statusOf(each).stage == Stage::Confirmed ? 1 : 0;
        }
        qsizetype corrections = 0;
        Seconds spent{};
        for (const Contribution& each : contributions_) {
            corrections += each.corrections;
            spent += each.time;
        }
        QString html;
        for (const auto& [figure, caption] :
             {std::pair{confirmedShare(project_), Text::tr("reviewed")},
              {u"%1 / %2"_s.arg(finished).arg(project_.videos.size()), Text::tr("videos finished")},
              {clockText(length), Text::tr("of video")},
              {QString::number(corrections), Text::tr("corrections")},
              {clockText(spent), Text::tr("spent")},
              {QString::number(disagreementsOf(project_, project_.disputes).size()), Text::tr("open conflicts")}}) {
            html += u"<div>"_s + element(u"b", figure) + element(u"small", caption) + u"</div>"_s;
        }
        return u"<div class=figures>"_s + html + u"</div>"_s;
    }

    QString colourBar(const Video& video, const Annotation& annotation) {
        QString svg = uR"(<svg viewBox="0 0 %1 6" preserveAspectRatio="none" role="img">)"_s.arg(video.frames);
        const bool showsSuggestions = annotation.tier.complete && isPlaced(annotation);
        for (const Segment& segment : segmentsOf(annotation, video)) {
            if (segment.frames.empty() || (!segment.confirmed && !showsSuggestions)) {
                continue;
            }
            Uses& uses = uses_[segment.label];
            uses.seconds << video.timeOf(static_cast<double>(segment.frames.size())).count();
            uses.confirmed += segment.confirmed ? 1 : 0;
            const QString tip = labels_[segment.label].name + u", "_s +
                                clockText(video.timeOf(static_cast<double>(segment.frames.start.value())), 1);
            svg += uR"(<rect x="%1" width="%2" %3 fill="%4">%5</rect>)"_s.arg(
                QString::number(segment.frames.start.value()), QString::number(segment.frames.size()),
                segment.confirmed ? uR"(height="6")"_s : uR"(y="1.5" height="3")"_s, colours_[segment.label].name(),
                element(u"title", tip));
        }
        std::ranges::for_each(annotation.marks, [this](const Mark& mark) { ++uses_[mark.label].events; });
        return svg + u"</svg>"_s;
    }

    QString videoRows() {
        QString html;
        for (const auto& [video, tiers] : project_.videos) {
            QString pictures;
            for (const QByteArray& jpeg : content_.pictures.value(video.id)) {
                pictures +=
                    uR"(<img alt="" src="data:image/jpeg;base64,%1">)"_s.arg(QLatin1StringView(jpeg.toBase64()));
            }
            for (const Annotation& annotation : tiers) {
                const QString detail = tiers.size() > 1 ? annotation.tier.name : clockText(video.duration);
                html += u"<tr><td>%1 %2</td><td>%3%4</td>%5</tr>\n"_s.arg(
                    video.name.toHtmlEscaped(), element(u"small", detail), std::exchange(pictures, {}),
                    colourBar(video, annotation),
                    element(u"td", percentText(reviewedFrames(annotation, video.end()), video.frames)));
            }
        }
        return html;
    }

    QString labelTable() {
        QList<QStringList> rows{{Text::tr("Label"), Text::tr("Segments"), Text::tr("Confirmed"), Text::tr("Events"),
                                 Text::tr("Total time"), Text::tr("Shortest, s"), Text::tr("Median, s"),
                                 Text::tr("Longest, s")}};
        QStringList swatches;
        for (const Label& label : project_.labels) {
            auto& [seconds, confirmed, events] = uses_[label.id];
            std::ranges::sort(seconds);
            const auto between = [&](qsizetype low, qsizetype high) {
                return seconds.isEmpty() ? u"–"_s : QString::number((seconds[low] + seconds[high]) / 2, 'f', 1);
            };
            const qsizetype last = seconds.size() - 1;
            rows.append({label.name, QString::number(seconds.size()), QString::number(confirmed),
                         QString::number(events), clockText(Seconds(std::reduce(seconds.begin(), seconds.end()))),
                         between(0, 0), between(last / 2, (last + 1) / 2), between(last, last)});
            swatches << uR"(<i style="background:%1"></i>)"_s.arg(colours_[label.id].name());
        }
        return htmlTable(rows, swatches);
    }

    QString agreement() const {
        return content_.agreements.isEmpty()
                   ? section(Text::tr("Agreement"),
                             Text::tr("No one's copy with work on the same videos has been merged or compared."), {})
                   : section(Text::tr("Agreement"), independenceNote(), htmlTable(agreementTable(content_.agreements)));
    }

    QString workTable() const {
        QList<QStringList> rows{
            {Text::tr("Annotator"), Text::tr("Corrections"), Text::tr("Time"), Text::tr("Last edit")}};
        for (const Contribution& each : contributions_) {
            rows.append({each.annotator, QString::number(each.corrections), clockText(each.time),
                         each.last.toLocalTime().date().toString(Qt::ISODate)});
        }
        return htmlTable(rows);
    }

    const ReportContent& content_;
    const Project& project_;
    QHash<LabelId, Label> labels_;
    QHash<LabelId, QColor> colours_;
    QList<Contribution> contributions_;
    QHash<LabelId, Uses> uses_;
};

QByteArray sealOf(QByteArrayView page) {
    return kSeal.toByteArray() + fingerprintOf(page).toLatin1() + " -->\n";
}

} // namespace

QByteArray reportPage(const ReportContent& content) {
    const QByteArray page = PageWriter(content).run().toUtf8();
    return page + sealOf(page);
}

bool isReportPage(QByteArrayView bytes) {
    const qsizetype length = bytes.size() - sealOf({}).size();
    return length >= 0 && bytes.sliced(length).startsWith(kSeal) && bytes.sliced(length) == sealOf(bytes.first(length));
}

} // namespace warpline
