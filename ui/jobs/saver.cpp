#include "ui/jobs/saver.h"

#include "core/store/story_store.h"

#include <QScopeGuard>

namespace newsglass::ui {
namespace {

/// How long a write waits for another program's lock. Searches, and closing, queue behind it.
constexpr std::chrono::seconds patience(5);

} // namespace

Saver::Saver(Worker& records) : records_(records) {
    pause_.setSingleShot(true);
    pause_.setInterval(1000);
    connect(&pause_, &QTimer::timeout, this, &Saver::retry);
}

void Saver::save(std::string subject, Change change) {
    write(Entry{std::move(subject), std::move(change)});
}

void Saver::retry() {
    write({});
}

void Saver::write(std::optional<Entry> entry) {
    const auto work = [this, waiting = waiting_, entry = std::move(entry)](JobContext& job) -> Delivery {
        const bool refusedBefore = !waiting->empty();
        if (entry) {
            std::erase_if(*waiting, [&](const Entry& other) { return other.subject == entry->subject; });
            waiting->push_back(*entry);
        }
        if (!waiting->empty()) {
            Workspace& workspace = job.client.workspace();
            const QScopeGuard restore([&] { store::limitWaiting(workspace, patience); });
            store::limitWaiting(workspace, refusedBefore ? std::chrono::seconds() : patience);
            for (; !waiting->empty(); waiting->pop_front()) {
                waiting->front().change(workspace);
            }
        }
        return [this] { setFailure({}); };
    };
    records_.add(
        this,
        {.work = work, .failed = [this](const QString& message) { setFailure(message); }, .outlastsClosing = true});
}

void Saver::setFailure(const QString& message) {
    message.isEmpty() ? pause_.stop() : pause_.start();
    if (std::exchange(failure_, message) != message) {
        emit failureChanged();
    }
}

} // namespace newsglass::ui
