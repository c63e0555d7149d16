#include "core/media/file_end.h"

#include <algorithm>

namespace warpline {
namespace {

/// A page's header ends with the count of its segments. Their sizes follow, a byte each, and then their data.
bool endsInsideAnOggPage(QByteArrayView file) {
    constexpr qsizetype kPageHeaderSize = 27;
    QByteArrayView page = file.sliced(std::max<qsizetype>(file.lastIndexOf("OggS"), 0));
    if (page.size() < kPageHeaderSize) {
        return true;
    }
    const qsizetype segments = static_cast<uchar>(page[kPageHeaderSize - 1]);
    page = page.sliced(kPageHeaderSize);
    const auto plusSize = [](qsizetype sum, char size) { return sum + static_cast<uchar>(size); };
    return page.size() < segments || page.size() < std::ranges::fold_left(page.first(segments), segments, plusSize);
}

bool lacksTheGifTrailer(QByteArrayView file) {
    constexpr qsizetype kRoomForPadding = 256;
    return !file.last(std::min(file.size(), kRoomForPadding)).contains(QByteArrayView("\0;", 2));
}

} // namespace

bool breaksOff(QLatin1StringView format, QByteArrayView file, qsizetype packetsEnd) {
    if (format == u"ogg") {
        return endsInsideAnOggPage(file);
    }
    if (format == u"gif") {
        return lacksTheGifTrailer(file);
    }
    return (format == u"dv" || format == u"yuv4mpegpipe") && packetsEnd != file.size();
}

} // namespace warpline
