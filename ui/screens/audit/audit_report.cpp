#include "ui/screens/audit/audit_report.h"

#include "ui/screens/audit/method_table.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"
#include "viz/widgets/card.h"

namespace newsglass::ui {
namespace {

/// A plot of one curve for each method. `tooltip` takes the method, the share of the clicks and the advantage.
viz::XyPlot::Data curves(const Audit& audit, std::vector<double> MethodAudit::* curve, const QString& xTitle,
                         const QString& tooltip) {
    viz::XyPlot::Data data{.x = {.margin = 0.04, .percent = true, .title = xTitle}};
    data.y.title = AuditReport::tr("Mean advantage");
    for (const MethodAudit& method : audit.methods) {
        viz::XyPlot::Series series{.name = methodTitle(method.method), .stroke = methodStroke(method.method)};
        const auto& values = method.*curve;
        for (std::size_t step = 0; step < values.size(); ++step) {
            const double share = static_cast<double>(step) / static_cast<double>(values.size() - 1);
            series.points.push_back(
                {.position = {share, values[step]},
                 .tooltip = tooltip.arg(series.name, viz::percent(share), viz::signedNumber(values[step], 3))});
        }
        data.series.push_back(std::move(series));
    }
    return data;
}

viz::Card* cardOf(viz::Canvas* canvas, const QString& title, const QString& caption) {
    auto* card = new viz::Card(title, caption);
    card->addCanvas(canvas);
    return card;
}

} // namespace

/// The card of a single check: one number, with what stands beside it and what it means.
class AuditReport::Check : public viz::Card, public viz::Numbered {
public:
    explicit Check(const QString& title, int lines = 3)
        : Card(title),
          figure_(new viz::Label(viz::Type::TitleWord)),
          beside_(new viz::Label(viz::Type::Row, &viz::Theme::secondary)),
          meaning_(ui::caption()) {
        figure_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        meaning_->setMaximumLines(lines);
        auto* line = row(8);
        line->addWidget(figure_);
        line->addWidget(beside_, 1);
        body()->setSpacing(3);
        body()->addLayout(line);
        body()->addWidget(meaning_, 1);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setFixedHeight(76 + 14 * lines);
    }

    void set(const QString& figure, const QString& beside, const QString& meaning, std::vector<viz::Datum> numbers) {
        numbers_ = std::move(numbers);
        figure_->setText(figure);
        beside_->setText(beside);
        meaning_->setText(meaning);
    }

