#include "core/common/names.h"
#include "core/formats/milliseconds.h"
#include "core/formats/writers/timed_text.h"
#include "core/formats/writers/writers.h"

#include <QRegularExpression>

namespace warpline {
namespace {

enum class Subtitles { WebVtt, SubRip };

QString cueTime(std::int64_t milliseconds, Subtitles kind) {
    return timestampOf(milliseconds).replace(u'.', kind == Subtitles::WebVtt ? u'.' : u',');
}

QString cueText(QString text, Subtitles kind) {
    if (kind == Subtitles::WebVtt) {
        return text.replace(u'&', u"&amp;"_s).replace(u'<', u"&lt;"_s).replace(u'>', u"&gt;"_s);
    }
    // SubRip has no escapes. An invisible word joiner keeps players from seeing a tag, an entity or a time.
    static const QRegularExpression startsMarkup(uR"(([<{&\\]|--(?=>)))"_s);
    return text.replace(startsMarkup, u"\\1\u2060"_s);
}

QByteArray cuesOf(const TextTier& tier, Subtitles kind) {
    QString text = kind == Subtitles::WebVtt ? u"WEBVTT\n\n"_s : QString();
    for (qsizetype index = 0; index < tier.segments.size(); ++index) {
        const auto& [frames, label] = tier.segments[index];
        const std::int64_t start = millisecondsAt(tier.source->times, frames.start);
        const std::int64_t end = std::max(millisecondsAt(tier.source->times, frames.end), start + 1);
        const QString status = kind == Subtitles::WebVtt ? u' ' + tier.statuses[index].text : QString();
        text += u"%1%2\n%3 --> %4\n%5\n\n"_s.arg(QString::number(index + 1), status, cueTime(start, kind),
                                                 cueTime(end, kind), cueText(label, kind));
    }
    return text.toUtf8();
}

QList<ExportedFile> subtitleFiles(const QList<ExportedTier>& tiers, const QList<Label>& labels, Subtitles kind) {
    QList<ExportedFile> files;
    QSet<QString> used;
    for (const QList<TextTier>& video : textTiersByVideo(tiers, labels)) {
        for (const TextTier& tier : video) {
            // A player takes up a file that has its video's name.
            const QString own = video.size() > 1 ? u'.' + asFileName(tier.name) : QString();
            files.append(
                {claimName(tier.source->video + own, used) + (kind == Subtitles::WebVtt ? u".vtt"_s : u".srt"_s),
                 cuesOf(tier, kind)});
        }
    }
    return files;
}

} // namespace

QList<ExportedFile> writeWebVtt(const QList<ExportedTier>& tiers, const QList<Label>& labels) {
    return subtitleFiles(tiers, labels, Subtitles::WebVtt);
}

QList<ExportedFile> writeSubRip(const QList<ExportedTier>& tiers, const QList<Label>& labels) {
    return subtitleFiles(tiers, labels, Subtitles::SubRip);
}

} // namespace warpline
