#pragma once

#include "datasets/progress.h"

#include <string>

namespace newsglass::language {

/// An environment variable's value, unless it is unset or empty.
std::string variable(const char* name, const std::string& otherwise);

struct Response {
    long status = 0;
    std::string bytes;
};

/// Fetches a model's file, and asks again a few times while the server says that it is busy. It trusts the certificate
/// authorities that the environment names. Throws Error when no answer comes.
Response get(const std::string& url, const std::string& stage, const Progress& progress);

} // namespace newsglass::language
