#include "app/window/media_loader.h"

#include "core/features/samples.h"
#include "core/store/store.h"
#include "widgets/timeline/timeline.h"

#include <QGuiApplication>

namespace warpline {

void MediaLoader::follow(const Project& project, const Video& video) {
    if (video.id ? video == loaded_ : playback_.times().count() == 0) {
        return;
    }
    openRoughly(video);
    if (!video.hasMedia()) {
        return;
    }
    worker_.postInstead([this, project, video] {
        MediaIndex index;
        QString path;
        Report report;
        report.attempt([&] {
            index = Store(project.path).indexOf(video);
            path = playableMediaPath(project, video, index);
        });
        deliver(this,
                [this, video, index, path, cache = FeatureCache::of(project.path), problem = report.failures.value(0)] {
                    if (video != loaded_) {
                        return;
                    }
                    if (index.times.count() > 0) {
                        axis_.refine(index.times);
                        playback_.open(path, index);
                    }
                    const int thumbnailHeight = qRound(Timeline::kFilmstripHeight * qGuiApp->devicePixelRatio());
                    previews_ = path.isEmpty() ? nullptr
                                               : std::make_unique<PreviewServer>(cache, path, video.mediaFingerprint,
                                                                                 index, thumbnailHeight);
                    emit opened(previews_.get(), problem);
                });
    });
}

void MediaLoader::openRoughly(const Video& video) {
    const bool isNew = std::exchange(loaded_, video).id != video.id;
    previews_.reset();
    const MediaIndex rough{
        video.id ? FrameTimes::regular(video.frames, static_cast<double>(video.frames) / video.duration.count())
                 : FrameTimes()};
    playback_.open({}, rough);
    if (isNew) {
        axis_.reset(rough.times);
    } else {
        axis_.refine(rough.times);
    }
    emit opened(nullptr, video.id && !video.hasMedia() ? tr("These features have no video to show.") : QString());
}

} // namespace warpline
