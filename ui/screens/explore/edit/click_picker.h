#pragma once

#include "ui/screens/explore/exploration.h"
#include "ui/widgets/popover.h"
#include "viz/widgets/label.h"

class QLineEdit;

namespace newsglass::ui {

class Notice;

/// A popover that searches the catalogue, and adds a click on each article that is picked.
class ClickPicker : public Popover {
    Q_OBJECT
public:
    ClickPicker(Exploration& exploration, QWidget* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Matches;

    void search();
    void showMatches(std::vector<ArticleRef> articles);
    void addCurrent();

    Exploration& exploration_;
    QLineEdit* field_;
    viz::Label* count_;
    Matches* matches_;
    Notice* notice_;
    bool searching_ = false;
    bool addWhenFound_ = false;
};

} // namespace newsglass::ui
