#pragma once

#include "core/analysis/overview/alike.h"
#include "ui/views/why/why_controller.h"
#include "viz/canvas/datum.h"

class QPushButton;

namespace newsglass::viz {
class Label;
}

namespace newsglass::ui {

/// Says how many other readers have the clicks that drive this result, and goes to any of them.
class AlikeRow : public QWidget, public viz::Numbered {
    Q_OBJECT
public:
    AlikeRow(Selection& selection, Worker& worker);

    /// Counts those readers once the explanation is complete, if its answer names a click.
    void follow(const Explanation& explanation, const WhyRequest& asked);
    /// Drops the count, and any work on it.
    void forget();

    std::vector<viz::Datum> numbers() const override;

private:
    void adopt(overview::Alike alike, int rank);
    void fillMenu();

    Selection& selection_;
    Worker& worker_;
    std::optional<overview::Alike> alike_;
    bool requested_ = false;
    viz::Label* text_;
    QPushButton* list_;
};

} // namespace newsglass::ui
