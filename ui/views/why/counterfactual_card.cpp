#include "ui/views/why/counterfactual_card.h"

#include "core/explain/answer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"
#include "viz/text/tinted_text.h"

#include <QComboBox>

namespace newsglass::ui {
namespace {

QString targetText(Target target) {
    switch (target.kind) {
    case Target::Kind::Top:
        return CounterfactualCard::tr("Out of the top %1").arg(target.top);
    case Target::Kind::Into:
        return CounterfactualCard::tr("Into the top %1").arg(target.top);
    case Target::Kind::Rival:
        return CounterfactualCard::tr("Below the rival");
    case Target::Kind::AboveRival:
        return CounterfactualCard::tr("Above the rival");
    case Target::Kind::Rank:
        break;
    }
    return CounterfactualCard::tr("Off its rank");
}

QString absenceText(const CounterfactualSearch& search, const WhyRequest& asked) {
    if (search.outOfBudget) {
        return CounterfactualCard::tr("None was found in the time that this model is given.");
    }
    if (!search.alreadyMet) {
        return asked.shown.scored.history.empty()
                   ? CounterfactualCard::tr("This reader has no click to leave out.")
                   : CounterfactualCard::tr("None found: it stayed there in every case that was tried.");
    }
    if (search.target.kind == Target::Kind::Top) {
        return CounterfactualCard::tr("It is outside the top %1 already.").arg(search.target.top);
    }
    return search.target.kind == Target::Kind::Rank ? CounterfactualCard::tr("It is last already.")
                                                    : CounterfactualCard::tr("It is there already.");
}

} // namespace

/// The ranks before and after, on a quiet fill.
class CounterfactualCard::Summary : public QWidget {
public:
    Summary()
        : ranks(new viz::Label(viz::Type::CardTitle)),
          advantage(new viz::Label(viz::Type::Caption, &viz::Theme::secondary)),
          overtaker(new viz::Label(viz::Type::Caption, &viz::Theme::secondary)) {
        ranks->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        auto* upper = row(8);
        upper->addWidget(ranks);
        upper->addStretch();
        upper->addWidget(advantage);
        auto* layout = column(1, {10, 6, 10, 6});
        layout->addLayout(upper);
        layout->addWidget(overtaker);
        setLayout(layout);
    }

    void setAdvantages(const QString& change) {
        change_ = change;
        const QString named = CounterfactualCard::tr("advantage %1").arg(change);
        const bool fits =
            viz::textWidth(named, viz::font(viz::Type::Caption)) + ranks->sizeHint().width() + 30 < width();
        advantage->setText(fits ? named : change);
        advantage->setToolTip(named);
    }

    viz::Label* ranks;
    viz::Label* advantage;
    viz::Label* overtaker;

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { setAdvantages(change_); }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        viz::paintRounded(painter, rect(), viz::metric::controlRadius, viz::theme().canvas);
    }

private:
    QString change_;
};

CounterfactualCard::CounterfactualCard(Selection& selection)
    : Card(tr("What would change it")),
      clicks_(new viz::TintedText(tr("Clicks to leave out"), viz::TintedText::Style::Lines)),
      outcome_(new Summary),
      byClicks_(button(tr("By clicks"), Look::Small)),
      target_(new QComboBox),
      apply_(button(tr("Apply"), Look::Primary)) {
    target_->setAccessibleName(tr("Target"));
    target_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    target_->setMaximumWidth(170);
    apply_->setAccessibleName(tr("Apply this what-if"));
    apply_->setToolTip(viz::plainTooltip(tr("Leave these clicks out, as a what-if")));
    byClicks_->setCheckable(true);
    byClicks_->setAccessibleName(tr("Leave out single clicks"));
    byClicks_->setToolTip(viz::plainTooltip(tr("The fewest single clicks found, in place of whole themes")));
    addLegend(byClicks_);
    addCanvas(clicks_);
    addRow()->addWidget(outcome_);
    body()->addStretch();
    QHBoxLayout* foot = addRow();
    foot->addWidget(target_, 1);
    foot->addStretch();
    foot->addWidget(apply_);

    connect(target_, &QComboBox::activated, this, [this](int index) { emit targetChosen(targets_.at(index)); });
    connect(byClicks_, &QPushButton::toggled, this, &CounterfactualCard::unitChosen);
    connect(apply_, &QPushButton::clicked, this, [this] { emit applied(std::vector(remove_)); });
    const auto keyOf = [this](int spot) { return clicks_->keyOf(spot).toStdString(); };
    connect(clicks_, &viz::Canvas::picked, this, [keyOf, &selection](int spot) {
        if (!keyOf(spot).empty()) {
            selection.selectClick(keyOf(spot));
        }
    });
    connect(clicks_, &viz::Canvas::hovered, this,
            [keyOf, &selection](int spot) { selection.hover(spot < 0 ? "" : keyOf(spot)); });
    connect(&selection, &Selection::hoveredChanged, this,
            [this, &selection] { clicks_->setLit(viz::fromUtf8(selection.hovered())); });
}

