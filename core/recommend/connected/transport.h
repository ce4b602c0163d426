#pragma once

#include "core/recommend/connected/connection.h"
#include "datasets/progress.h"

#include <memory>

namespace newsglass::connected {

/// The longest reply, in bytes.
inline constexpr std::size_t longestReply = std::size_t{256} << 20;

/// Carries a message to a model and brings back its reply.
class Transport {
public:
    virtual ~Transport() = default;

    /// Sends a message and waits for the reply. After Cancelled or ModelError it can be used again, and after any other
    /// Error it cannot. Each error's text goes on from the model's name.
    virtual std::string exchange(const std::string& message, const Progress& progress) = 0;
};

/// Starts a program, or reaches a socket, that speaks JSON Lines.
std::unique_ptr<Transport> lineTransport(const Connection& connection);
std::unique_ptr<Transport> httpTransport(const Connection& connection);

/// What to say of a call that ran out of time.
std::string timeoutText(const Connection& connection);

} // namespace newsglass::connected
