#include "core/importing/probe.h"

#include "core/common/files.h"
#include "core/features/npy.h"

namespace warpline {
namespace {

void probeMedia(Probe& probe, const QString& path, const Video* known, const IndexLookup& lookUp,
                const ItemProgress& progress) {
    const QString stamp = fileStampOf(path);
    std::optional<MediaIndex> index = known != nullptr ? lookUp(known->mediaFingerprint) : std::nullopt;
    if (index && index->fileStamp == stamp) {
        probe.mediaFingerprint = known->mediaFingerprint;
    } else {
        probe.mediaFingerprint = fingerprintOfFile(path);
        index = lookUp(probe.mediaFingerprint);
    }
    probe.index = index ? std::move(*index) : indexMedia(path, probe.report, progress);
    probe.index.fileStamp = stamp;
}

} // namespace

Probe probeFiles(const PlannedVideo& planned, const Video* known, const IndexLookup& lookUp,
                 const ItemProgress& progress) {
    Probe probe;
    if (!planned.mediaPath.isEmpty()) {
        probeMedia(probe, planned.mediaPath, known, lookUp, progress);
    }
    if (!planned.featuresPath.isEmpty()) {
        const MappedFile file(planned.featuresPath);
        probe.shape = FeatureShape(parseNpy(planned.featuresPath, file.bytes()));
        probe.featuresFingerprint = fingerprintOf(file.bytes());
    }
    probe.succeeded = true;
    return probe;
}

} // namespace warpline
