#pragma once

#include "ui/screens/explore/exploration.h"
#include "ui/widgets/controls.h"

namespace newsglass::ui {

class Story;
class StoryActions;

/// The top bar: Back and Forward, the breadcrumbs, what must be known about the selection, Undo and Redo, the choice of
/// run, and the ways to keep what is on show.
class SelectionBar : public QWidget {
    Q_OBJECT
public:
    SelectionBar(Exploration& exploration, Story& story, StoryActions& actions);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void showEdits();
    void listRuns();

    Exploration& exploration_;
    QPushButton* back_;
    QPushButton* forward_;
    QLabel* trainedOn_;
    QLabel* sampled_;
    QPushButton* held_;
    QLabel* edited_;
    QPushButton* drop_;
    QPushButton* undo_;
    QPushButton* redo_;
    QPushButton* run_;
};

} // namespace newsglass::ui
