#pragma once

#include "app/cli/commands.h"

#include <optional>

namespace warpline {

using Command = ExitStatus (*)(const Arguments&, Console&);

struct Invocation {
    Command command = nullptr; ///< Null to open the window.
    Arguments arguments;

    /// Whether it draws text, which takes Qt's fonts even with no display.
    bool draws() const {
        return command == runPlot || (command == runExport && arguments.exporting.format == u"video");
    }
};

/// Fills in what to do. If it has printed help or a complaint instead, it returns the exit status.
std::optional<ExitStatus> parseCommandLine(int argc, char** argv, Invocation& invocation);

} // namespace warpline
