#pragma once

#include "core/annotation/edit.h"
#include "core/annotation/project.h"
#include "core/importing/scan.h"
#include "core/jobs/job.h"

/// Stills and clips in VERB/NOUN/FILE folders. Until they are in an edit, their paths are absolute.
namespace warpline {

/// Takes them out of `files`. Unless `areExamples` settles it, the folders' names decide: they must be words, and where
/// the files could be something else, English verbs.
QList<Example> takeExamples(QList<FoundFile>& files, std::optional<bool> areExamples, Report& report);

/// Those that can be read, with their fingerprints and sizes.
QList<Example> probeExamples(QList<Example> examples, const Job& job, Report& report);

/// Adds those that are new. One that has changed, or has moved to other folders, replaces its old record.
void mergeExamples(Edit& edit, const Project& project, const QList<Example>& examples);

/// Removes those that have gone from these folders, and those that are now imported as videos.
void dropStaleExamples(Edit& edit, const Project& project, const QStringList& folders, const QSet<QString>& videoPaths);

} // namespace warpline
