#include "ui/views/gazrec/cases_panel.h"

#include "ui/views/gazrec/gazrec_wording.h"
#include "ui/views/gazrec/route_grid.h"
#include "ui/views/gazrec/study_row.h"
#include "ui/widgets/controls.h"
#include "viz/canvas/text.h"
#include "viz/widgets/card.h"
#include "viz/widgets/segmented_control.h"

#include <QComboBox>

namespace newsglass::ui {

CasesPanel::CasesPanel(GazrecStudy& study)
    : study_(study),
      routeCard_(new viz::Card),
      route_(new RouteGrid),
      chartCard_(new viz::Card),
      choices_(new QWidget),
      modes_(new viz::SegmentedControl(tr("Cases"), {tr("Logged"), tr("Simulated")})),
      metrics_(new QComboBox),
      progress_(new StudyRow(study)),
      chart_(new CaseChart) {
    modes_->setToolTip(viz::plainTooltip(tr("Logged: the clicks by what really was cold, under this run’s gates\n"
                                            "Simulated: every impression sent down each route")));
    metrics_->setAccessibleName(tr("Metric"));
    metrics_->addItems(CaseChart::metricNames());
    auto* choices = row(4);
    choices->addWidget(modes_);
    choices->addStretch();
    choices->addWidget(metrics_);
    choices_->setLayout(choices);
    choices_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    progress_->setFixedHeight(viz::metric::controlHeight);

    routeCard_->addCanvas(route_);
    routeCard_->setFixedHeight(196);
    routeCard_->hide(); // Until there is room, which it must not claim for itself.
    QHBoxLayout* above = chartCard_->addRow();
    above->addWidget(choices_);
    above->addWidget(progress_);
    chartCard_->addCanvas(chart_);
    chartCard_->setMinimumHeight(280);
    auto* layout = column(viz::metric::cardGap);
    layout->addWidget(routeCard_);
    layout->addWidget(chartCard_, 1);
    setLayout(layout);

    connect(modes_, &viz::SegmentedControl::chosen, this, &CasesPanel::drawCases);
    connect(metrics_, &QComboBox::currentIndexChanged, this, &CasesPanel::drawCases);
    connect(&study, &GazrecStudy::progressed, this, [this] {
        if (study_.findings().cases != data_.cases) {
            drawCases();
        }
    });
}

void CasesPanel::present(const GazrecPicture& picture) {
    data_.route = gazrec::routeOf(picture);
    data_.warmth = gazrec::warmthOf(picture);
    articleGateOn_ = picture.articleGateOn;
    route_->setRoute(data_.route, data_.warmth);
    routeCard_->setTitle(tr("Route taken: %1, %2").arg(gazrec::caseCode(data_.route), gazrec::caseName(data_.route)));
    routeCard_->setCaption(articleGateOn_ ? tr("Article gate on: cold ones are generated")
                                          : tr("Article gate off: cold ones are encoded too"));
    progress_->follow(GazrecStudy::Part::Cases, tr("Scoring the run’s test split"));
    drawCases();
}

ViewOption CasesPanel::casesOption() {
    return optionOf("cases", *modes_, {"logged", "simulated"});
}

ViewOption CasesPanel::metricOption() {
    return optionOf("metric", *metrics_, {"auc", "mrr", "ndcg5", "ndcg10"});
}

void CasesPanel::setCompact(bool compact) {
    routeCard_->setHidden(compact);
    drawCases();
}

void CasesPanel::drawCases() {
    const auto& cases = data_.cases = study_.findings().cases;
    data_.simulated = modes_->current() == 1;
    data_.metric = static_cast<GazrecCases::Metric>(metrics_->currentIndex());
    data_.scorers = {"GAZRec",
                     cases && cases->plainRun != 0
                         ? viz::shortened(viz::fromUtf8(study_.findings().basis.plainTitle), 40)
                         : tr("Encoders alone"),
                     tr("Category share")};
    chart_->setData(data_);
    choices_->setVisible(cases != nullptr);
    progress_->setVisible(cases == nullptr);
    chartCard_->setTitle(!routeCard_->isHidden() ? tr("The four cases, against the baselines")
                         : articleGateOn_
                             ? tr("Route taken: %1").arg(gazrec::caseCode(data_.route))
                             : tr("Route taken: %1 (article gate off)").arg(gazrec::caseCode(data_.route)));
    chartCard_->setCaption(
        !cases ? tr("Measured once for a run, and kept")
        : cases->impressions == 0
            ? tr("This run has no test split to measure on")
            : tr("%1, %2; 95% intervals")
                  .arg(metrics_->currentText(),
                       gazrec::sampleText(cases->impressions, cases->population, "held-out impression")));
}

} // namespace newsglass::ui