void CounterfactualCard::draw(const Explanation& explanation, const WhyRequest& asked, Target target) {
    offerTargets(asked, target);
    const auto& search = explanation.counterfactual;
    const bool answered = search && search->target == target;
    const bool byThemes = answered && search->byThemes && !(byClicks_->isChecked() && search->found);
    const Counterfactual* found = byThemes ? &*search->byThemes : answered && search->found ? &*search->found : nullptr;
    byClicks_->setHidden(!answered || !search->byThemes || !search->found);

    std::vector<viz::TintedText::Row> lines;
    remove_.clear();
    numbers_.clear();
    if (found) {
        numbers_ = {{tr("As it is"), tr("Rank"), static_cast<double>(explanation.rank)},
                    {tr("As it is"), tr("Advantage"), explanation.themes.advantage},
                    {tr("Without these clicks"), tr("Rank"), static_cast<double>(found->rankAfter)},
                    {tr("Without these clicks"), tr("Advantage"), found->advantageAfter}};
        for (const Theme& theme : found->themes) {
            lines.push_back({.parts = {{{.text = viz::fromUtf8(theme.name(*valueNames()))}}},
                             .mark = asked.shown.marks->mark(theme.categories.front())});
        }
        for (const ArticleRef& article : found->remove) {
            numbers_.push_back({headline(*article), tr("Left out"), 1});
            remove_.push_back(article->id);
            if (!byThemes) {
                lines.push_back({.parts = {{{.text = headline(*article)}}},
                                 .mark = asked.shown.marks->mark(article->category),
                                 .key = viz::fromUtf8(article->id)});
            }
        }
        outcome_->ranks->setText(viz::ordinal(explanation.rank) + " → " + viz::ordinal(found->rankAfter));
        outcome_->setAdvantages(viz::signedNumber(explanation.themes.advantage, 2) + " → " +
                                viz::signedNumber(found->advantageAfter, 2));
        const QString passing = target.rises() ? tr("It passes %1") : tr("Passed by %1");
        outcome_->overtaker->setText(found->throughRivals > 0 ? viz::fromUtf8(throughRivalsText(*found, target))
                                     : found->overtaker       ? passing.arg(viz::quoted(headline(*found->overtaker)))
                                                              : QString());
        outcome_->overtaker->setMaximumLines(found->throughRivals > 0 ? 2 : 1);
    }
    const QString clicks = viz::counted(std::ssize(remove_), "click");
    setCaption(byThemes ? tr("Leave out %1").arg(viz::counted(std::ssize(found->themes), "theme"))
               : found  ? tr("Leave out %1").arg(clicks)
                        : tr("The least found to leave out"));
    clicks_->setEmptyText(answered ? absenceText(*search, asked) : tr("Searching…"));
    clicks_->setData({std::move(lines)});
    // So that the outcome follows its clicks in a tall card.
    clicks_->setMaximumHeight(found ? clicks_->neededHeight(clicks_->width()) : QWIDGETSIZE_MAX);
    outcome_->setVisible(found != nullptr);
    apply_->setEnabled(found != nullptr);
}

ViewOption CounterfactualCard::targetOption() {
    QStringList keys;
    for (const Target target : targets_) {
        keys << viz::fromUtf8(target.text()).replace(':', '-');
    }
    return optionOf("target", *target_, keys);
}

ViewOption CounterfactualCard::unitOption() {
    return optionOf("single-clicks", *byClicks_);
}

void CounterfactualCard::offerTargets(const WhyRequest& asked, Target current) {
    std::vector<Target> targets = asked.targets();
    // Refilling would close the list under the user's hand at each stage.
    if (targets != targets_) {
        targets_ = std::move(targets);
        target_->clear();
        for (const Target target : targets_) {
            target_->addItem(targetText(target));
        }
    }
    target_->setCurrentText(targetText(current));
}

} // namespace newsglass::ui
