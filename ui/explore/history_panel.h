#pragma once

#include "ui/explore/history_model.h"
#include "ui/widgets/controls.h"

namespace newsglass::ui {

class Notice;

/// The reader's history, with a tick box for each click.
class HistoryPanel : public QWidget {
    Q_OBJECT
public:
    explicit HistoryPanel(Exploration& exploration);

private:
    void refresh();

    Exploration& exploration_;
    HistoryModel* model_;
    viz::Label* count_;
    viz::Label* hint_;
    QPushButton* restore_;
    QWidget* list_;
    Notice* notice_;
};

} // namespace newsglass::ui
