#pragma once

#include "core/use_cases/analyse.h"

namespace warpline {

struct ClusterRequest {
    qsizetype tasks = 0;
    QStringList sbatchOptions;
    QStringList worker; ///< A program and its arguments that call analyseWorkFile() on one more argument.
};

/// As analyseProject(), in a Slurm job array. What failed or cancelled tasks leave undone is submitted again, for as
/// long as that gets anywhere. The nodes must see the videos, the cache and the program under the same paths.
AnalysisResult analyseOnCluster(Store& store, FeatureChoice features, DeviceChoice device,
                                const ClusterRequest& request, const Job& job);

/// One task's share. It writes nothing but entries of the cache, and downloads nothing.
Report analyseWorkFile(const QString& path, const Job& job);

} // namespace warpline
