#pragma once

#include "ui/screens/explore/exploration.h"
#include "ui/widgets/controls.h"

namespace newsglass::ui {

/// A row of a made-up reader's interests, and the way to tick them. It is hidden for a logged reader.
class InterestRow : public QWidget {
    Q_OBJECT
public:
    explicit InterestRow(Exploration& exploration);

private:
    void refresh();
    void offerCategories();

    Exploration& exploration_;
    QPushButton* tick_;
    viz::Label* ticked_;
};

} // namespace newsglass::ui
