#pragma once

#include "app/cli/commands.h"

#include <variant>

namespace warpline {

using Command = ExitStatus (*)(const Arguments&, Console&);

struct Invocation {
    Command command = nullptr; ///< Null to open the window.
    Arguments arguments;
};

/// What to do or, once help or a complaint has been printed, the exit status.
std::variant<Invocation, ExitStatus> parseCommandLine(int argc, char** argv);

} // namespace warpline
