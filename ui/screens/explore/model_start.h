#pragma once

#include "ui/state/open_workspace.h"

#include <QObject>

namespace newsglass::ui {

/// What stands between a connected model and its first call: where the readers' data would go, and the user's consent.
class ModelStart : public QObject {
    Q_OBJECT
public:
    struct Offer {
        QString text;
        QString action; ///< Empty while there is nothing to press.
        std::function<void()> act;
    };

    ModelStart(OpenWorkspace& openWorkspace, QObject* parent) : QObject(parent), openWorkspace_(openWorkspace) {}

    /// What to show in place of a model that has not been started.
    Offer offerFor(const Run& connected);

signals:
    /// Emitted when `offerFor` would give something else.
    void changed();

private:
    void look(const Run& connected);
    void start(const Run& connected);
    void offer(const Run& connected, Offer next);

    OpenWorkspace& openWorkspace_;
    std::map<std::string, Offer> offers_; ///< By connection.
};

} // namespace newsglass::ui
