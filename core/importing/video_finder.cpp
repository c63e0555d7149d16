#include "core/importing/video_finder.h"

#include <QRegularExpression>

#include <ranges>

namespace warpline {

VideoFinder::VideoFinder(const Project& project) {
    for (const auto& [index, each] : std::views::enumerate(project.videos)) {
        const QString key = pairingKey(each.video.name);
        byName_.insert(key, index);
        byStem_.insert(key.section(u'/', -1), index);
    }
}

std::optional<qsizetype> VideoFinder::findExactly(const QString& key) const {
    for (QString tail = key; !tail.isEmpty(); tail = tail.section(u'/', 1)) {
        if (byName_.contains(tail)) {
            return byName_[tail];
        }
    }
    return std::nullopt;
}

std::optional<qsizetype> VideoFinder::findKey(const QString& key) const {
    if (const std::optional<qsizetype> exact = findExactly(key)) {
        return exact;
    }
    const QString stem = key.section(u'/', -1);
    return byStem_.count(stem) == 1 ? std::optional(byStem_.value(stem)) : std::nullopt;
}

std::optional<qsizetype> VideoFinder::find(const QString& path) const {
    constexpr qsizetype kLongestPath = 4096;
    // ActivityNet's ids come with and without "v_", and Label Studio puts a hash before what is uploaded.
    static const QRegularExpression prefix(uR"(^(v_|[0-9a-f]{8}-))"_s);
    const QString key = pairingKey(path.right(kLongestPath)).remove(u"groundtruth/"_s);
    const QString stem = key.section(u'/', -1);
    for (const QString& spelling : {key, QString(stem).remove(prefix), u"v_"_s + stem}) {
        if (const std::optional<qsizetype> found = findKey(spelling)) {
            return found;
        }
    }
    return std::nullopt;
}

} // namespace warpline
