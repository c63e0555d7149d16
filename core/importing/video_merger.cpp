#include "core/importing/video_merger.h"

#include <algorithm>
#include <cmath>

namespace warpline {
namespace {

QString mainPath(const PlannedVideo& planned) {
    return planned.mediaPath.isEmpty() ? planned.featuresPath : planned.mediaPath;
}

bool hasWorkOnFrames(const AnnotatedVideo& video) {
    return std::ranges::any_of(video.tiers, [](const Annotation& tier) {
        return !tier.marks.isEmpty() || std::ranges::any_of(tier.steps, &Step::hasPins);
    });
}

} // namespace

Failure missingRate(const QString& files) {
    return {files, Text::tr("features hold no times. Give their frame rate with --fps.")};
}

VideoMerger::VideoMerger(const Project& project, const ImportPlan& plan, const QList<Probe>& probes)
    : project_(project), plan_(plan), probes_(probes) {
    QSet<VideoId> claimed;
    QSet<VideoId> reread;
    std::vector<FeatureShape> shapes;
    for (qsizetype index = 0; index < probes.size(); ++index) {
        const PlannedVideo& planned = plan.videos[index];
        claimed << planned.known;
        if (!planned.known && probes[index].succeeded) {
            ++uses_[planned.name.toCaseFolded()];
        }
        if (!probes[index].featuresFingerprint.isEmpty()) {
            shapes.push_back(probes[index].shape);
            reread << planned.known;
        }
    }
    for (const AnnotatedVideo& each : project.videos) {
        const Video& video = each.video;
        byId_.insert(video.id, &each);
        ++uses_[video.name.toCaseFolded()];
        if (!claimed.contains(video.id)) {
            unclaimed_.insert(video.hasMedia() ? video.mediaFingerprint : video.featuresFingerprint, &each);
        }
        // Features can be swapped for wider ones, if all are swapped at once.
        if (video.hasFeatures() && !reread.contains(video.id)) {
            featureWidth_ = video.featureWidth;
        }
    }
    if (featureWidth_ == 0) {
        featureWidth_ = plan.featureWidth > 0 ? plan.featureWidth : commonWidth(shapes);
    }
}

VideoMerger::Merged VideoMerger::merge(qsizetype index, Report& report) {
    const PlannedVideo& planned = plan_.videos[index];
    const Probe& probe = probes_[index];
    const AnnotatedVideo* before = recognise(planned, probe);
    Video video = before != nullptr ? before->video : Video{VideoId::create()};
    // A copy in another place is the same video. It only takes the original's place if that has gone.
    const auto link = [&](QString& stored, const QString& found) {
        if (stored.isEmpty() || !QFileInfo::exists(project_.resolve(stored))) {
            stored = project_.relative(found);
        }
    };
    if (!planned.mediaPath.isEmpty()) {
        link(video.mediaPath, planned.mediaPath);
        video.mediaFingerprint = probe.mediaFingerprint;
        video.frames = probe.index.times.count();
        video.duration = probe.index.times.duration();
    }
    if (!planned.featuresPath.isEmpty()) {
        if (video.featuresFingerprint != probe.featuresFingerprint) {
            video.featuresPath.clear();
        }
        link(video.featuresPath, planned.featuresPath);
        takeFeatures(video, planned, probe, report);
    }
    if (before == nullptr) {
        video.name = freeName(planned);
    } else if (video.frames != before->video.frames && hasWorkOnFrames(*before)) {
        throw Failure(mainPath(planned), Text::tr("now has %1 frames, but the work on it was done with %2. Put the old "
                                                  "file back, or import this one under another name.")
                                             .arg(video.frames)
                                             .arg(before->video.frames));
    }
    return {before, video};
}

const AnnotatedVideo* VideoMerger::recognise(const PlannedVideo& planned, const Probe& probe) {
    if (planned.known) {
        return byId_.value(planned.known);
    }
    const QString fingerprint = planned.mediaPath.isEmpty() ? probe.featuresFingerprint : probe.mediaFingerprint;
    const auto hasSameName = [&](const AnnotatedVideo* each) { return each->video.name == planned.name; };
    const auto hasMoved = [&](const AnnotatedVideo* each) {
        return !QFileInfo::exists(
            project_.resolve(each->video.hasMedia() ? each->video.mediaPath : each->video.featuresPath));
    };
    const QList<const AnnotatedVideo*> alike = unclaimed_.values(fingerprint);
    auto found = std::ranges::find_if(alike, hasSameName);
    if (found == alike.end()) {
        found = std::ranges::find_if(alike, hasMoved);
    }
    if (found == alike.end()) {
        return nullptr;
    }
    unclaimed_.remove(fingerprint, *found);
    return *found;
}

void VideoMerger::takeFeatures(Video& video, const PlannedVideo& planned, const Probe& probe, Report& report) const {
    const QString& path = planned.featuresPath;
    const std::optional<bool> isTimeMajor = probe.shape.isTimeMajor(featureWidth_);
    if (!isTimeMajor) {
        throw Failure(path, Text::tr("its features are %1 wide, but the project's others are %2 wide.")
                                .arg(probe.shape.likelyWidth())
                                .arg(featureWidth_));
    }
    if (featureWidth_ > kWidestFeatures) {
        throw Failure(
            path,
            Text::tr("its features are %1 wide, and at most %2 are allowed.").arg(featureWidth_).arg(kWidestFeatures));
    }
    video.featuresFingerprint = probe.featuresFingerprint;
    video.featureWidth = featureWidth_;
    video.featuresAreTimeMajor = *isTimeMajor;

    const std::int64_t samples = probe.shape.samples(featureWidth_);
    if (video.hasMedia()) {
        video.featureRate = static_cast<double>(samples) / video.duration.count();
        if (plan_.featureRate && std::abs(*plan_.featureRate / video.featureRate - 1) > 0.05) {
            report.warn(path, Text::tr("was spread evenly over its video, which gives %1 samples a second, not %2.")
                                  .arg(video.featureRate, 0, 'g', 4)
                                  .arg(*plan_.featureRate));
        }
        return;
    }
    video.featureRate = plan_.featureRate.value_or(video.featureRate);
    if (video.featureRate <= 0) {
        throw missingRate(path);
    }
    video.frames = samples;
    video.duration = Seconds(static_cast<double>(samples) / video.featureRate);
}

/// The planned name if no other video wants it. Otherwise more of the path, then the ending, then a number.
QString VideoMerger::freeName(const PlannedVideo& planned) {
    if (uses_.value(planned.name.toCaseFolded()) == 1) {
        return planned.name;
    }
    const QFileInfo file(mainPath(planned));
    const auto isBeside = [&](const PlannedVideo& other) {
        return &other != &planned && other.name == planned.name && QFileInfo(mainPath(other)).path() == file.path();
    };
    QStringList folders = file.path().split(u'/', Qt::SkipEmptyParts);
    folders.removeAll(u"videos"_s);
    folders.removeAll(u"features"_s);
    folders.resize(std::max<qsizetype>(0, folders.size() - planned.name.count(u'/')));

    QString name = planned.name;
    if (std::ranges::any_of(plan_.videos, isBeside)) {
        name += u'_' + file.suffix();
    }
    for (int number = 2; uses_.contains(name.toCaseFolded()); ++number) {
        name = folders.isEmpty() ? u"%1_%2"_s.arg(planned.name, QString::number(number))
                                 : folders.takeLast() + u'/' + name;
    }
    uses_.insert(name.toCaseFolded(), 1);
    return name;
}

} // namespace warpline
