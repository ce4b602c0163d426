#include "support/suite.h"

#include <iostream>
#include <map>

namespace newsglass::test {
namespace {

auto& suites() {
    static std::map<std::string, std::function<std::unique_ptr<QObject>()>> byName;
    return byName;
}

} // namespace

bool registerSuite(const char* file, std::function<std::unique_ptr<QObject>()> make) {
    return suites().emplace(std::filesystem::path(file).stem(), std::move(make)).second;
}

int runSuite(int argc, char** argv) {
    const auto found = argc > 1 ? suites().find(argv[1]) : suites().end();
    if (found == suites().end()) {
        std::cerr << "Name one of these suites:\n";
        for (const auto& [name, make] : suites()) {
            std::cerr << "  " << name << '\n';
        }
        return 2;
    }
    return QTest::qExec(found->second().get(), argc - 1, argv + 1);
}

std::optional<std::filesystem::path> realData() {
    const std::filesystem::path folder = qEnvironmentVariable("NEWSGLASS_TEST_DATA").toStdString();
    return std::filesystem::is_directory(folder) ? std::optional(folder) : std::nullopt;
}

} // namespace newsglass::test
