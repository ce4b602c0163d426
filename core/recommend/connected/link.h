#pragma once

#include "core/recommend/connected/message.h"
#include "core/recommend/connected/transport.h"

#include <filesystem>
#include <mutex>

namespace newsglass::connected {

/// The line to one model, which threads share by taking turns. It starts the model when it is first asked, and again
/// after a failure.
class Link {
public:
    Link(std::string name, Connection connection) : name_(std::move(name)), connection_(std::move(connection)) {}

    const std::string& name() const { return name_; }
    const Connection& connection() const { return connection_; }

    /// Makes one call. Throws ModelError or Error, naming the model.
    Answer ask(std::span<const Case> cases, const Progress& progress, bool wantsDetails = false);
    /// Has a Python function's next call load its file again, if that has been saved since it was loaded.
    void followFile(const Progress& progress);

private:
    std::unique_lock<std::timed_mutex> awaitTurn(const Progress& progress);

    std::string name_;
    Connection connection_;
    std::timed_mutex turn_;
    std::unique_ptr<Transport> transport_;
    std::filesystem::file_time_type saved_;
};

} // namespace newsglass::connected
