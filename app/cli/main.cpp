#include "cli/command_line.h"
#include "cli/console.h"
#include "datasets/failure_text.h"

int main(int argc, char** argv) {
    using namespace newsglass;
    prepareProcess();
    try {
        return cli::CommandLine().run(argc, argv);
    } catch (const std::exception& failure) {
        cli::note("newsglass-cli: " + failureText(failure));
        return dynamic_cast<const UsageError*>(&failure) != nullptr ? 2 : 1;
    }
}
