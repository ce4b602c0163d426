#include "core/recommend/connected/link.h"

namespace newsglass::connected {

std::unique_lock<std::timed_mutex> Link::awaitTurn(const Progress& progress) {
    std::unique_lock lock(turn_, std::defer_lock);
    do {
        progress.check();
    } while (!lock.try_lock_for(std::chrono::milliseconds(20)));
    return lock;
}

Answer Link::ask(std::span<const Case> cases, const Progress& progress, bool wantsDetails) {
    // Written before the turn is taken, which leaves a moment for a thread that is waiting for it.
    const std::string message = messageFor(connection_, cases, wantsDetails);
    const auto lock = awaitTurn(progress);
    try {
        if (!transport_) {
            transport_ =
                connection_.kind == Connection::Kind::Url ? httpTransport(connection_) : lineTransport(connection_);
        }
        return answerIn(connection_, cases, transport_->exchange(message, progress));
    } catch (const Cancelled&) {
        throw;
    } catch (const ModelError& failure) {
        throw ModelError("The model " + name_ + " " + failure.what());
    } catch (const Error& failure) {
        transport_.reset();
        throw Error("The model " + name_ + " " + failure.what());
    }
}

void Link::followFile(const Progress& progress) {
    if (connection_.kind == Connection::Kind::Python) {
        const auto lock = awaitTurn(progress);
        std::error_code ignored;
        if (const auto saved = std::filesystem::last_write_time(fileOf(connection_), ignored);
            std::exchange(saved_, saved) != saved) {
            transport_.reset();
        }
    }
}

} // namespace newsglass::connected
