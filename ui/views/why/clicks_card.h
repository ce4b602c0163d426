#pragma once

#include "ui/views/why/why_controller.h"
#include "viz/widgets/card.h"

class QPushButton;

namespace newsglass::viz {
class Waterfall;
}

namespace newsglass::ui {

/// The waterfall from no history to the result, with other readers below it and other models beside it.
class ClicksCard : public viz::Card {
    Q_OBJECT
public:
    explicit ClicksCard(Selection& selection);

    /// Draws the waterfall. Without `peers` there are no columns.
    void draw(const Explanation& explanation, const WhyRequest& asked, std::span<const WhyController::Peer> peers);
    ViewOption expandOption();

signals:
    /// Emitted for a what-if on one of the candidate's signals.
    void changeWanted(const newsglass::Intervention& change, const QString& label);

private:
    class Heads;

    viz::Waterfall* table_;
    QPushButton* expand_;
    QPushButton* whatIf_;
    Heads* heads_;
    std::string model_; ///< The model and the candidate on show.
    std::string article_;
};

} // namespace newsglass::ui
