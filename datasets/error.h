#pragma once

#include <stdexcept>

namespace newsglass {

/// Bad data or a failure. The message is one clear sentence, fit to show as it is.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The request itself is wrong: an unknown model, setting or device name.
class UsageError : public Error {
public:
    using Error::Error;
};

/// The work was stopped on request.
class Cancelled : public Error {
public:
    Cancelled() : Error("Cancelled.") {}
};

} // namespace newsglass
