#include "ui/views/why/counterfactual_card.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"
#include "viz/text/tinted_text.h"

#include <QComboBox>

namespace newsglass::ui {
namespace {

QString targetText(Target target) {
    if (target.kind == Target::Kind::Top) {
        return CounterfactualCard::tr("Out of the top %1").arg(target.top);
    }
    return target.kind == Target::Kind::Rival ? CounterfactualCard::tr("Below the rival")
                                              : CounterfactualCard::tr("Off its rank");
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
    return search.target.kind == Target::Kind::Rival
               ? CounterfactualCard::tr("It is below the rival already. Select the rival in the ranking to see what "
                                        "would turn that round.")
               : CounterfactualCard::tr("It is last already.");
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
        overtaker->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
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
      target_(new QComboBox),
      apply_(button(tr("Apply"), Look::Primary)) {
    target_->setAccessibleName(tr("Target"));
    target_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    target_->setMaximumWidth(170);
    apply_->setAccessibleName(tr("Apply this what-if"));
    apply_->setToolTip(viz::plainTooltip(tr("Leave these clicks out, as a what-if")));
    addCanvas(clicks_);
    addRow()->addWidget(outcome_);
    body()->addStretch();
    QHBoxLayout* foot = addRow();
    foot->addWidget(target_, 1);
    foot->addStretch();
    foot->addWidget(apply_);

    connect(target_, &QComboBox::activated, this, [this](int index) { emit targetChosen(targets_.at(index)); });
    connect(apply_, &QPushButton::clicked, this, [this] { emit applied(std::vector(remove_)); });
    const auto keyOf = [this](int spot) { return clicks_->keyOf(spot).toStdString(); };
    connect(clicks_, &viz::Canvas::picked, this, [keyOf, &selection](int spot) { selection.selectClick(keyOf(spot)); });
    connect(clicks_, &viz::Canvas::hovered, this,
            [keyOf, &selection](int spot) { selection.hover(spot < 0 ? "" : keyOf(spot)); });
    connect(&selection, &Selection::hoveredChanged, this,
            [this, &selection] { clicks_->setLit(viz::fromUtf8(selection.hovered())); });
}

void CounterfactualCard::draw(const Explanation& explanation, const WhyRequest& asked, Target target) {
    offerTargets(asked, target);
    const auto& search = explanation.counterfactual;
    const bool answered = search && search->target == target;
    const Counterfactual* found = answered && search->found ? &*search->found : nullptr;

    std::vector<viz::TintedText::Row> lines;
    remove_.clear();
    numbers_.clear();
    if (found) {
        numbers_ = {{tr("As it is"), tr("Rank"), static_cast<double>(explanation.rank)},
                    {tr("As it is"), tr("Advantage"), explanation.leaveOneOut.advantage},
                    {tr("Without these clicks"), tr("Rank"), static_cast<double>(found->rankAfter)},
                    {tr("Without these clicks"), tr("Advantage"), found->advantageAfter}};
        for (const ArticleRef& article : found->remove) {
            numbers_.push_back({headline(*article), tr("Left out"), 1});
            remove_.push_back(article->id);
            lines.push_back({.parts = {{{.text = headline(*article)}}},
                             .mark = asked.shown.marks->mark(article->category),
                             .key = viz::fromUtf8(article->id)});
        }
        outcome_->ranks->setText(viz::ordinal(explanation.rank) + " → " + viz::ordinal(found->rankAfter));
        outcome_->setAdvantages(viz::signedNumber(explanation.leaveOneOut.advantage, 2) + " → " +
                                viz::signedNumber(found->advantageAfter, 2));
        outcome_->overtaker->setText(found->overtaker ? tr("Passed by %1").arg(viz::quoted(headline(*found->overtaker)))
                                                      : QString());
    }
    setCaption(found ? tr("Leave out %1; confirmed by a re-run").arg(viz::counted(std::ssize(remove_), "click"))
                     : tr("The fewest clicks found to leave out"));
    clicks_->setEmptyText(answered ? absenceText(*search, asked) : tr("Searching…"));
    clicks_->setData({std::move(lines)});
    // So that the outcome follows its clicks in a tall card.
    clicks_->setMaximumHeight(found ? clicks_->neededHeight(clicks_->width()) : QWIDGETSIZE_MAX);
    outcome_->setVisible(found != nullptr);
    apply_->setEnabled(found != nullptr);
}

ViewOption CounterfactualCard::targetOption() {
    QStringList keys;
    for (const auto& [kind, top] : targets_) {
        keys << (kind == Target::Kind::Top     ? "top-" + QString::number(top)
                 : kind == Target::Kind::Rival ? "rival"
                                               : "rank");
    }
    return optionOf("target", *target_, keys);
}

void CounterfactualCard::offerTargets(const WhyRequest& asked, Target current) {
    std::vector<Target> targets{{Target::Kind::Rank}};
    for (const int top : {3, 5, 10, 20}) {
        if (top < asked.shown.candidates) {
            targets.push_back({Target::Kind::Top, top});
        }
    }
    if (asked.rival) {
        targets.push_back({Target::Kind::Rival});
    }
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
