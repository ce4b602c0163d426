#pragma once

#include "ui/screens/explore/exploration.h"
#include "ui/widgets/controls.h"

namespace newsglass::ui {

/// The ranking, with its heading, the choice of what is ranked, and the legend.
class RankingPanel : public Panel {
    Q_OBJECT
public:
    explicit RankingPanel(Exploration& exploration);

    QWidget& list() const { return *list_; }

private:
    QWidget* list_;
};

} // namespace newsglass::ui
