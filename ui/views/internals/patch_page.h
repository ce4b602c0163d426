#pragma once

#include "core/runtime/patching.h"
#include "ui/views/internals/experiment_page.h"

namespace newsglass::viz {
class Card;
class HeatMap;
class Legend;
} // namespace newsglass::viz

namespace newsglass::ui {

/// Patching between the logged case and the edited one: how much of the edit's effect each head and tap carries.
class PatchPage : public ExperimentPage {
    Q_OBJECT

public:
    PatchPage(Selection& selection, Worker& worker);

protected:
    void start() override;

private:
    void offerSwap(const QString& reason);
    /// Replaces the selected click, or else the strongest, by an article of another category.
    void swapClick();
    void draw(const Patching& patching);

    Selection& selection_;
    viz::Card* card_;
    viz::Legend* legend_;
    viz::HeatMap* map_;
};

} // namespace newsglass::ui