    std::vector<viz::Datum> numbers() const override { return numbers_; }

private:
    std::vector<viz::Datum> numbers_;
    viz::Label* figure_;
    viz::Label* beside_;
    viz::Label* meaning_;
};

AuditReport::AuditReport()
    : deletion_(new viz::XyPlot(tr("Deletion curves"))),
      insertion_(new viz::XyPlot(tr("Insertion curves"))),
      tableCard_(new viz::Card),
      table_(new viz::FigureTable(tr("Measures of each method"))),
      themes_(new Check(tr("Leading themes"), 2)),
      seeds_(new Check(tr("Other seeds"), 2)),
      words_(new Check(tr("Words"), 2)),
      agreement_(new Check(tr("Attention against effect"))),
      untrained_(new Check(tr("Untrained weights"))),
      counterfactuals_(new Check(tr("Counterfactuals"))),
      recovery_(new Check(tr("Planted causes"))) {
    auto* plots = row(viz::metric::cardGap);
    plots->addWidget(cardOf(deletion_, tr("Deletion"), tr("A faithful order falls sooner than a random one")), 1);
    plots->addWidget(cardOf(insertion_, tr("Insertion"), tr("A faithful order rises sooner than a random one")), 1);
    tableCard_->addCanvas(table_);
    tableCard_->setMinimumHeight(192);
    tableCard_->setMaximumHeight(260);
    auto* checks = row(viz::metric::cardGap);
    for (Check* check : {agreement_, untrained_, counterfactuals_, recovery_}) {
        checks->addWidget(check, 1);
    }
    auto* answers = row(viz::metric::cardGap);
    for (Check* check : {themes_, seeds_, words_}) {
        answers->addWidget(check, 1);
    }
    auto* layout = column(viz::metric::cardGap);
    layout->addLayout(answers);
    layout->addLayout(plots, 62);
    layout->addWidget(tableCard_, 38);
    layout->addLayout(checks);
    setLayout(layout);
}

void AuditReport::draw(const Audit& audit, const Run& run) {
    deletion_->setData(curves(audit, &MethodAudit::deletion, tr("Top clicks removed"),
                              tr("%1, without the top %2\nMean advantage %3")));
    insertion_->setData(curves(audit, &MethodAudit::insertion, tr("Top clicks kept"),
                               tr("%1, with only the top %2\nMean advantage %3")));
    tableCard_->setTitle(tr("The methods under %1").arg(runTitle(run)));
    tableCard_->setCaption(tr("The mean fall in advantage over %1, with 95% intervals. Leads are in comprehensiveness; "
                              "a bold one is clear of zero")
                               .arg(viz::counted(audit.impressions, "impression")));
    table_->setData(methodTable(audit));
    drawThemesAndWords(audit);
    drawChecks(audit);
}

void AuditReport::drawThemesAndWords(const Audit& audit) {
    const auto show = [&](Check& check, const Estimate& lead, const QString& meaning) {
        check.set(verdictText(audit, lead), viz::signedNumber(lead.mean, 2) + " (" + intervalText(lead) + ")", meaning,
                  numbersOf(lead, tr("Lead over random"), tr("Mean")));
    };
    themes_->setVisible(audit.themes.has_value());
    seeds_->setVisible(audit.themes && audit.themes->sameTheme);
    if (const auto& themes = audit.themes) {
        show(*themes_, themes->overRandom,
             tr("How much more it costs to leave out the leading theme than as many random clicks, in %1.")
                 .arg(viz::counted(themes->cases, "impression")));
    }
    if (const auto& themes = audit.themes; themes && themes->sameTheme) {
        seeds_->set(viz::percent(*themes->sameTheme), tr("%1 for a single click").arg(viz::percent(*themes->sameClick)),
                    tr("Of %1, those in which another seed of this run leads with the same theme.")
                        .arg(viz::counted(themes->cases, "impression")),
                    {{tr("Same theme"), {}, *themes->sameTheme}, {tr("Same click"), {}, *themes->sameClick}});
    }
    words_->setVisible(!audit.words.empty());
    if (!audit.words.empty()) {
        show(*words_, audit.words.front().overRandom,
             tr("How much more it costs to delete the headline’s two most orange words than two random ones."));
    }
}

void AuditReport::drawChecks(const Audit& audit) {
    agreement_->setVisible(audit.attentionAgreement.has_value());
    if (const auto& tau = audit.attentionAgreement) {
        agreement_->set("τ = " + viz::number(tau->mean, 2), intervalText(*tau),
                        tr("1 if attention orders the clicks as leaving them out does; 0 if the two are unrelated."),
                        numbersOf(*tau, tr("Kendall’s τ"), tr("Mean")));
    }
    untrained_->setVisible(audit.untrainedAgreement.has_value());
    if (const auto& rho = audit.untrainedAgreement) {
        untrained_->set("ρ = " + viz::number(rho->mean, 2), intervalText(*rho),
                        tr("Shapley values against an untrained copy’s. Near 0, they reflect what the run learned."),
                        numbersOf(*rho, tr("Spearman’s ρ"), tr("Mean")));
    }
    counterfactuals_->set(viz::percent(audit.counterfactualRate),
                          audit.counterfactualRate > 0
                              ? tr("%1 clicks on average").arg(viz::number(audit.counterfactualSize, 1))
                              : QString(),
                          tr("Of %1, those in which removing some clicks took first place away.")
                              .arg(viz::counted(audit.impressions, "impression")),
                          {{tr("Share found"), {}, audit.counterfactualRate},
                           {tr("Impressions"), {}, static_cast<double>(audit.impressions)},
                           {tr("Clicks on average"), {}, audit.counterfactualSize}});
    recovery_->setVisible(audit.recovery.has_value());
    if (const auto& found = audit.recovery) {
        const QString share = tr("Share with a cause in the top three");
        QString meaning =
            tr("Of %1, those with a true cause in Shapley’s top three.").arg(viz::counted(found->cases, "case"));
        std::vector<viz::Datum> numbers{{methodTitle(Method::Shapley), share, found->shapley},
                                        {tr("Chance"), share, found->chance},
                                        {tr("Cases"), {}, static_cast<double>(found->cases)}};
        if (found->attention) {
            meaning += tr(" For attention, %1.").arg(viz::percent(*found->attention));
            numbers.insert(numbers.begin() + 1, {methodTitle(Method::Attention), share, *found->attention});
        }
        recovery_->set(viz::percent(found->shapley), tr("%1 by chance").arg(viz::percent(found->chance)), meaning,
                       numbers);
    }
}

} // namespace newsglass::ui
