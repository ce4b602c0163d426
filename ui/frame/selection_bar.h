#pragma once

#include "ui/explore/exploration.h"
#include "ui/widgets/controls.h"

namespace newsglass::ui {

/// Back and Forward, the breadcrumbs, what must be known about the selection, Undo and Redo, and the choice of run.
class SelectionBar : public QWidget {
    Q_OBJECT
public:
    explicit SelectionBar(Exploration& exploration);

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
    QLabel* edited_;
    QPushButton* drop_;
    QPushButton* undo_;
    QPushButton* redo_;
    QPushButton* run_;
};

} // namespace newsglass::ui
