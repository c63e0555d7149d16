#include "app/cli/command_line.h"

#include "app/cli/grammar.h"
#include "app/frame_rate.h"
#include "core/use_cases/make_sample.h"

namespace warpline {
namespace {

double parseRate(const std::string& text) {
    if (const std::optional<double> rate = frameRateIn(QString::fromStdString(text))) {
        return *rate;
    }
    throw CLI::ValidationError(
        "--fps", narrow(Text::tr("needs a positive number of frames a second, such as 15 or 30000/1001")));
}

/// Commands inherit all this, so it comes before they are defined.
void translateHelp(CLI::App& app) {
    app.get_formatter()->label("Usage", narrow(Text::tr("Usage")));
    app.get_formatter()->label("Positionals", narrow(Text::tr("Positionals")));
    app.get_formatter()->label("REQUIRED", narrow(Text::tr("REQUIRED")));
    app.get_formatter()->label("Needs", narrow(Text::tr("Needs")));
    app.get_formatter()->label("Excludes", narrow(Text::tr("Excludes")));
    app.option_defaults()->group(narrow(Text::tr("Options")));
    app.set_help_flag("-h,--help", narrow(Text::tr("Print this help and exit")));
}

} // namespace

void Grammar::define() {
    translateHelp(app_);
    app_.set_version_flag("--version", "Warpline " WARPLINE_VERSION, narrow(Text::tr("Print the version and exit")));
    app_.require_subcommand(0, 1);
    addText(app_, "PATH", arguments_.project,
            narrow(Text::tr("A project, or a folder of videos, to open in the window")));
    app_.footer(
        narrow(Text::tr("A first run:\n"
                        "  warpline import kitchen.warpline ~/kitchen\n"
                        "  warpline align kitchen.warpline\n"
                        "  warpline export kitchen.warpline results --format csv\n\n"
                        "Exit status: 0 for success, 2 for a call that does not parse, 1 for any other failure.")));
    defineImport();
    CLI::App& analyse =
        onProject("analyse", runAnalyse, narrow(Text::tr("Measure the videos' motion and appearance ahead of time")),
                  "analyse kitchen.warpline");
    addFeatures(analyse);
    addDevice(analyse);
    addSlurm(analyse);
    defineCache();
    defineAlign();
    defineReview();
    defineTraining();
    defineModels();
    defineSplit();
    defineRecognition();
    defineKnowledge();
    defineExport();
    defineDocuments();
    defineTeamwork();
    defineScore();
    CLI::App& status =
        onProject("status", runStatus, narrow(Text::tr("Show how far each video has come")), "status kitchen.warpline");
    addTier(status, narrow(Text::tr("Show this tier instead of the first")));
    addJson(status);

    arguments_.sampleFolder = defaultSampleFolder();
    addText(add("sample", runSample,
                narrow(Text::tr("Make a synthetic sample project and align it, in the window if there is a display")),
                "sample"),
            "FOLDER", arguments_.sampleFolder, narrow(Text::tr("Where to put it, instead of your data folder")));
}

CLI::App& Grammar::add(const std::string& name, Command run, const std::string& summary, const std::string& example) {
    CLI::App* command = app_.add_subcommand(name, summary)->group(narrow(Text::tr("Commands")));
    command->get_help_ptr()->group(app_.get_help_ptr()->get_group());
    command->footer(narrow(Text::tr("Example:\n  warpline ")) + example);
    command->callback([&invocation = invocation_, run] { invocation.command = run; });
    return *command;
}

CLI::App& Grammar::onProject(const std::string& name, Command run, const std::string& summary,
                             const std::string& example) {
    CLI::App& command = add(name, run, summary, example);
    addText(command, "PROJECT", arguments_.project, narrow(Text::tr("The project file, such as kitchen.warpline")))
        ->required();
    return command;
}

void Grammar::addTier(CLI::App& command, const std::string& help) {
    addText(command, "--tier", arguments_.tier, help)->type_name("NAME");
}
void Grammar::addJson(CLI::App& command) {
    command.add_flag("--json", arguments_.json, narrow(Text::tr("Print JSON")));
}

void Grammar::addFeatures(CLI::App& command) {
    const auto choose = [&features = arguments_.features](const std::vector<std::string>& names) {
        if (!std::ranges::contains(names, "motion")) {
            throw CLI::ValidationError("--features",
                                       narrow(Text::tr("appearance goes with motion, as motion,appearance")));
        }
        features =
            std::ranges::contains(names, "appearance") ? FeatureChoice::MotionAndAppearance : FeatureChoice::Motion;
    };
    command
        .add_option_function<std::vector<std::string>>(
            "--features", choose,
            narrow(Text::tr("What to measure in videos that have no .npy features. The default is motion,appearance")))
        ->type_name("")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->transform(CLI::IsMember({"motion", "appearance"}, CLI::ignore_case));
}

void Grammar::addDevice(CLI::App& command) {
    addChoice(command, "--device", arguments_.device,
              {{"auto", DeviceChoice::Automatic}, {"cpu", DeviceChoice::Cpu}, {"cuda", DeviceChoice::Cuda}},
              narrow(Text::tr("Where to compute. With auto, a CUDA device takes the work that it does faster")));
}

void Grammar::defineImport() {
    CLI::App& command = onProject(
        "import", runImport, narrow(Text::tr("Add videos, features and transcripts, making the project if need be")),
        narrow(Text::tr(
            "import kitchen.warpline ~/kitchen\n\n"
            "Files are paired by name, side by side or in videos/, features/ and transcripts/.\n"
            "A transcript is NAME.txt with one step a line, or one table with the columns video and step.\n"
            "Stills and clips in VERB/NOUN folders are examples for the recogniser, and boxes.csv says where hands\n"
            "and objects are. A trailing ? marks a step that may not have happened. \n"
            "Importing twice adds nothing.")));
    ImportRequest& request = arguments_.importing;
    addTexts(command, "PATH", request.paths, narrow(Text::tr("Folders or files")))->required();
    command
        .add_option_function<std::string>(
            "--fps", [&request](const std::string& text) { request.featureRate = parseRate(text); },
            narrow(Text::tr("The frame rate of .npy features that have no video, or of Label Studio's config")))
        ->type_name("R");
    command
        .add_option("--width", request.featureWidth,
                    narrow(Text::tr("The width of the features, if the wrong axis was taken for time")))
        ->check(CLI::PositiveNumber.description(""))
        ->type_name("N");
    addText(command, "--vocabulary", request.vocabulary, narrow(Text::tr("A table of label, verb and noun")))
        ->type_name("FILE");
    command.add_flag_function(
        "--examples,!--no-examples", [&request](std::int64_t votes) { request.areExamples = votes > 0; },
        narrow(Text::tr("Whether the files lie in VERB/NOUN folders, if that was judged wrongly")));
    CLI::Option* timed =
        command.add_flag("--annotations", arguments_.takesAnnotations,
                         narrow(Text::tr("Take timed annotations, in any known format, instead of transcripts")));
    addText(command, "--video", arguments_.video,
            narrow(Text::tr("The video that they are of, if their names do not say")))
        ->type_name("NAME")
        ->needs(timed);
    addChoice(command, "--as", arguments_.times,
              {{"confirmed", TimesAre::Exact}, {"hints", TimesAre::Rough}, {"transcript", TimesAre::Ignored}},
              narrow(Text::tr("Take their times as they are, as rough hints to refine, or not at all")))
        ->needs(timed);
    addTier(command, narrow(Text::tr("Put the transcripts on this tier instead of the first")));
}

void Grammar::defineAlign() {
    CLI::App& command = onProject("align", runAlign, narrow(Text::tr("Place every step of every transcript")),
                                  "align kitchen.warpline\n\nCtrl+C stops it, and keeps the videos analysed so far.");
    addTier(command, narrow(Text::tr("Align only this tier")));
    addFeatures(command);
    addDevice(command);
}

void Grammar::defineReview() {
    CLI::App& queue =
        onProject("queue", runQueue, narrow(Text::tr("List the transitions not yet pinned, most useful first")),
                  "queue kitchen.warpline --json");
    addTier(queue, narrow(Text::tr("List this tier instead of the first")));
    addJson(queue);

    CLI::App& check = onProject("check", runCheck,
                                narrow(Text::tr("List the steps that seem not to fit their video, most suspect first")),
                                "check kitchen.warpline");
    addTier(check, narrow(Text::tr("Check only this tier")));
    addJson(check);

    CLI::App& accuracy =
        onProject("accuracy", runAccuracy,
                  narrow(Text::tr("Show each label's recall and boundary error, from the queue's spot checks")),
                  "accuracy kitchen.warpline");
    addTier(accuracy, narrow(Text::tr("Show this tier instead of the first")));
    addJson(accuracy);

    CLI::App& pin = onProject(
        "pin", runPin, narrow(Text::tr("Add pins from a table, and re-align around them")),
        narrow(Text::tr(
            "pin kitchen.warpline pins.csv\n\n"
            "The edge is start, end (the first frame after the step) or inside. Steps and frames count from 0.\n"
            "One contradiction refuses the whole file.")));
    addText(pin, "FILE", arguments_.pinFile, narrow(Text::tr("A table with the columns video, step, edge and frame")))
        ->required();
    addTier(pin, narrow(Text::tr("Pin this tier instead of the first")));
}

void Grammar::defineScore() {
    CLI::App& command = add("score", runScore, narrow(Text::tr("Compare frame labels with the truth, in percent")),
                            "score results/groundTruth data/groundTruth --json");
    addText(command, "PREDICTED_DIR", arguments_.predicted, narrow(Text::tr("A file a video, with one label a frame")))
        ->required();
    addText(command, "TRUE_DIR", arguments_.truth, narrow(Text::tr("The same for the truth")))->required();
    arguments_.background = u"background"_s;
    addText(command, "--background", arguments_.background,
            narrow(Text::tr("The label of gaps, if it is not background")))
        ->type_name("L");
    addJson(command);
}

std::optional<ExitStatus> parseCommandLine(int argc, char** argv, Invocation& invocation) {
    CLI::App app(
        narrow(Text::tr(
            "Warpline labels actions in video. Give it videos and the steps in each, and it places the boundaries.")),
        "warpline");
    Grammar(app, invocation).define();
    try {
        app.parse(argc, argv);
        const QString& path = invocation.arguments.project;
        if (app.count("PATH") > 0 &&
            (invocation.command != nullptr || (!QFileInfo::exists(path) && !path.endsWith(u".warpline")))) {
            throw CLI::ValidationError(app["PATH"]->results().front(),
                                       narrow(Text::tr("is neither a command nor a project or folder")));
        }
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Success : Unparsed;
    }
    return std::nullopt;
}

} // namespace warpline
