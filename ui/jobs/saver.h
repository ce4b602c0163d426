#pragma once

#include "ui/jobs/worker.h"

#include <QTimer>

namespace newsglass::ui {

/// Writes what the window saves unasked. Changes that the workspace refuses wait in order, and are tried again each
/// second and on closing.
class Saver : public QObject {
    Q_OBJECT
public:
    using Change = std::function<void(Workspace&)>;

    explicit Saver(Worker& records);

    /// Queues a change, in place of any waiting one with the same `subject`.
    void save(std::string subject, Change change);
    void retry();
    /// Why changes are waiting; empty when none is.
    const QString& failure() const { return failure_; }

signals:
    void failureChanged();

private:
    struct Entry {
        std::string subject;
        Change change;
    };

    void write(std::optional<Entry> entry);
    void setFailure(const QString& message);

    Worker& records_;
    std::shared_ptr<std::deque<Entry>> waiting_ = std::make_shared<std::deque<Entry>>(); ///< Only the worker uses it.
    QString failure_;
    QTimer pause_;
};

} // namespace newsglass::ui
