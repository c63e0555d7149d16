#pragma once

#include "app/cli/command_line.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace warpline {

inline std::string narrow(const QString& text) {
    return text.toStdString();
}

inline CLI::Option* addText(CLI::App& command, const std::string& name, QString& target, const std::string& help) {
    const auto store = [&target](const std::string& value) { target = QString::fromStdString(value); };
    return command.add_option_function<std::string>(name, store, help)->type_name("");
}

inline CLI::Option* addTexts(CLI::App& command, const std::string& name, QStringList& target, const std::string& help) {
    const auto store = [&target](const std::vector<std::string>& values) {
        std::ranges::transform(values, std::back_inserter(target), QString::fromStdString);
    };
    return command.add_option_function<std::vector<std::string>>(name, store, help)->type_name("");
}

/// An option whose value is one of some names, in any case.
template <class Value>
CLI::Option* addChoice(CLI::App& command, const std::string& name, Value& target,
                       const std::vector<std::pair<std::string, Value>>& choices, const std::string& help) {
    const auto store = [&target, choices](const std::string& chosen) {
        target = std::ranges::find(choices, chosen, &std::pair<std::string, Value>::first)->second;
    };
    return command.add_option_function<std::string>(name, store, help)
        ->type_name("")
        ->transform(CLI::IsMember(choices, CLI::ignore_case));
}

/// Defines the commands and their options, so that parsing fills in an invocation.
class Grammar {
public:
    Grammar(CLI::App& app, Invocation& invocation)
        : app_(app), invocation_(invocation), arguments_(invocation.arguments) {}

    void define();

private:
    CLI::App& add(const std::string& name, Command run, const std::string& summary, const std::string& example);
    CLI::App& onProject(const std::string& name, Command run, const std::string& summary, const std::string& example);
    void addTier(CLI::App& command, const std::string& help);
    void addJson(CLI::App& command);
    void addFeatures(CLI::App& command);
    void addDevice(CLI::App& command);
    void addSlurm(CLI::App& analyse);
    void addWordLists(CLI::App& command, const std::string& verbHelp, const std::string& nounHelp);

    void defineImport();
    void defineAlign();
    void defineCache();
    void defineReview();
    void defineTraining();
    void defineModels();
    void defineSplit();
    void defineRecognition();
    void defineKnowledge();
    void defineExport();
    void defineDocuments();
    void defineTeamwork();
    void addOverwrite(CLI::App& command);
    void defineScore();

    CLI::App& app_;
    Invocation& invocation_;
    Arguments& arguments_;
};

} // namespace warpline
