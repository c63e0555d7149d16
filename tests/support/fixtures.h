#pragma once

#include "models/common/matrix.h"

#include <QImage>

/// Inputs for tests. Videos are encoded by the ffmpeg program, so they owe nothing to the code under test.
namespace warpline::fixtures {

constexpr QSize kPictureSize{160, 96};

/// Runs a program to its end and returns what it printed. Throws if it fails.
QByteArray run(const QString& program, const QStringList& arguments, const QByteArray& input = {});

/// `options` is split at spaces.
void ffmpeg(const QString& input, const QString& options, const QString& output);

/// A video whose frames show their own number as a bar code. Returns `path`.
QString numberedVideo(const QString& path, int frames, const QString& options = {},
                      const QString& rate = QStringLiteral("25"));

/// A copy stored as the filter `turn` leaves it, and tagged to be turned back by `degrees`, as phones do.
QString turnedCopy(const QString& path, const QString& turn, int degrees);

/// The number that a frame of such a video shows.
int numberIn(const QImage& picture);

/// The time of each frame, by ffprobe's full decode.
QList<double> decodedTimes(const QString& path);

/// NumPy's file format around values that are already encoded.
QByteArray npy(const QByteArray& type, const QByteArray& shape, const QByteArray& data, bool columnMajor = false);
QByteArray npy(const Matrix& values);

/// Features with a row a frame, in which each letter has its own look under a little noise.
Matrix featuresOf(const QByteArray& letters, int width = 8);

/// "a3b2" gives "aaabb".
QByteArray runs(const QByteArray& pattern);

} // namespace warpline::fixtures
