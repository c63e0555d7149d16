#include "core/formats/annotation_file.h"

#include "core/formats/readers/readers.h"
#include "core/formats/writers/timed_text.h"

#include <QDir>
#include <QRegularExpression>

#include <map>

namespace warpline {
namespace {

using AnnotationReader = void (*)(const Source&, AnnotationFile&);

AnnotationReader readerFor(const QString& path) {
    static const QHash<QString, AnnotationReader> readers{
        {u"eaf"_s, readEaf},       {u"ecv"_s, readEaf},         {u"textgrid"_s, readTextGrid},
        {u"vtt"_s, readSubtitles}, {u"srt"_s, readSubtitles},   {u"csv"_s, readAnyTable},
        {u"tsv"_s, readAnyTable},  {u"txt"_s, readFrameRanges}, {u"labels"_s, readFrameRanges},
        {u"bundle"_s, readBundle}, {u"json"_s, readAnyJson},    {u"boris"_s, readAnyJson},
        {u"gz"_s, readAnyJson}};
    return readers.value(QFileInfo(path).suffix().toLower());
}

void addMarksIn(const QString& texts, const Moment& at, WrittenTier& tier) {
    static const QRegularExpression kindAndText(uR"(^(note|flag)(?:$|: )(.*))"_s);
    for (const QString& text : texts.split(kMarkSeparator.toString(), Qt::SkipEmptyParts)) {
        const auto match = kindAndText.match(text);
        const MarkKind kind = match.captured(1) == u"flag" ? MarkKind::Flag : MarkKind::Note;
        tier.points << (match.hasMatch() ? WrittenPoint{kind, {}, match.captured(2), at}
                                         : WrittenPoint{MarkKind::Event, text, {}, at});
    }
}

/// Takes in a tier that one of our exports has added to say more about `tier`. Returns whether `other` is one.
bool absorbCompanion(WrittenTier& tier, const WrittenTier& other) {
    if (other.name == tier.name + kMarksEnding) {
        std::ranges::for_each(other.points, [&](const WrittenPoint& each) { addMarksIn(each.label, each.at, tier); });
        std::ranges::for_each(other.entries,
                              [&](const WrittenEntry& each) { addMarksIn(each.text, each.start, tier); });
        return true;
    }
    const auto isStatus = [](const WrittenEntry& each) {
        return each.text == u"suggested" || each.text == u"confirmed" || each.text == u"unreviewed";
    };
    if (!other.name.startsWith(tier.name + kStatusEnding) || !std::ranges::all_of(other.entries, isStatus)) {
        return false;
    }
    // They are matched by time, since either tier may have been edited since.
    std::map<Moment, bool> isSuggestedUpTo;
    for (const WrittenEntry& status : other.entries) {
        isSuggestedUpTo[status.end] = status.text == u"suggested";
        tier.isComplete &= status.text != u"unreviewed";
    }
    for (WrittenEntry& entry : tier.entries) {
        const auto status = isSuggestedUpTo.find(entry.end);
        entry.isSuggested = status != isSuggestedUpTo.end() && status->second;
    }
    return true;
}

} // namespace

WrittenTier& AnnotationFile::tier(const QString& video, const QString& name) {
    if (!tiers.isEmpty() && tiers.constLast().video == video && tiers.constLast().name == name) {
        return tiers.last();
    }
    const std::pair key{video.toCaseFolded(), name.toCaseFolded()};
    if (!indices_.contains(key)) {
        indices_.insert(key, tiers.size());
        tiers.append({.name = name, .video = video});
    }
    return tiers[indices_.value(key)];
}

bool looksLikeAnnotations(const QString& path) {
    static const QStringList ourNames =
        u"segments.csv marks.csv boris-tabular.csv boris-aggregated.csv via.csv epic.csv "
        u"annotations.json activitynet.json label-studio.json"_s.split(u' ');
    static const QStringList sureEndings = u"eaf textgrid vtt srt labels boris"_s.split(u' ');
    const QFileInfo file(path);
    const QString ending = file.suffix().toLower();
    return ourNames.contains(file.fileName()) || sureEndings.contains(ending) || path.endsWith(u".boris.gz") ||
           (ending == u"txt" && path.contains(u"/groundTruth/", Qt::CaseInsensitive));
}

AnnotationFile readAnnotations(const QString& path, const ReadingAids& aids) {
    const AnnotationReader reader = readerFor(path);
    if (reader == nullptr) {
        throw unknownFormat(path);
    }
    if (QFileInfo(path).size() > kLargestAnnotations) {
        throw tooLarge(path);
    }
    AnnotationFile file;
    reader({aids, path}, file);
    qsizetype blanks = 0;
    for (WrittenTier& next : std::exchange(file.tiers, {})) {
        blanks +=
            next.entries.removeIf([](const WrittenEntry& each) { return QStringView(each.text).trimmed().isEmpty(); });
        if (file.namesVideos || file.tiers.isEmpty() || !absorbCompanion(file.tiers.last(), next)) {
            file.tiers << next;
        }
    }
    if (blanks > 0 && reader != readTextGrid) { // whose gaps they are
        file.report.warn(path, Text::tr("Left out, for having no label: %1.").arg(blanks));
    }
    return file;
}

} // namespace warpline
