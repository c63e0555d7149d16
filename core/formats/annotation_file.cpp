#include "core/formats/annotation_file.h"

#include "core/formats/annotation_readers.h"
#include "core/formats/timed_text.h"

#include <QFileInfo>

#include <map>

namespace warpline {
namespace {

using AnnotationReader = QList<WrittenTier> (*)(const QString&);

AnnotationReader readerFor(const QString& path) {
    static const QHash<QString, AnnotationReader> readers{{u"eaf"_s, readEaf},          {u"textgrid"_s, readTextGrid},
                                                          {u"vtt"_s, readSubtitles},    {u"srt"_s, readSubtitles},
                                                          {u"csv"_s, readSegmentTable}, {u"tsv"_s, readSegmentTable},
                                                          {u"txt"_s, readFrameRanges},  {u"labels"_s, readFrameRanges}};
    return readers.value(QFileInfo(path).suffix().toLower());
}

/// Takes in a tier that one of our exports has added to say more about `tier`. Returns whether `other` is one.
bool absorbCompanion(WrittenTier& tier, const WrittenTier& other) {
    if (other.name == tier.name + kMarksEnding) {
        tier.points << other.points << other.entries;
        return true;
    }
    const auto isStatus = [](const WrittenEntry& each) {
        return each.text == u"suggested" || each.text == u"confirmed";
    };
    if (!other.name.startsWith(tier.name + kStatusEnding) || !std::ranges::all_of(other.entries, isStatus)) {
        return false;
    }
    // They are matched by time, since either tier may have been edited since.
    std::map<Moment, bool> isSuggestedUpTo;
    std::ranges::for_each(other.entries,
                          [&](const WrittenEntry& each) { isSuggestedUpTo[each.end] = each.text == u"suggested"; });
    for (WrittenEntry& entry : tier.entries) {
        const auto status = isSuggestedUpTo.find(entry.end);
        entry.isSuggested = status != isSuggestedUpTo.end() && status->second;
    }
    return true;
}

} // namespace

bool looksLikeAnnotations(const QString& path) {
    const QFileInfo file(path);
    const AnnotationReader reader = readerFor(path);
    if (reader == readSegmentTable) {
        return file.fileName() == u"segments.csv";
    }
    return file.suffix().toLower() == u"txt" ? path.contains(u"/groundTruth/", Qt::CaseInsensitive) : reader != nullptr;
}

QList<WrittenTier> readAnnotations(const QString& path) {
    constexpr qint64 kLargestFile = 256'000'000;
    const AnnotationReader reader = readerFor(path);
    if (reader == nullptr) {
        throw Failure(path, Text::tr("is in no known format of annotations. Those are EAF, TextGrid, WebVTT, SRT, CSV, "
                                     "MS-TCN and Breakfast."));
    }
    if (QFileInfo(path).size() > kLargestFile) {
        throw Failure(path,
                      Text::tr("is larger than a file of annotations may be (%1 MB).").arg(kLargestFile / 1'000'000));
    }
    QList<WrittenTier> tiers;
    for (WrittenTier& next : reader(path)) {
        next.entries.removeIf([](const WrittenEntry& each) { return each.text.trimmed().isEmpty(); });
        if (tiers.isEmpty() || tiers.last().video != next.video || !absorbCompanion(tiers.last(), next)) {
            tiers << next;
        }
    }
    return tiers;
}

} // namespace warpline
