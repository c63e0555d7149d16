#include "core/features/samples.h"

#include "core/common/files.h"
#include "core/features/cache.h"
#include "core/features/motion.h"
#include "core/features/npy.h"

namespace warpline {
namespace {

void requirePresent(const QString& path) {
    if (!QFileInfo::exists(path)) {
        throw Failure(path, Text::tr("is missing. If it has moved, import it from its new place."));
    }
}

Failure changedSinceImport(const QString& path) {
    return {path, Text::tr("has changed since it was imported. Import it again.")};
}

alignment::Samples ownFeatures(const Project& project, const Video& video, const FrameTimes& times) {
    const QString path = project.resolve(video.featuresPath);
    requirePresent(path);
    const MappedFile file(path);
    if (fingerprintOf(file.bytes()) != video.featuresFingerprint) {
        throw changedSinceImport(path);
    }
    alignment::Samples samples{parseNpy(path, file.bytes())};
    if (!video.featuresAreTimeMajor) {
        samples.values = transposed(samples.values);
    }
    const bool isOneAFrame = samples.values.rows() == times.count();
    for (std::int64_t sample = 0; sample < samples.values.rows(); ++sample) {
        const Seconds time = times.startOf(Frame(0)) + Seconds(static_cast<double>(sample) / video.featureRate);
        samples.edges.push_back(isOneAFrame ? Frame(sample) : times.boundaryNearest(time));
    }
    return samples;
}

alignment::Samples motion(const Project& project, const Video& video, const MediaIndex& index, int threads,
                          const ItemProgress& progress) {
    const FeatureCache cache;
    std::vector<Frame> frames = motionSampleFrames(index.times);
    std::optional<Matrix> values = cache.load(video.mediaFingerprint, kMotionMethod);
    if (!values || values->rows() != std::ssize(frames)) {
        const QString path = playableMediaPath(project, video, index);
        if (fileStampOf(path) != index.fileStamp && fingerprintOfFile(path) != video.mediaFingerprint) {
            throw changedSinceImport(path);
        }
        values = measureMotion(path, index, threads, progress);
        cache.save(video.mediaFingerprint, kMotionMethod, *values);
    }
    return {std::move(*values), std::move(frames)};
}

} // namespace

alignment::FeatureKind featureKindOf(const Video& video) {
    return video.hasFeatures() ? alignment::FeatureKind::General : alignment::FeatureKind::Motion;
}

bool needsAnalysis(const Video& video) {
    return !video.hasFeatures() && !FeatureCache().contains(video.mediaFingerprint, kMotionMethod);
}

alignment::Samples loadSamples(const Project& project, const Video& video, const MediaIndex& index, int threads,
                               const ItemProgress& progress) {
    alignment::Samples samples = video.hasFeatures() ? ownFeatures(project, video, index.times)
                                                     : motion(project, video, index, threads, progress);
    samples.edges.push_back(index.times.end());
    for (const Frame edge : samples.edges) {
        samples.times.push_back(index.times.startOf(edge));
    }
    return samples;
}

QString playableMediaPath(const Project& project, const Video& video, const MediaIndex& index) {
    QString path = project.resolve(video.mediaPath);
    requirePresent(path);
    if (fileStampOf(path).section(u' ', 0, 0) != index.fileStamp.section(u' ', 0, 0)) {
        throw changedSinceImport(path);
    }
    return path;
}

} // namespace warpline
