#pragma once

#include "core/features/download.h"
#include "models/encoders/image_encoder.h"

#include <QImage>

namespace warpline::fixtures {

/// Turns to a cache in the build folder, and downloads these into it if need be. Returns why not, if that fails.
QString useRealModels(const QList<HubFile>& files);
/// The same for all that recognition needs.
QString useRecognitionModels();

/// A pattern that is easy to make again for another implementation.
encoders::Pictures stripedPicture(int width, int height);

/// A circle, square, triangle or star: outlined for the verb "draw", and filled for any other.
QImage shapePicture(const QString& verb, const QString& noun, int variant);

/// VERB/NOUN folders for "draw" and "paint" with circles, squares and triangles, and these variants in each.
void writeShapes(const QString& folder, int firstVariant, int count);

/// Shows each of these phrases for a second, at 10 frames a second, moving a little.
void shapeVideo(const QString& path, const QStringList& phrases);

} // namespace warpline::fixtures
