#include "core/cluster/work_file.h"

#include "core/common/files.h"

#include <QDataStream>

#include <ranges>

namespace warpline {
namespace {

/// The version is part of it, since a node may have another build of the program.
constexpr QByteArrayView kWorkFileMark = "Warpline work 1\n";

void writeWorkItem(QDataStream& stream, const WorkFile::Item& item) {
    const auto& [footage, index] = item;
    const auto seekFrames = index.seekFrames | std::views::transform(&Frame::value) | std::ranges::to<QList<qint64>>();
    stream << footage.video.mediaPath << footage.video.mediaFingerprint << footage.region << index.size
           << index.fileStamp << qint64{index.times.timeBase().numerator} << qint64{index.times.timeBase().denominator}
           << qint64{index.times.origin()}
           << QList<qint64>(index.times.timestamps().begin(), index.times.timestamps().end()) << seekFrames;
}

WorkFile::Item readWorkItem(QDataStream& stream) {
    Video video;
    MediaIndex index;
    qint64 numerator = 1;
    qint64 denominator = 1;
    qint64 origin = 0;
    QList<qint64> timestamps;
    QList<qint64> seekFrames;
    stream >> video.mediaPath >> video.mediaFingerprint >> video.region >> index.size >> index.fileStamp >> numerator >>
        denominator >> origin >> timestamps >> seekFrames;
    index.times = FrameTimes({numerator, denominator}, {timestamps.begin(), timestamps.end()}, origin);
    index.seekFrames = std::vector<Frame>(seekFrames.begin(), seekFrames.end());
    return {Footage(video, Tier()), std::move(index)};
}

QByteArray sealed(const QByteArray& body) {
    return kWorkFileMark.toByteArray() + fingerprintOf(body).toLatin1() + body;
}

} // namespace

void WorkFile::write(const QString& path) const {
    QByteArray body;
    QDataStream stream(&body, QIODevice::WriteOnly);
    stream << cacheFolder << appearanceWeights << device;
    std::ranges::for_each(items, [&](const Item& item) { writeWorkItem(stream, item); });
    writeAtomically(path, sealed(body));
}

WorkFile WorkFile::read(const QString& path) {
    const MappedFile file(path);
    const QByteArray body = file.bytes().sliced(std::min(sealed({}).size(), file.bytes().size())).toByteArray();
    if (sealed(body) != file.bytes()) {
        throw Failure(path, Text::tr("is not a work file of this version of Warpline."));
    }
    QDataStream stream(body);
    WorkFile work;
    stream >> work.cacheFolder >> work.appearanceWeights >> work.device;
    while (!stream.atEnd()) {
        work.items << readWorkItem(stream);
    }
    return work;
}

} // namespace warpline
