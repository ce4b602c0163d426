#pragma once

#include "core/api/report.h"
#include "core/recommend/connected/connection.h"

namespace newsglass::api {

/// Connects a model under a name. Without a target, it checks the model of that name again.
struct ConnectRequest {
    std::string name;
    connected::Connection connection;
    bool hasOptions = false; ///< Some of the connection's options were given.
    bool remove = false;     ///< Forgets the model instead.
    bool dryRun = false;     ///< Only says where the readers' data would go.
};
Verb<ConnectRequest> connect;

} // namespace newsglass::api
