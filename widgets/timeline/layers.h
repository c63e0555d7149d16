#pragma once

#include "widgets/style/theme.h"
#include "widgets/timeline/scene.h"
#include "widgets/timeline/time_axis.h"

#include <QPainter>

namespace warpline {

class PreviewServer;

/// What a layer paints with. No layer does more work than its row has pixels, however long the video.
struct Canvas {
    QPainter& painter;
    TimeScale scale;
    QRectF row;
    const QPalette& palette;
    Accents accents;
};

/// The strip above a tier's bars, for pins, doubt and marks.
constexpr int kTierStripHeight = 14;

void paintRuler(const Canvas& canvas);
/// Also asks for the thumbnails that it lacks.
void paintFilmstrip(const Canvas& canvas, PreviewServer& previews);
void paintWaveform(const Canvas& canvas, const PreviewServer& previews);

/// The canvas spans the whole video, and `visible` is the part to mark.
void paintOverview(const Canvas& canvas, const Scene& scene, const TimeScale& visible);
void paintTier(const Canvas& canvas, const Scene& scene, qsizetype tier);
void paintComparison(const Canvas& canvas, const Scene& scene);

} // namespace warpline
