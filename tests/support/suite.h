#pragma once

#include <QObject>
#include <QTest>

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

namespace newsglass::test {

bool registerSuite(const char* file, std::function<std::unique_ptr<QObject>()> make);

/// Runs the suite whose source file has the stem argv[1]; the other arguments go to Qt Test.
int runSuite(int argc, char** argv);

/// The folder of real data that NEWSGLASS_TEST_DATA names, if it exists. Tests that need it skip without it.
std::optional<std::filesystem::path> realData();

} // namespace newsglass::test

/// Makes a Qt Test class the suite of its `*_test.cpp` file, which CTest then runs as one test.
#define NEWSGLASS_SUITE(Class)                                                                                         \
    [[maybe_unused]] static const bool registered =                                                                    \
        newsglass::test::registerSuite(__FILE__, [] { return std::make_unique<Class>(); })
