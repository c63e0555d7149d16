#pragma once

#include "core/formats/export_format.h"

#include <QSet>

/// What the formats share that hold tiers of text at times.
namespace warpline {

inline constexpr QLatin1StringView kStatusEnding(" status");
inline constexpr QLatin1StringView kMarksEnding(" marks");
/// Between marks that share a frame. People's own text is unlikely to have it.
inline constexpr QStringView kMarkSeparator = u" ¦ ";

inline QString statusText(bool isConfirmed) {
    return isConfirmed ? u"confirmed"_s : u"suggested"_s;
}

struct TimedText {
    FrameRange frames;
    QString text;
};

/// A tier as such a format holds it. The texts are in order, on one line each, and do not overlap.
struct TextTier {
    const ExportedTier* source;
    QString name;
    QList<TimedText> segments;
    QString statusName; ///< For a tier that says what is unreviewed. Empty if nothing is.
    QList<TimedText> statuses;
    QString marksName;
    QList<TimedText> marks; ///< One frame long. Those on the same frame are joined.
};

QHash<LabelId, QString> namesOnOneLine(const QList<Label>& labels);

/// For each video, its tiers. All their names differ.
QList<QList<TextTier>> textTiersByVideo(const QList<ExportedTier>& tiers, const QList<Label>& labels);

} // namespace warpline
