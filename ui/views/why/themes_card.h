#pragma once

#include "ui/views/why/why_controller.h"
#include "viz/widgets/card.h"

class QMenu;
class QPushButton;

namespace newsglass::viz {
class Waterfall;
}

namespace newsglass::ui {

class ModelHeads;

/// The waterfall of signals and themes, with other readers below it and other models beside it.
class ThemesCard : public viz::Card {
    Q_OBJECT
public:
    explicit ThemesCard(Selection& selection);

    /// Draws the waterfall. Without `peers` there are no columns.
    void draw(const Explanation& explanation, const WhyRequest& asked, std::span<const WhyController::Peer> peers);
    ViewOption expandOption();

signals:
    /// Emitted for a what-if on one of the candidate's signals.
    void changeWanted(const newsglass::Intervention& change, const QString& label);
    void leaveOutWanted(const std::vector<std::string>& articles);

private:
    /// Fills the menu of what-ifs.
    void offerChanges(const ThemeEffects& effects, const Shown& shown);

    viz::Waterfall* table_;
    QPushButton* expand_;
    QPushButton* whatIf_;
    QMenu* changes_;
    ModelHeads* heads_;
};

} // namespace newsglass::ui
