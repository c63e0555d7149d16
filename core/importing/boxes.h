#pragma once

#include "core/common/report.h"
#include "core/store/store.h"

namespace warpline {

/// Stores the tables' boxes, and returns how many. They replace those of their kind that their videos and examples had.
/// Tables and rows that cannot be read, name no file or lie outside its pictures are reported.
qsizetype importBoxes(Store& store, const QStringList& paths, Report& report);

} // namespace warpline
