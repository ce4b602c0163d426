#pragma once

#include "ui/screens/overview/overview_loader.h"
#include "ui/state/overview_choice.h"

#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QMenu;
class QPushButton;

namespace newsglass::viz {
class SegmentedControl;
}

namespace newsglass::ui {

/// Overview's controls: which page, about whom, and on which impressions.
class ChoiceBar : public QWidget {
    Q_OBJECT
public:
    ChoiceBar(OpenWorkspace& openWorkspace, OverviewLoader& loader);

    /// Sets the controls to `choice`, which has its defaults filled in. Emits nothing.
    void reflect(const OverviewChoice& choice);

signals:
    /// Emitted with what the user did, to be applied to the choice as it stands.
    void edited(const std::function<void(OverviewChoice&)>& edit);

private:
    void layOut();
    void fillFilterMenu(QMenu& menu);
    void showChips();
    void askFilterName();
    void pickArticle();

    OpenWorkspace& openWorkspace_;
    OverviewLoader& loader_;
    OverviewChoice choice_;
    viz::SegmentedControl* parts_;
    QComboBox* focus_;
    QComboBox* rival_;
    QComboBox* metric_;
    QComboBox* split_;
    QPushButton* article_;
    QPushButton* filter_;
    QPushButton* save_;
    QHBoxLayout* chips_;
    QStringList chipTexts_;
};

} // namespace newsglass::ui
