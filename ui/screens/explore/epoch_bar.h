#pragma once

#include "ui/screens/explore/exploration.h"
#include "ui/widgets/controls.h"

class QSlider;

namespace newsglass::ui {

/// The slider that replays the open tab's run through its training. It is hidden unless that run kept its epochs.
class EpochBar : public Panel {
    Q_OBJECT

public:
    explicit EpochBar(Exploration& exploration);

private:
    void follow();
    void choose(int epoch);

    Exploration& exploration_;
    QSlider* slider_;
    viz::Label* text_;
};

} // namespace newsglass::ui
