#include "core/recognition/lookout.h"

#include "core/common/files.h"
#include "core/features/cache_claim.h"
#include "core/media/still.h"

#include <ranges>

namespace warpline {
namespace {

/// A clip with its boxes, and where its sight is to go.
struct Wish {
    Clip clip;
    QList<Box> boxes;
    std::optional<Sight>* sight;

    QString source() const {
        return clip.fingerprint + u' ' + regionText(clip.footage ? clip.footage->region : QRectF());
    }

    /// Names, in the cache, something that depends on the region and on these details.
    QString methodOf(QStringView kind, const QString& details) const {
        return u"%1-%2"_s.arg(kind, fingerprintOf((source() + u' ' + details).toUtf8()));
    }

    QString sightMethod() const {
        QString all;
        for (const Box& box : boxes) {
            all += u"%1 %2 %3,"_s.arg(box.frame.value()).arg(box.isHand ? 1 : 0).arg(regionText(box.region));
        }
        return methodOf(u"sight-1", all + u"%1 %2"_s.arg(clip.frames.start.value()).arg(clip.frames.end.value()));
    }

    /// Fills `vector` and returns true if the cache has an intact one of that length.
    bool load(const FeatureCache& cache, const QString& method, std::span<float> vector) const {
        const std::optional<Matrix> found = cache.load(clip.fingerprint, method);
        if (!found || found->values().size() != vector.size()) {
            return false;
        }
        std::ranges::copy(found->values(), vector.begin());
        return true;
    }

    void save(const FeatureCache& cache, const QString& method, std::span<const float> vector) const {
        Matrix row(1, std::ssize(vector));
        std::ranges::copy(vector, row.values().begin());
        Report().attempt(
            [&] { cache.save(clip.fingerprint, method, row); }); // on a full disk, the work goes on uncached
    }
};

} // namespace

/// One file being looked at, on one thread.
class Lookout::Viewing {
public:
    Viewing(Lookout& lookout, const FeatureCache& cache, int threads, const Job& job)
        : lookout_(lookout), cache_(cache), threads_(threads), job_(job) {}

    void run(Store& store, const Project& project, const QList<Wish>& wishes, const ItemProgress& progress) {
        const Clip& clip = wishes.first().clip;
        if (!clip.footage && fingerprintOfFile(clip.path) != clip.fingerprint) {
            throw Failure(clip.path, Text::tr("has changed since it was imported. Import it again."));
        }
        if (!clip.footage && isStill(clip.path)) {
            std::ranges::for_each(wishes, [this](const Wish& wish) { keep(wish, ofStill(wish)); });
            return;
        }
        Video file;
        file.mediaPath = clip.path;
        file.mediaFingerprint = clip.fingerprint;
        const Footage footage = clip.footage.value_or(Footage(file, Tier()));
        const ItemProgress whileMeasuring = [&progress](double) { progress(0); };
        Report ignored;
        const MediaIndex index =
            clip.footage ? indexOf(store, footage.video) : indexMedia(clip.path, ignored, whileMeasuring);
        viewFrames({project, footage, index, threads_, whileMeasuring}, wishes, progress);
    }

private:
    void viewFrames(const FeatureLoader& loader, const QList<Wish>& wishes, const ItemProgress& progress) {
        const std::shared_ptr<const alignment::Samples> motion = motionOf(loader);
        for (double done = 0; const Wish& wish : wishes) {
            const FrameRange frames =
                wish.clip.footage ? wish.clip.frames : FrameRange{Frame(0), loader.index.times.end()};
            keep(wish, ofFrames(wish, frames, loader, *motion));
            progress(++done / static_cast<double>(wishes.size()));
        }
    }

    void keep(const Wish& wish, const Sight& sight) {
        wish.save(cache_, wish.sightMethod(), wish.sight->emplace(sight));
    }

    MediaIndex indexOf(Store& store, const Video& video) {
        const std::scoped_lock lock(lookout_.mutex_);
        return store.indexOf(video);
    }

    std::shared_ptr<const alignment::Samples> motionOf(const FeatureLoader& loader) {
        if (const std::scoped_lock lock(lookout_.mutex_); lookout_.lastMotion_.first == loader.footage) {
            return lookout_.lastMotion_.second;
        }
        auto motion = std::make_shared<const alignment::Samples>(loader.motionOrOwn());
        const std::scoped_lock lock(lookout_.mutex_);
        lookout_.lastMotion_ = {loader.footage, motion};
        return motion;
    }

