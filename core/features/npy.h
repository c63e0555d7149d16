#pragma once

#include "models/common/matrix.h"

#include <QString>

namespace warpline {

enum class Axes { AsStored, Swapped };

/// Reads NumPy's array file, of any float or integer type, byte order and memory order. Axes of length one are
/// dropped, and a single axis becomes one column. Throws a Failure, naming `path`, for any other file and for a value
/// that is not a finite float32.
Matrix parseNpy(const QString& path, QByteArrayView bytes, Axes axes = Axes::AsStored);

Matrix transposed(const Matrix& matrix);

} // namespace warpline
