#pragma once

#include "app/cli/console.h"
#include "core/importing/plan.h"
#include "core/use_cases/analyse.h"
#include "core/use_cases/export_project.h"

namespace warpline {

/// All that a command line can say. Each command reads its own part.
struct Arguments {
    QString project;
    QString tier;
    bool json = false;
    DeviceChoice device = DeviceChoice::Automatic;
    FeatureChoice features = FeatureChoice::MotionAndAppearance;
    ImportRequest importing;
    ExportRequest exporting;
    QString predicted;
    QString truth;
    QString background;
    QString pinFile;
    QString sampleFolder;
};

ExitStatus runImport(const Arguments& arguments, Console& console);
ExitStatus runAnalyse(const Arguments& arguments, Console& console);
ExitStatus runAlign(const Arguments& arguments, Console& console);
ExitStatus runQueue(const Arguments& arguments, Console& console);
ExitStatus runCheck(const Arguments& arguments, Console& console);
ExitStatus runAccuracy(const Arguments& arguments, Console& console);
ExitStatus runPin(const Arguments& arguments, Console& console);
ExitStatus runExport(const Arguments& arguments, Console& console);
ExitStatus runScore(const Arguments& arguments, Console& console);
ExitStatus runStatus(const Arguments& arguments, Console& console);
ExitStatus runSample(const Arguments& arguments, Console& console);

} // namespace warpline
