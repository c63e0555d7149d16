#pragma once

#include "app/cli/commands.h"

#include <optional>

namespace warpline {

using Command = ExitStatus (*)(const Arguments&, Console&);

struct Invocation {
    Command command = nullptr; ///< Null to open the window.
    Arguments arguments;
};

/// Fills in what to do. If it has printed help or a complaint instead, it returns the exit status.
std::optional<ExitStatus> parseCommandLine(int argc, char** argv, Invocation& invocation);

} // namespace warpline
