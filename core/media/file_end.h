#pragma once

#include <QByteArrayView>
#include <QLatin1StringView>

namespace warpline {

/// Some containers state no length, and FFmpeg drops or pads their broken last part without a word. This tells whether
/// a file of such a `format`, by FFmpeg's name, breaks off. `packetsEnd` is the byte at which its last picture ends.
bool breaksOff(QLatin1StringView format, QByteArrayView file, qsizetype packetsEnd);

} // namespace warpline
