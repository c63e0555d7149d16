// The exports that are videos themselves.

#include "core/annotation/label_colours.h"
#include "core/common/names.h"
#include "core/formats/writers/timed_text.h"
#include "core/formats/writers/writers.h"
#include "core/media/video_writer.h"

#include <QPainter>

#include <ranges>

namespace warpline {
namespace {

/// Draws each tier's colour bar along the bottom of a picture, and above them the labels at one frame.
class Captions {
public:
    Captions(QList<ExportedTier> tiers, const QList<Label>& labels)
        : tiers_(std::move(tiers)), names_(namesOnOneLine(labels)), colours_(labelColours(labels)) {}

    void draw(QImage& picture, Frame frame) {
        const int line = std::max(picture.height() / 18, 14);
        const int barHeight = line / 3;
        if (bars_.isNull()) {
            drawBars({picture.width(), barHeight});
        }
        QPainter painter(&picture);
        int top = picture.height() - bars_.height();
        painter.drawImage(0, top, bars_);
        painter.fillRect(QRectF(across(frame, picture.width()) - 1, top, 2, bars_.height()), Qt::white);
        QFont font;
        font.setPixelSize(line * 2 / 3);
        painter.setFont(font);
        for (const ExportedTier& tier : std::views::reverse(std::as_const(tiers_))) {
            top -= line + 2;
            const auto segment = std::ranges::partition_point(
                tier.segments, [frame](const Segment& each) { return each.frames.end <= frame; });
            if (segment != tier.segments.end() && segment->frames.contains(frame)) {
                const QString text = (tiers_.size() > 1 ? tier.tier + u": "_s : QString()) + names_[segment->label] +
                                     (segment->confirmed ? QString() : u" ?"_s);
                const QRect box(2, top, painter.fontMetrics().horizontalAdvance(text) + line, line);
                painter.fillRect(box, colours_[segment->label]);
                painter.setPen(inkOn(colours_[segment->label]));
                painter.drawText(box, Qt::AlignCenter, text);
            }
        }
    }

private:
    double across(Frame frame, int width) const {
        return static_cast<double>(frame.value() * width) / static_cast<double>(tiers_.first().times.count());
    }

    void drawBars(QSize each) {
        bars_ = QImage(each.width(), each.height() * static_cast<int>(tiers_.size()), QImage::Format_RGB32);
        bars_.fill(Qt::black);
        QPainter painter(&bars_);
        for (double top = 0; const ExportedTier& tier : std::as_const(tiers_)) {
            for (const Segment& segment : tier.segments) {
                painter.fillRect(QRectF(QPointF(across(segment.frames.start, each.width()), top),
                                        QPointF(across(segment.frames.end, each.width()), top + each.height())),
                                 colours_[segment.label]);
            }
            top += each.height();
        }
    }

    QList<ExportedTier> tiers_;
    QHash<LabelId, QString> names_;
    QHash<LabelId, QColor> colours_;
    QImage bars_;
};

} // namespace

QList<ExportedFile> writeClips(const QList<ExportedTier>& tiers, const QList<Label>& labels) {
    QSet<QString> used;
    QHash<LabelId, QString> folders;
    std::ranges::for_each(
        labels, [&](const Label& label) { folders.insert(label.id, claimName(asFileName(label.name), used)); });
    QList<ExportedFile> files;
    for (const ExportedTier& tier : tiers) {
        for (const Segment& segment : tier.segments) {
            const FrameRange frames = segment.frames;
            const QString name = u"%1/%2_%3-%4%5"_s.arg(
                folders[segment.label], asFileName(tier.video.right(40)), QString::number(frames.start.value()),
                QString::number(frames.end.value()), segment.confirmed ? QString() : u"_suggested"_s);
            files.append({claimName(name, used) + u".mp4"_s,
                          {},
                          [&tier, frames](const QString& path, const ItemProgress& progress) {
                              writeExcerpt(path, tier.media, tier.index, frames, [&](QImage&, Frame frame) {
                                  progress(static_cast<double>(frame - frames.start) /
                                           static_cast<double>(frames.size()));
                              });
                          }});
        }
    }
    return files;
}

QList<ExportedFile> writeLabelledVideos(const QList<ExportedTier>& tiers, const QList<Label>& labels) {
    QList<ExportedFile> files;
    for (auto first = tiers.begin(); first != tiers.end();) {
        const auto end =
            std::find_if(first, tiers.end(), [&](const ExportedTier& each) { return each.video != first->video; });
        files.append({first->video + u".labelled.mp4"_s,
                      {},
                      [first, end, labels](const QString& path, const ItemProgress& progress) {
                          Captions captions({first, end}, labels);
                          writeExcerpt(path, first->media, first->index, {Frame(0), first->times.end()},
                                       [&](QImage& picture, Frame frame) {
                                           progress(static_cast<double>(frame.value()) /
                                                    static_cast<double>(first->times.count()));
                                           captions.draw(picture, frame);
                                       });
                      }});
        first = end;
    }
    return files;
}

} // namespace warpline
