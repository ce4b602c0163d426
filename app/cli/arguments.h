#pragma once

#include "cli/commands.h"

#include <variant>

namespace newsglass::cli {

struct Invocation {
    Command* command = nullptr;
    Options options;
};

struct ExitStatus {
    int value = 0;
};

/// What the command line asks for. Help, the version and bad usage are printed here, and leave only a status.
std::variant<Invocation, ExitStatus> parseArguments(int argc, char** argv);

} // namespace newsglass::cli
