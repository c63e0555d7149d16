#pragma once

#include <QString>

namespace warpline {

/// The project for a folder, or for the folder of a file: the one last used there, or else a new one named after the
/// folder. For a folder that cannot be written to, it is in the user's data folder.
QString projectPlaceFor(const QString& path);

} // namespace warpline
