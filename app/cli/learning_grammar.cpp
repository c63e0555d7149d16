// The commands that concern models and what they know.

#include "app/cli/grammar.h"
#include "core/training/version_summary.h"

namespace warpline {

void Grammar::defineTraining() {
    TrainingArguments& wanted = arguments_.training;
    CLI::App& train = onProject("train", runTrain,
                                narrow(Text::tr("Train a new version of the model, and use it unless it is worse")),
                                narrow(Text::tr("train kitchen.warpline\n\nCtrl+C stops it, and the same command then "
                                                "carries on from a checkpoint or the cache.")));
    addChoice(train, "--method", wanted.method, {{"d3tw", Method::D3tw}, {"dark", Method::Dark}},
              narrow(Text::tr("The model that places steps, or the one that recognises verbs and nouns")));
    std::set<std::string> recipes;
    std::ranges::for_each(namedRecipes(), [&](const auto& each) { recipes.insert(narrow(each.first)); });
    std::ranges::for_each(namedRecogniserRecipes(), [&](const auto& each) { recipes.insert(narrow(each.first)); });
    addText(train, "--recipe", wanted.recipe, narrow(Text::tr("Warpline's own, the paper's, or a variant of one")))
        ->transform(CLI::IsMember(recipes, CLI::ignore_case));
    using enum dark::VerbGraph;
    addChoice(train, "--verb-graph", wanted.verbGraph,
              {{"wordnet-tree", WordNetTree},
               {"wordnet-distance", WordNetDistance},
               {"verbnet-groups", VerbNetGroups},
               {"verbnet-tree", VerbNetTree}},
              narrow(Text::tr("How the recogniser links verbs")));
    train.add_option("--seed", wanted.seed, narrow(Text::tr("The same seed gives the same model")))->type_name("N");
    train.add_option("--epochs", wanted.epochs, narrow(Text::tr("How long to train")))
        ->check(CLI::Range(1, 10'000).description(""))
        ->type_name("N");
    train.add_flag("--afresh", wanted.afresh, narrow(Text::tr("Do not carry on from a checkpoint")));
    addTier(train, narrow(Text::tr("Train only for this tier")));
    addFeatures(train);
    addDevice(train);

    CLI::App& segment = onProject("segment", runSegment,
                                  narrow(Text::tr("Suggest a transcript and segments for each video that has none")),
                                  "segment kitchen.warpline");
    segment.add_flag_callback(
        "--known-orders", [&wanted] { wanted.search = d3tw::Search::Known; },
        narrow(Text::tr("Choose among the known transcripts, instead of finding any order")));
    addTier(segment, narrow(Text::tr("Segment this tier instead of the first")));
    addFeatures(segment);
    addDevice(segment);
}

void Grammar::defineModels() {
    ModelArguments& wanted = arguments_.models;
    CLI::App& command =
        onProject("models", runModels, narrow(Text::tr("List the trained versions, or use, export or import one")),
                  "models kitchen.warpline --export kitchen.model");
    CLI::Option* use = addText(command, "--use", wanted.use, narrow(Text::tr("Use this version, or none")))
                           ->check((CLI::IsMember({"none"}) | CLI::Range(1, 1'000'000'000)).description(""))
                           ->type_name("N|none");
    addChoice(command, "--method", arguments_.training.method, {{"d3tw", Method::D3tw}, {"dark", Method::Dark}},
              narrow(Text::tr("Whose versions --use none puts aside")));
    CLI::Option* exporting =
        addText(command, "--export", wanted.exportFile, narrow(Text::tr("Write the version in use to a file")))
            ->type_name("FILE")
            ->excludes(use);
    command.add_option("--version", wanted.version, narrow(Text::tr("Export this version instead")))
        ->type_name("N")
        ->needs(exporting);
    command.add_flag("--overwrite", wanted.mayOverwrite, narrow(Text::tr("Replace a model file of that name")))
        ->needs(exporting);
    CLI::Option* importing =
        addText(command, "--import", wanted.importFile, narrow(Text::tr("Use a model from another project")))
            ->type_name("FILE")
            ->excludes(use, exporting);
    addText(command, "--tier", arguments_.tier, narrow(Text::tr("Import it for this tier instead of the first")))
        ->type_name("NAME")
        ->needs(importing);
    addJson(command);
}

void Grammar::defineSplit() {
    SplitArguments& wanted = arguments_.splitting;
    CLI::App& command = onProject(
        "split", runSplit, narrow(Text::tr("Show or set subjects, and the test videos that no model learns from")),
        "split kitchen.warpline --guess-subjects --test S1");
    addText(command, "FILE", wanted.file,
            narrow(Text::tr("A table of video with subject or split, or a list of test videos")));
    command.add_flag("--guess-subjects", wanted.guessesSubjects,
                     narrow(Text::tr("Take subjects from the videos' names")));
    addTexts(command, "--test", wanted.tests, narrow(Text::tr("Keep these subjects or videos for testing")))
        ->type_name("NAME");
    command.add_flag("--clear", wanted.clears, narrow(Text::tr("First make all videos training videos")));
}

void Grammar::addWordLists(CLI::App& command, const std::string& verbHelp, const std::string& nounHelp) {
    addText(command, "--verbs", arguments_.words.lists.verb, verbHelp)->type_name("FILE");
    addText(command, "--nouns", arguments_.words.lists.noun, nounHelp)->type_name("FILE");
}

void Grammar::defineRecognition() {
    WordArguments& wanted = arguments_.words;
    CLI::App& recognise =
        onProject("recognise", runRecognise, narrow(Text::tr("Rank verb–noun pairs for clips or stills")),
                  "recognise kitchen.warpline clips/ --nouns more-nouns.txt --json");
    addTexts(recognise, "PATH", wanted.paths, narrow(Text::tr("Files or folders")))->required();
    addWordLists(recognise, narrow(Text::tr("Choose among these verbs instead of the project's")),
                 narrow(Text::tr("Choose among these nouns instead of the project's")));
    recognise
        .add_option("--top", wanted.top, narrow(Text::tr("How many pairs to give: 3, or in JSON 100, unless you say")))
        ->check(CLI::PositiveNumber.description(""))
        ->type_name("N");
    addJson(recognise);
    addDevice(recognise);

    CLI::App& affordance =
        add("affordance", runAffordance, narrow(Text::tr("Score how well verbs go with nouns, from 0 to 1")),
            "affordance pairs.csv --project kitchen.warpline > scored.csv");
    addText(affordance, "PAIRS", wanted.pairTable, narrow(Text::tr("A table with the columns verb and noun")))
        ->required();
    addText(affordance, "--project", arguments_.project,
            narrow(Text::tr("Also use what this project has confirmed and stated")))
        ->type_name("P");
    addText(affordance, "--captions", wanted.captions,
            narrow(Text::tr("Also learn from these English sentences, one a line")))
        ->type_name("FILE");
    addDevice(affordance);
}

void Grammar::defineKnowledge() {
    WordArguments& wanted = arguments_.words;
    CLI::App& command = onProject(
        "words", runWords, narrow(Text::tr("List the verbs and nouns with their senses, or say more about them")),
        "words kitchen.warpline --nouns more-nouns.txt --impossible peel cup");
    addWordLists(command, narrow(Text::tr("Add these verbs")), narrow(Text::tr("Add these nouns")));
    addText(command, "--verbnet", wanted.verbNet,
            narrow(Text::tr("Link verbs by this copy of VerbNet, a ZIP archive or a folder")))
        ->type_name("PATH|none");
    addText(command, "--captions", wanted.captions,
            narrow(Text::tr("Learn what goes together from these English sentences, one a line")))
        ->type_name("FILE|none");
    command.add_option("--possible", wanted.possible, narrow(Text::tr("State that a pair makes sense")))
        ->type_name("VERB NOUN");
    command.add_option("--impossible", wanted.impossible, narrow(Text::tr("State that it does not")))
        ->type_name("VERB NOUN");
    addJson(command);
}

} // namespace warpline
