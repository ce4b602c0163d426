#pragma once

#include "core/models/gazrec/gazrec_picture.h"
#include "ui/views/gazrec/case_chart.h"
#include "ui/views/view_option.h"

class QComboBox;

namespace newsglass::viz {
class Card;
class SegmentedControl;
} // namespace newsglass::viz

namespace newsglass::ui {

class GazrecStudy;
class RouteGrid;
class StudyRow;

/// The route taken, and how the run does in each of the four cases.
class CasesPanel : public QWidget {
    Q_OBJECT

public:
    explicit CasesPanel(GazrecStudy& study);

    void present(const GazrecPicture& picture);
    /// Leaves out the route's own card. The chart marks the route either way.
    void setCompact(bool compact);
    ViewOption casesOption();
    ViewOption metricOption();

private:
    void drawCases();

    GazrecStudy& study_;
    CaseChart::Data data_;
    bool articleGateOn_ = false;

    viz::Card* routeCard_;
    RouteGrid* route_;
    viz::Card* chartCard_;
    QWidget* choices_;
    viz::SegmentedControl* modes_;
    QComboBox* metrics_;
    StudyRow* progress_;
    CaseChart* chart_;
};

} // namespace newsglass::ui
