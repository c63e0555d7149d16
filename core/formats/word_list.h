#pragma once

#include "core/common/report.h"
#include "models/dark/words.h"

namespace warpline {

/// Separated by commas or semicolons.
QStringList wordsIn(const QString& line);

/// Reads words from a list, or from a table's column headed verb or noun, word, key or name. Each comes once.
/// Throws a Failure that names the file and the cause, also if there are none.
QStringList readWordList(const QString& path, dark::Part part, Report& report);

} // namespace warpline
