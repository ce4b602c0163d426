#pragma once

#include "core/api/report.h"

#include <CLI/CLI.hpp>

namespace newsglass::cli {

/// Answers commands from standard input until that ends. Its own report is empty.
api::Report serve(api::Client& client, const Progress& progress);

/// A command's arguments for options that are given as JSON. Throws UsageError.
std::vector<std::string> argumentsOf(const CLI::App& command, const Json& options,
                                     const std::filesystem::path& workspace);

} // namespace newsglass::cli
