#pragma once

#include "ui/screens/explore/history_model.h"
#include "ui/widgets/controls.h"

namespace newsglass::ui {

class Notice;

/// The reader's history, with the ways to edit it.
class HistoryPanel : public QWidget {
    Q_OBJECT
public:
    explicit HistoryPanel(Exploration& exploration);

private:
    void pickClicks();
    QString describe() const;
    void refresh();

    Exploration& exploration_;
    HistoryModel* model_;
    viz::Label* count_;
    QPushButton* restore_;
    QPushButton* add_;
    QPushButton* makeUp_;
    QPushButton* logged_;
    QWidget* list_;
    Notice* notice_;
};

} // namespace newsglass::ui
