#pragma once

#include "core/training/version_summary.h"

/// The trained versions of a project. After a change of what is in use, align the project.
namespace warpline {

/// Oldest first.
QList<VersionSummary> listVersions(Store& store);

/// Keeps a version, and puts it in use if it has passed its examination. Returns the summary as it then is.
VersionSummary shelveVersion(Store& store, VersionSummary summary, const QByteArray& bytes);

/// With no number, none of the method's versions is used, on any tier. Throws a Failure for one that is damaged.
void useVersion(Store& store, std::optional<VersionNumber> number, Method method = Method::D3tw);

/// The file holds the names of labels, the order of steps and weights, but no names, pictures or features of videos.
void exportVersion(Store& store, VersionNumber number, const QString& path, bool mayOverwrite);

/// Puts a model from a file in use for a tier, where an empty name means the first. Throws a Failure if the file is
/// damaged, or is for other features or labels.
VersionNumber importVersion(Store& store, const QString& path, const QString& tier);

} // namespace warpline
