#pragma once

#include "core/formats/export_folder.h"
#include "core/importing/lanes.h"
#include "core/importing/video_finder.h"
#include "core/store/store.h"

namespace warpline {

struct AnnotationRequest {
    QStringList paths; ///< Files, and folders of them.
    QString video;     ///< For all of them, in place of pairing by name.
    QString tier;      ///< For those that name none, or only one.
    TimesAre times = TimesAre::Exact;
    std::optional<double> rate; ///< For those that count frames at a rate that they do not give.
};

/// No video of the project is named in a file.
class MissingVideo : public Failure {
public:
    using Failure::Failure;
};

/// What the files read so far add up to. Nothing is stored until all have been read.
struct GatheredAnnotations {
    explicit GatheredAnnotations(Project start) : project(std::move(start)), finder(project), labels(project.labels) {}

    Project project; ///< With the edits, but without their labels.
    VideoFinder finder;
    LabelFinder labels;
    ExportNotes notes;
    QList<Edit> edits;
    QHash<TierId, Alignment> alignments;
};

/// Adds all of a file or, by throwing a Failure, none of it. Returns the segments and marks added.
qsizetype gather(GatheredAnnotations& gathered, Store& store, const QString& path, AnnotationFile file,
                 const AnnotationRequest& request, Report& report);

} // namespace warpline
