#pragma once

#include "core/common/report.h"
#include "core/store/store.h"

namespace warpline {

/// Stores a table's boxes in place of any that its videos and examples had, and returns how many. Those that name no
/// file or lie outside its pictures are reported. Throws a Failure if the table cannot be read.
qsizetype importBoxes(Store& store, const QString& path, Report& report);

} // namespace warpline
