#pragma once

#include "app/cli/console.h"
#include "core/importing/lanes.h"
#include "core/importing/plan.h"
#include "core/use_cases/analyse_on_cluster.h"
#include "core/use_cases/export_project.h"
#include "core/use_cases/segment.h"
#include "models/dark/recipe.h"

namespace warpline {

struct TrainingArguments {
    Method method = Method::D3tw;
    dark::VerbGraph verbGraph = dark::VerbGraph::Automatic;
    QString recipe = u"default"_s;
    std::optional<std::int32_t> seed;
    std::optional<std::int32_t> epochs;
    bool afresh = false;
    d3tw::Search search = d3tw::Search::Free;
};

struct CacheArguments {
    bool clears = false;
    std::optional<qint64> limit;
    std::optional<bool> isBeside;
    std::optional<bool> isOffline;
};

struct ModelArguments {
    QString use;
    QString importFile;
    QString exportFile;
    std::optional<std::int64_t> version;
    bool mayOverwrite = false;
};

struct SplitArguments {
    QString file;
    QStringList tests;
    bool guessesSubjects = false;
    bool clears = false;
};

struct WordArguments {
    QStringList paths;
    dark::ByPart<QString> lists;
    std::optional<qsizetype> top;
    QString pairTable;
    QString verbNet;
    QString captions;
    std::vector<std::pair<std::string, std::string>> possible;
    std::vector<std::pair<std::string, std::string>> impossible;
};

struct TeamArguments {
    QStringList others;
    QString otherTier;
    QString annotator;
    bool takesTheirs = false;
    bool withoutTranscripts = false;
    bool withFrames = false;
};

/// All that a command line can say. Each command reads its own part.
struct Arguments {
    QString project;
    QString tier;
    bool json = false;
    DeviceChoice device = DeviceChoice::Automatic;
    FeatureChoice features = FeatureChoice::MotionAndAppearance;
    ImportRequest importing;
    bool takesAnnotations = false;
    QString video;
    TimesAre times = TimesAre::Exact;
    ExportRequest exporting;
    bool isDryRun = false;
    QString outputFile;
    qsizetype chart = 0;
    TeamArguments team;
    TrainingArguments training;
    CacheArguments cache;
    ClusterRequest cluster;
    QString workFile;
    ModelArguments models;
    SplitArguments splitting;
    WordArguments words;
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
ExitStatus runTrain(const Arguments& arguments, Console& console);
ExitStatus runSegment(const Arguments& arguments, Console& console);
ExitStatus runModels(const Arguments& arguments, Console& console);
ExitStatus runSplit(const Arguments& arguments, Console& console);
ExitStatus runRecognise(const Arguments& arguments, Console& console);
ExitStatus runAffordance(const Arguments& arguments, Console& console);
ExitStatus runWords(const Arguments& arguments, Console& console);
ExitStatus runPin(const Arguments& arguments, Console& console);
ExitStatus runExport(const Arguments& arguments, Console& console);
ExitStatus runPlot(const Arguments& arguments, Console& console);
ExitStatus runReport(const Arguments& arguments, Console& console);
ExitStatus runMerge(const Arguments& arguments, Console& console);
ExitStatus runDecide(const Arguments& arguments, Console& console);
ExitStatus runAgree(const Arguments& arguments, Console& console);
ExitStatus runBlind(const Arguments& arguments, Console& console);
ExitStatus runScore(const Arguments& arguments, Console& console);
ExitStatus runStatus(const Arguments& arguments, Console& console);
ExitStatus runSample(const Arguments& arguments, Console& console);

} // namespace warpline