    Sight ofStill(const Wish& wish) {
        Sight sight{};
        sight.fill(std::numeric_limits<float>::quiet_NaN());
        const Focus focus = Focus::ofBoxes(wish.boxes, Frame(0), {});
        std::ranges::copy(lookout_.pictures_.of(readStill(wish.clip.path), focus, threads_, job_), sight.begin());
        return sight;
    }

    Sight ofFrames(const Wish& wish, FrameRange frames, const FeatureLoader& loader, const alignment::Samples& motion) {
        Sight sight{};
        std::vector<float> three(kPicturesWidth);
        for (const Frame frame : keyFramesOf(frames)) {
            Focus focus = Focus::ofBoxes(wish.boxes, frame, loader.footage.region);
            focus.objects = focus.objects.isEmpty() ? Focus::ofMotion(motion, frame).objects : focus.objects;
            const QString method = wish.methodOf(u"pictures-1", focus.key() + u" %1"_s.arg(frame.value()));
            if (!wish.load(cache_, method, three)) {
                job_.throwIfCancelled();
                three = lookout_.pictures_.of(pictureAt(frame, loader), focus, threads_, job_);
                wish.save(cache_, method, three);
            }
            addScaled(std::span(sight).first(kPicturesWidth), three, 1);
        }
        for (std::int64_t start = 0; start < kPicturesWidth; start += kImageTextWidth) {
            scaleToUnitLength(std::span(sight).subspan(start, kImageTextWidth));
        }
        std::ranges::copy(movementOf(motion, frames), sight.begin() + kPicturesWidth);
        return sight;
    }

    QImage pictureAt(Frame frame, const FeatureLoader& loader) {
        constexpr QSizeF kEnoughToCrop{960, 960};
        if (!reader_) {
            reader_ =
                std::make_unique<RegionReader>(playableMediaPath(loader.project, loader.footage.video, loader.index),
                                               loader.index, loader.footage.region, threads_);
        }
        return reader_->read(frame, reader_->nativeSize().boundedTo(kEnoughToCrop).expandedTo({1, 1}).toSize(),
                             QImage::Format_RGB32);
    }

    Lookout& lookout_;
    const FeatureCache& cache_;
    int threads_;
    const Job& job_;
    std::unique_ptr<RegionReader> reader_;
};

QList<std::optional<Sight>> Lookout::look(Store& store, const Project& project, const QList<Clip>& clips,
                                          const Job& job, ComputingNotes& notes) try {
    constexpr FrameRange kAllFrames{Frame(0), Frame(std::numeric_limits<std::int64_t>::max())};
    QList<std::optional<Sight>> sights(clips.size());
    const FeatureCache cache = FeatureCache::of(project.path);
    QSet<QString> fingerprints;
    QMap<QString, QList<Wish>> bySource;
    for (const auto& [clip, sight] : std::views::zip(clips, sights)) {
        const Wish wish{clip, store.findBoxes(clip.fingerprint, clip.footage ? clip.frames : kAllFrames), &sight};
        fingerprints << clip.fingerprint;
        if (!wish.load(cache, wish.sightMethod(), wish.sight->emplace())) {
            wish.sight->reset();
            bySource[clip.path + wish.source()] << wish;
        }
    }
    if (bySource.isEmpty()) {
        return sights;
    }
    CacheClaim claim(project, fingerprints);
    const QList<QList<Wish>> files = bySource.values();
    const auto sizes =
        files | std::views::transform([](const QList<Wish>& wishes) { return static_cast<double>(wishes.size()); }) |
        std::ranges::to<QList<double>>();
    const int threads = threadsForEachOf(files.size());
    notes.report.add(
        forEachItem(job, Text::tr("Looking at pictures"), sizes, [&](qsizetype item, const ItemProgress& progress) {
            Viewing(*this, cache, threads, job).run(store, project, files[item], progress);
            claim.trimNowAndThen();
        }));
    claim.trim();
    notes.note(pictures_.device());
    return sights;
} catch (const PictureVectors::NoModel& error) {
    throw Failure(messageOf(error));
}

QImage thumbnailOf(Store& store, const Clip& clip, QSize limit) {
    if (!clip.footage) {
        return isStill(clip.path) ? readStill(clip.path).scaled(limit, Qt::KeepAspectRatio, Qt::SmoothTransformation)
                                  : firstPicture(clip.path, limit);
    }
    const MediaIndex index = store.indexOf(clip.footage->video);
    return FrameReader(clip.path, index)
        .read(clip.frames.start + clip.frames.size() / 2, index.size.scaled(limit, Qt::KeepAspectRatio));
}

} // namespace warpline
