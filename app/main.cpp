#include "app/cli/command_line.h"

#include <QCoreApplication>

namespace {

using namespace warpline;

int runInTerminal(const Invocation& invocation, int argc, char** argv) {
    Console console;
    const QCoreApplication application(argc, argv);
    try {
        return invocation.command(invocation.arguments, console);
    } catch (const Cancelled&) {
        console.message(Text::tr("Stopped. What was finished is kept; run the command again to go on."));
        return Failed;
    } catch (const std::exception& error) {
        return console.finish({{messageOf(error)}});
    }
}

} // namespace

int main(int argc, char** argv) {
    const auto parsed = parseCommandLine(argc, argv);
    const auto* invocation = std::get_if<Invocation>(&parsed);
    return invocation == nullptr ? std::get<ExitStatus>(parsed) : runInTerminal(*invocation, argc, argv);
}
