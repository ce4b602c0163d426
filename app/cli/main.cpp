#include "cli/arguments.h"
#include "cli/console.h"
#include "core/device.h"

#include <iostream>

namespace newsglass::cli {
namespace {

int run(int argc, char** argv) {
    const auto parsed = parseArguments(argc, argv);
    if (const auto* status = std::get_if<ExitStatus>(&parsed)) {
        return status->value;
    }
    const auto& [command, options] = std::get<Invocation>(parsed);
    const Report report = command(options, consoleProgress());
    showPassing("");
    if (report.json.is_null()) {
        return 0; // Of several training processes, only the leader reports.
    }
    std::cout << (options.json ? report.json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n" : report.text)
              << std::flush;
    if (!std::cout) {
        throw Error("Cannot write the result to standard output.");
    }
    return 0;
}

/// Torch's messages go on with a backtrace.
int fail(std::string_view message, int status) {
    showPassing("");
    std::cerr << "newsglass-cli: " << message.substr(0, message.find("\nException raised from")) << '\n';
    return status;
}

} // namespace
} // namespace newsglass::cli

int main(int argc, char** argv) {
    using namespace newsglass;
    prepareProcess();
    try {
        return cli::run(argc, argv);
    } catch (const UsageError& failure) {
        return cli::fail(failure.what(), 2);
    } catch (const std::exception& failure) {
        return cli::fail(failure.what(), 1);
    }
}
