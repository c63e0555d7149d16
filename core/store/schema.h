#pragma once

#include "core/store/sqlite.h"

#include <span>

namespace warpline {

/// Script n turns format version n into n + 1, and version 0 is an empty file. A released script never changes.
std::span<const char* const> migrations();

/// Brings the file to the last version, all at once or not at all. Refuses, without touching it, a file that is no
/// project or is newer. An empty file counts as a project only if `mayBeEmpty`.
void upgrade(Database& database, bool mayBeEmpty, std::span<const char* const> scripts = migrations());

} // namespace warpline
