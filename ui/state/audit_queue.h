#pragma once

#include "core/explain/audit.h"
#include "ui/jobs/activity.h"
#include "ui/state/open_workspace.h"

namespace newsglass::ui {

/// The audits that were asked for, one for each model, and what came of them. The open workspace owns it.
class AuditQueue : public QObject {
    Q_OBJECT
public:
    struct Entry {
        enum class State {
            Waiting,
            Running,
            Done,
            Failed,
            Outdated, ///< Its model now stands for other weights, so the result was dropped.
        };

        Run run;
        std::string split;
        State state = State::Waiting;
        QString note; ///< The stage while it runs, or why it failed.
        double fraction = 0;
        std::optional<Audit> result;
        int job = 0;

        bool isOpen() const { return state == State::Waiting || state == State::Running; }
    };

    explicit AuditQueue(OpenWorkspace& openWorkspace);

    /// Audits the active runs of these models in turn. Other models keep their results.
    void start(const std::vector<std::string>& models, int sample);
    /// Cancels the audits that have not finished; the results of the others stay.
    void cancel();

    /// A model's audit; null for a model that was not asked for.
    const Entry* entry(std::string_view model) const;
    /// The split that is audited: one that no active run trained on, if there is one.
    std::string split() const;
    std::optional<Activity> activity();

signals:
    void changed();
    void progressed();

private:
    void dropOutdated();

    OpenWorkspace& openWorkspace_;
    std::map<std::string, Entry, std::less<>> entries_;
    std::size_t batch_ = 0; ///< How many audits the latest start asked for.
};

} // namespace newsglass::ui
