#pragma once

#include "core/formats/export_format.h"

#include <QSet>

/// What the formats share that hold tiers of text at times.
namespace warpline {

inline constexpr QLatin1StringView kStatusEnding(" status");
inline constexpr QLatin1StringView kMarksEnding(" marks");

struct TimedText {
    FrameRange frames;
    QString text;
};

/// A tier as such a format holds it. The texts are in order, on one line each, and do not overlap.
struct TextTier {
    const ExportedTier* source;
    QString name;
    QList<TimedText> segments;
    QString statusName; ///< For a tier that says which are suggested. Empty if none is.
    QList<TimedText> statuses;
    QString marksName;
    QList<TimedText> marks; ///< One frame long. Those on the same frame are joined.
};

/// Without the control characters, which XML cannot hold.
QString onOneLine(QString text);

/// With a number added if it has been used, which it then is.
QString unusedName(const QString& wanted, QSet<QString>& used);

/// For each video, its tiers. All their names differ.
QList<QList<TextTier>> textTiersByVideo(const QList<ExportedTier>& tiers, const QList<Label>& labels);

/// Rounded up, which gives the same frame to a reader that rounds down and to one that takes the nearest.
std::int64_t millisecondsAt(const FrameTimes& times, Frame frame);

/// Warns if frames are so short that whole milliseconds move a boundary.
void checkMilliseconds(const ExportedTier& tier, Report& report);

} // namespace warpline
