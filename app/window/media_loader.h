#pragma once

#include "core/annotation/project.h"
#include "core/session/preview_server.h"
#include "widgets/player/playback.h"
#include "widgets/timeline/time_axis.h"

namespace warpline {

/// Keeps the player, the time axis and the thumbnails on the open video. They open at once on times from the mean rate,
/// and the true ones follow.
class MediaLoader : public QObject {
    Q_OBJECT

public:
    MediaLoader(Playback& playback, TimeAxis& axis) : playback_(playback), axis_(axis) {}

    /// Does nothing if the video is as it was. One with no id closes them.
    void follow(const Project& project, const Video& video);
    /// The next video counts as another, even if it is the same.
    void forget() { loaded_ = {}; }

signals:
    /// Null until the video's file is known to be there, and for features alone. `problem` then says why.
    void opened(warpline::PreviewServer* previews, const QString& problem);

private:
    void openRoughly(const Video& video);

    Playback& playback_;
    TimeAxis& axis_;
    Video loaded_;
    std::unique_ptr<PreviewServer> previews_;
    Worker worker_;
};

} // namespace warpline
