#include "core/features/samples.h"

#include "core/common/files.h"
#include "core/features/appearance.h"
#include "core/features/motion.h"
#include "core/features/npy.h"
#include "models/common/parallel.h"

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
    alignment::Samples samples{
        parseNpy(path, file.bytes(), video.featuresAreTimeMajor ? Axes::AsStored : Axes::Swapped)};
    const bool isOneAFrame = samples.values.rows() == times.count();
    for (std::int64_t sample = 0; sample < samples.values.rows(); ++sample) {
        const Seconds time = times.startOf(Frame(0)) + Seconds(static_cast<double>(sample) / video.featureRate);
        samples.edges.push_back(isOneAFrame ? Frame(sample) : times.boundaryNearest(time));
    }
    return samples;
}

QString methodOf(const Footage& footage, Measure measure) {
    const QStringView method = measure == Measure::Motion ? kMotionMethod : kAppearanceMethod;
    return footage.region.isEmpty() ? method.toString()
                                    : u"%1-%2"_s.arg(method, regionText(footage.region).replace(u' ', u'-'));
}

using Measurer = std::function<Matrix(RegionReader&, std::span<const Frame>)>;

alignment::Samples cached(const FeatureLoader& loader, Measure measure, const Measurer& measurer) {
    const Video& video = loader.footage.video;
    const QString method = methodOf(loader.footage, measure);
    std::vector<Frame> frames =
        sampledFrames(loader.index.times, measure == Measure::Motion ? kMotionPeriod : kAppearancePeriod);
    std::optional<Matrix> values = loader.cache.load(video.mediaFingerprint, method);
    if (!values || values->rows() != std::ssize(frames)) {
        const QString path = playableMediaPath(loader.project, video, loader.index);
        if (fileStampOf(path) != loader.index.fileStamp && fingerprintOfFile(path) != video.mediaFingerprint) {
            throw changedSinceImport(path);
        }
        RegionReader reader(path, loader.index, loader.footage.region, loader.threads);
        values = measurer(reader, frames);
        loader.cache.save(video.mediaFingerprint, method, *values);
    }
    return {std::move(*values), std::move(frames)};
}

alignment::Samples withTimes(alignment::Samples samples, const FrameTimes& times) {
    samples.edges.push_back(times.end());
    for (const Frame edge : samples.edges) {
        samples.times.push_back(times.startOf(edge));
    }
    return samples;
}

} // namespace

bool needsAnalysis(const Project& project, const Footage& footage, Measure measure) {
    return !footage.video.hasFeatures() &&
           !FeatureCache::of(project.path).contains(footage.video.mediaFingerprint, methodOf(footage, measure));
}

bool isAtHand(const Project& project, const Footage& footage, alignment::FeatureKind kind) {
    return !needsAnalysis(project, footage, Measure::Motion) && (kind != alignment::FeatureKind::MotionAndAppearance ||
                                                                 !needsAnalysis(project, footage, Measure::Appearance));
}

void discardIfDamaged(const Project& project, const Footage& footage, Measure measure) {
    FeatureCache::of(project.path).load(footage.video.mediaFingerprint, methodOf(footage, measure));
}

int threadsForEachOf(qsizetype videos) {
    constexpr std::size_t kMostThreadsAVideo = 16;
    return static_cast<int>(
        std::clamp<std::size_t>(usableCores() / std::max<std::size_t>(videos, 1), 1, kMostThreadsAVideo));
}

alignment::Samples FeatureLoader::motionOrOwn() const {
    const auto measure = [this](RegionReader& reader, std::span<const Frame> frames) {
        return measureMotion(reader, frames, progress);
    };
    return withTimes(footage.video.hasFeatures() ? ownFeatures(project, footage.video, index.times)
                                                 : cached(*this, Measure::Motion, measure),
                     index.times);
}

alignment::Samples FeatureLoader::appearance(encoders::ImageEncoder* encoder) const {
    const auto measure = [&](RegionReader& reader, std::span<const Frame> frames) {
        const auto own = encoder == nullptr ? loadAppearanceEncoder(DeviceChoice::Cpu, Job()) : nullptr;
        return measureAppearance(reader, frames, encoder != nullptr ? *encoder : *own, threads, progress);
    };
    return withTimes(cached(*this, Measure::Appearance, measure), index.times);
}

alignment::Ticks FeatureLoader::ticks(Seconds length, alignment::FeatureKind kind, alignment::Pooling pooling) const {
    alignment::Ticks pooled = alignment::poolIntoTicks(motionOrOwn(), length, kind, pooling);
    if (kind == alignment::FeatureKind::MotionAndAppearance) {
        alignment::addAppearance(pooled, appearance(nullptr));
    }
    return pooled;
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
