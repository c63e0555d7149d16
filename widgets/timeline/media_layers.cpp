#include "core/features/waveform.h"
#include "core/session/preview_server.h"
#include "core/use_cases/status.h"
#include "widgets/timeline/layers.h"

#include <algorithm>
#include <cmath>

namespace warpline {

void paintRuler(const Canvas& canvas) {
    const auto& [painter, scale, row, palette, accents] = canvas;
    constexpr double kLeastLabelSpacing = 80;
    static constexpr std::array kIntervals{0.01, 0.02, 0.05,  0.1,   0.2,   0.5,   1.0,    2.0,    5.0,    10.0,   15.0,
                                           30.0, 60.0, 120.0, 300.0, 600.0, 900.0, 1800.0, 3600.0, 7200.0, 21600.0};
    const double least = (scale.end - scale.start).count() * kLeastLabelSpacing / scale.width;
    const auto* const found = std::ranges::lower_bound(kIntervals, least);
    const Seconds interval(found == kIntervals.end() ? std::ceil(least / 86400) * 86400 : *found);
    const int decimals = std::max(0, static_cast<int>(std::ceil(-std::log10(interval.count()) - 1e-9)));

    constexpr int kParts = 5;
    for (auto part = static_cast<std::int64_t>(scale.start / interval) * kParts; interval * part / kParts <= scale.end;
         ++part) {
        const Seconds time = interval * part / kParts;
        const double x = std::round(scale.x(time));
        const bool isLabelled = part % kParts == 0;
        painter.fillRect(QRectF(x, row.bottom(), 1, isLabelled ? -row.height() + 4 : -4),
                         isLabelled ? accents.faint : accents.rule);
        const QString label = isLabelled ? clockText(time, decimals) : QString();
        if (isLabelled && x + 4 + painter.fontMetrics().horizontalAdvance(label) <= row.right()) {
            painter.setPen(accents.faint);
            painter.drawText(QRectF(x + 4, row.top(), kLeastLabelSpacing, row.height() - 2), Qt::AlignVCenter, label);
        }
    }
}

void paintFilmstrip(const Canvas& canvas, PreviewServer& previews) {
    const auto& [painter, scale, row, palette, accents] = canvas;
    const QSizeF size = QSizeF(previews.thumbnailSize()) * row.height() / previews.thumbnailSize().height();
    // Cells lie on a grid of times that doubles with the zoom, so scrolling and most zooming reuse their pictures.
    const double wanted = (scale.end - scale.start).count() * size.width() / scale.width;
    const Seconds cell(std::exp2(std::floor(std::log2(wanted))));
    QList<Frame> frames;
    for (auto index = static_cast<std::int64_t>(scale.start / cell); cell * index < scale.end; ++index) {
        const Frame frame =
            previews.frameFor({scale.times.frameAt(cell * index), scale.times.frameAt(cell * index + cell / 2)});
        frames << frame;
        const double left = std::round(scale.x(cell * index));
        const QRectF box(left, row.top(), std::round(scale.x(cell * (index + 1))) - left - 1, row.height());
        if (const QImage* image = previews.thumbnail(frame)) {
            const double shown = std::min(1.0, box.width() / size.width()) * image->width();
            painter.drawImage(box, *image, QRectF((image->width() - shown) / 2, 0, shown, image->height()));
        } else {
            painter.fillRect(box, accents.rule);
        }
    }
    previews.request(frames);
}

void paintWaveform(const Canvas& canvas, const PreviewServer& previews) {
    const auto& [painter, scale, row, palette, accents] = canvas;
    constexpr std::int64_t kMostSamplesAPixel = 256;
    const std::span<const float> peaks = previews.waveform().values();
    const auto indexAt = [&](double x) {
        return std::clamp<std::int64_t>(std::llround(scale.timeAt(x) / kWaveformStep), 0, std::ssize(peaks) - 1);
    };
    for (int x = static_cast<int>(row.left()); x < row.right(); ++x) {
        const std::int64_t first = indexAt(x);
        const std::int64_t last = std::max(first, indexAt(x + 1) - 1);
        float peak = 0;
        for (std::int64_t index = first; index <= last; index += 1 + (last - first) / kMostSamplesAPixel) {
            peak = std::max(peak, peaks[index]);
        }
        const double height = std::max(1.0, std::sqrt(peak) * row.height());
        painter.fillRect(QRectF(x, row.center().y() - height / 2, 1, height), accents.faint);
    }
}

} // namespace warpline
