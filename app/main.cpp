#include "app/cli/command_line.h"
#include "app/language.h"
#include "app/window/main_window.h"

#include <QApplication>
#include <QIcon>

namespace {

using namespace warpline;

/// Translated help needs an application object, and which kind is to stay depends on what is parsed.
std::optional<ExitStatus> parse(int argc, char** argv, Invocation& invocation) {
    const QCoreApplication application(argc, argv);
    speakPreferredLanguage();
    return parseCommandLine(argc, argv, invocation);
}

int runInTerminal(const Invocation& invocation, int argc, char** argv) {
    Console console;
    if (invocation.draws()) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const auto application = invocation.draws() ? std::make_unique<QApplication>(argc, argv)
                                                : std::make_unique<QCoreApplication>(argc, argv);
    speakPreferredLanguage();
    try {
        if (invocation.command == nullptr) {
            throw Failure(Text::tr("There is no display to open the window on. See --help for the commands."));
        }
        return invocation.command(invocation.arguments, console);
    } catch (const Cancelled&) {
        console.message(Text::tr("Stopped. What was finished is kept; run the command again to go on."));
        return Failed;
    } catch (const std::exception& error) {
        return console.finish({{messageOf(error)}});
    }
}

bool hasDisplay() {
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               std::not_fn(qEnvironmentVariableIsEmpty));
}

int runInWindow(const Invocation& invocation, int argc, char** argv) {
    const QApplication application(argc, argv);
    speakPreferredLanguage();
    QGuiApplication::setWindowIcon(QIcon(u":/warpline.svg"_s));
    MainWindow window;
    window.show();
    if (invocation.command == runSample) {
        window.files().openSample(invocation.arguments.sampleFolder);
    } else if (!invocation.arguments.project.isEmpty()) {
        window.files().open({invocation.arguments.project});
    }
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) try {
    Invocation invocation;
    if (const std::optional<ExitStatus> status = parse(argc, argv, invocation)) {
        return *status;
    }
    if ((invocation.command == nullptr || invocation.command == runSample) && hasDisplay()) {
        return runInWindow(invocation, argc, argv);
    }
    return runInTerminal(invocation, argc, argv);
} catch (const std::exception& error) {
    qCritical("%s", error.what());
    return Failed;
}
