#pragma once

#include "core/annotation/segments.h"
#include "core/jobs/job.h"
#include "core/media/media_index.h"

#include <algorithm>
#include <span>

namespace warpline {

/// One tier, ready to write.
struct ExportedTier {
    QString video;
    QString tier;
    FrameTimes times;
    QList<Segment> segments; ///< None is empty.
    QList<Mark> marks;
    QString media;         ///< The video's absolute path. Empty for features alone.
    QString relativeMedia; ///< The same from the folder of a file that is named after the video.
    Video record;
    Annotation annotation;        ///< What the segments' steps count in.
    QList<FrameRange> unreviewed; ///< Time with no segment that no person has called a gap either.
    MediaIndex index;             ///< Only for a format that shows pictures.

    bool hasSuggestions() const { return !std::ranges::all_of(segments, &Segment::confirmed); }
    double secondsAt(Frame frame) const { return times.startOf(frame).count(); }
};

struct ExportedFile {
    QString name; ///< Relative to the export's folder.
    QByteArray content;
    /// In place of the content, for a file that is too large to hold.
    std::function<void(const QString& path, const ItemProgress&)> make;
};

struct ExportFormat {
    enum class Of {
        Segments,
        EveryFrame, ///< One tier, with no way to leave unreviewed time open.
        Pictures,
        Everything, ///< Also what has not been aligned.
        Labels,
    };

    enum Keeps : unsigned { Nothing = 0, Status = 1, Events = 2, Notes = 4, Attributes = 8, Variables = 16, All = 31 };

    QStringView name;
    const char* description; ///< To be translated with Text::tr.
    Of of;
    unsigned keeps;
    QList<ExportedFile> (*write)(const QList<ExportedTier>& tiers, const QList<Label>& labels);
    std::int64_t grain = 0; ///< The milliseconds that its times are multiples of. Zero if they are exact.

    /// Whether this tier is among those to write. With no name that is all, or the first where it holds only one.
    bool takes(const AnnotatedVideo& video, const Annotation& annotation, const QString& tier) const {
        return (tier.isEmpty() && of != Of::EveryFrame) || &annotation == video.tier(tier);
    }
};

std::span<const ExportFormat> exportFormats();

/// Throws a Failure if there is none.
const ExportFormat& exportFormatNamed(const QString& name);

} // namespace warpline
