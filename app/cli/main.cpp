#include "cli/arguments.h"
#include "cli/console.h"
#include "core/nn/device.h"
#include "core/store/outputs.h"
#include "datasets/failure_text.h"
#include "terminal_text.h"

#include <iostream>

namespace newsglass::cli {
namespace {

int run(int argc, char** argv) {
    const auto parsed = parseArguments(argc, argv);
    if (const auto* status = std::get_if<ExitStatus>(&parsed)) {
        return status->value;
    }
    const auto& [command, options] = std::get<Invocation>(parsed);
    if (options.out) {
        store::requireReplaceable(Workspace::open(options.workspace), *options.out); // Before the work, not after it.
    }
    const Report report = command(options, consoleProgress());
    showPassing("");
    if (report.json.is_null()) {
        return 0; // Of several training processes, only the leader reports.
    }
    std::cout << (options.json ? jsonForTerminal(report.json.dump(2, ' ', false, Json::error_handler_t::replace)) + "\n"
                               : forTerminal(report.text))
              << std::flush;
    if (!std::cout) {
        throw Error("Cannot write the result to standard output.");
    }
    return 0;
}

} // namespace
} // namespace newsglass::cli

int main(int argc, char** argv) {
    using namespace newsglass;
    prepareProcess();
    try {
        return cli::run(argc, argv);
    } catch (const std::exception& failure) {
        cli::note("newsglass-cli: " + failureText(failure));
        return dynamic_cast<const UsageError*>(&failure) != nullptr ? 2 : 1;
    }
}
