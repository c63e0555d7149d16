#pragma once

#include <QCoreApplication>
#include <QDir>

namespace warpline {

/// Features with known steps, of any size. A label's look is its verb's plus its noun's, under noise, and a few labels
/// are far more common than the rest.
struct MadeSet {
    int videos = 1;
    int steps = 12; ///< In each video.
    int labels = 500;
    int framesAStep = 24; ///< On average.
    int width = 64;
    float noise = 6; ///< Against a spread of one in the looks.

    /// NAME.npy and NAME.txt for each video, and groundTruth/NAME.txt.
    void write(const QDir& folder) const;
    /// A transcript alone, for a video that is to be timed and not scored.
    QByteArray transcript(unsigned seed) const;
};

/// What one call of the program cost, and what it printed.
struct Cost {
    double seconds = 0;
    double megabytes = 0; ///< At its peak.
    QByteArray output;
};

/// Throws if it fails.
Cost costOfCommand(const QStringList& arguments);

/// Whether this part of a benchmark is to run: all do, unless some are named on its command line.
inline bool isWanted(const QString& part) {
    return QCoreApplication::arguments().size() == 1 || QCoreApplication::arguments().contains(part);
}

} // namespace warpline
