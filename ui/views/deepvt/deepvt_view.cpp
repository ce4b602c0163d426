#include "ui/views/deepvt/deepvt_view.h"

#include "core/models/deepvt/deepvt.h"
#include "ui/state/edit_wording.h"
#include "ui/views/deepvt/deepvt_sentences.h"
#include "ui/views/deepvt/mute_boxes.h"
#include "ui/views/deepvt/operator_card.h"
#include "ui/views/deepvt/time_card.h"
#include "ui/views/shared/phrases.h"
#include "ui/views/shared/picking.h"
#include "ui/views/shared/view_controls.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "viz/canvas/text.h"

#include <QCheckBox>
#include <QShortcut>
#include <QToolButton>

#include <algorithm>

namespace newsglass::ui {
namespace {

/// Moves a click among the `steps` that the model reads, which are the newest of those that are not left out.
void moveStep(WhatIf& edits, const Case& logged, std::size_t steps, int from, int to) {
    const std::vector<Click> clicks = edits.clicks(logged);
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < clicks.size(); ++place) {
        if (!edits.leftOut.contains(clicks[place].article->id)) {
            places.push_back(place);
        }
    }
    if (places.size() >= steps) {
        const auto read = std::span(places).last(steps);
        edits.moveClick(logged, read[from], read[to]);
    }
}

} // namespace

DeepVtView::DeepVtView(const ViewContext& context, QWidget* parent)
    : ModelView(context, parent),
      views_(new deepvt::MuteBoxes(tr("view"), DeepVtPicture::views, newsglass::deepvt::muteView, this)),
      operators_(
          new deepvt::MuteBoxes(tr("operator"), DeepVtPicture::operators, newsglass::deepvt::muteOperator, this)),
      quantity_(new QuantitySwitch),
      earlier_(moveButton(-1)),
      later_(moveButton(1)),
      timeCard_(new deepvt::TimeCard),
      operatorCard_(new deepvt::OperatorCard(*operators_)),
      candidateCard_(new viz::Card(tr("The candidate’s views"))),
      candidate_(new viz::BarList(tr("The candidate’s views"), viz::BarList::Style::Fitting)) {
    layOut();
    for (const deepvt::MuteBoxes* mutes : {views_, operators_}) {
        connect(mutes, &deepvt::MuteBoxes::toggled, this, &DeepVtView::toggle);
    }
    connect(quantity_, &QuantitySwitch::chosen, this, &DeepVtView::drawSteps);

    using deepvt::TimeCard;
    connect(timeCard_, &TimeCard::reframed, this, &DeepVtView::drawSteps);
    connect(timeCard_, &TimeCard::cellPicked, this, &DeepVtView::pick);
    connect(timeCard_, &TimeCard::stepPicked, this, [this](int step) { pick({picked_.stage, picked_.view, step}); });
    connect(timeCard_, &TimeCard::stepHovered, this,
            [this](int step) { selection().hover(step < 0 ? "" : picture_.steps.at(step).article->id); });
    connect(timeCard_, &TimeCard::stepDropped, this, [this](int from, int to) {
        pick({picked_.stage, picked_.view, from});
        movePicked(to);
    });

    connect(&selection(), &Selection::clickChanged, this, &DeepVtView::followClick);
    connect(&selection(), &Selection::hoveredChanged, this,
            [this] { timeCard_->setLit(viz::fromUtf8(selection().hovered())); });
}

QToolButton* DeepVtView::moveButton(int steps) {
    const QKeySequence keys(Qt::CTRL | (steps < 0 ? Qt::Key_Left : Qt::Key_Right));
    auto* made = new QToolButton;
    made->setIcon(icon(steps < 0 ? "back" : "forward"));
    made->setFocusPolicy(Qt::TabFocus);
    made->setAccessibleName(steps < 0 ? tr("Move the picked click earlier") : tr("Move the picked click later"));
    made->setToolTip(tr("%1 (%2), or drag it").arg(made->accessibleName(), keys.toString(QKeySequence::NativeText)));
    const auto move = [this, steps] { movePicked(movedTo_.value_or(picked_.step) + steps); };
    connect(made, &QToolButton::clicked, this, move);
    connect(new QShortcut(keys, &content()), &QShortcut::activated, this, move);
    return made;
}

void DeepVtView::layOut() {
    const auto group = [](const QString& name, const auto& widgets) {
        QWidget* made = labelled(name, widgets.front());
        for (QWidget* widget : std::span(widgets).subspan(1)) {
            made->layout()->addWidget(widget);
        }
        return made;
    };
    controls().addWidget(quantity_);
    controls().addWidget(group(tr("Views"), views_->boxes()));
    controls().addStretch();
    QWidget* reorder = group(tr("Reorder"), std::array{earlier_, later_});
    reorder->layout()->setContentsMargins({});
    controls().addWidget(reorder);

    candidateCard_->body()->setSpacing(3);
    candidateCard_->addCanvas(candidate_);
    candidateCard_->setMinimumWidth(186);
    auto* lower = row(viz::metric::cardGap);
    lower->addWidget(operatorCard_, 78);
    lower->addWidget(candidateCard_, 22);
    auto* whole = column(viz::metric::cardGap);
    whole->addWidget(timeCard_, 71);
    whole->addLayout(lower, 29);
    content().setLayout(whole);
}

QString DeepVtView::howToRead() const {
    return tr("<p>DeepVT keeps four views of each click apart: title, abstract, category and subcategory. Two "
              "convolutions then mix neighbouring views and earlier clicks into short-term and long-term interest.</p>"
              "<p><b>The bars</b> are each click’s contribution, or the attention that pools the steps into the "
              "reader. "
              "Drag a click, or press Ctrl+Left or Ctrl+Right, to try another order.</p>"
              "<p><b>The three maps</b> give what each view contributes at that stage, or beside attention the length "
              "of its "
              "vector, in grey. Pick a cell: the outlines hold all that "
              "can reach it. Nothing right of the dashed line can.</p>"
              "<p><b>The small maps</b> show, for the picked step, how each view (a row) attends to the others under "
              "three operators. Each row of the mix is their sum, weighted by that row’s shares.</p>"
              "<p><b>Untick</b> a view or an operator to mute it and run the model again. Its cells are struck "
              "out.</p>") +
           quantityNote();
}

std::vector<ViewOption> DeepVtView::options() {
    return {optionOf("maps", *quantity_, {"effect", "activation"}), timeCard_->closeUpOption(), timeCard_->fitOption()};
}

void DeepVtView::refresh() {
    request([](const Shown& asked,
               JobContext& job) { return deepVtPicture(job.client.trained(asked.run), asked.question()); },
            [this](DeepVtPicture picture) { draw(std::move(picture), shown()); });
}

void DeepVtView::draw(DeepVtPicture picture, const Shown& shown) {
    const auto id = [](const DeepVtPicture::Step& step) { return step.article->id; };
    if (movedTo_ && picture.steps.size() == picture_.steps.size()) {
        picked_.step = *movedTo_;
    } else if (!std::ranges::equal(picture.steps, picture_.steps, {}, id, id)) {
        picked_.step =
            std::max(Strongest(deepvt::stepValues(picture, quantity_->quantity()), picture.advantage.value).place, 0);
    }
    movedTo_.reset();
    picture_ = std::move(picture);
    drawn_ = shown;
    views_->follow(shown.scored.conditions);
    operators_->follow(shown.scored.conditions);

    followClick();
}

void DeepVtView::followClick() {
    picked_.step = followedClick(selection(), picked_.step, static_cast<int>(picture_.steps.size()),
                                 [this](int step) { return picture_.steps[step].article->id; });
    drawSteps();
}

void DeepVtView::pick(deepvt::Cell cell) {
    picked_ = cell;
    movedTo_.reset();
    selection().selectClick(picture_.steps.at(cell.step).article->id);
    drawSteps();
}

void DeepVtView::movePicked(int to) {
    const std::size_t steps = picture_.steps.size();
    // Steps count in the picture on show. Only this view's own moves can be followed until the next one comes.
    if (to < 0 || to >= static_cast<int>(steps) || (isLoading() && !movedTo_)) {
        return;
    }
    const int from = std::exchange(movedTo_, to).value_or(picked_.step);
    const ArticleRef moved = picture_.steps[picked_.step].article;
    selection().selectClick(moved->id);
    edit(tr("Move %1").arg(mention(*moved)),
         [&](WhatIf& edits, const Case& logged) { moveStep(edits, logged, steps, from, to); });
}

void DeepVtView::drawSteps() {
    if (!drawn_.marks) {
        return;
    }
    const bool empty = picture_.steps.empty();
    const Quantity quantity = quantity_->quantity();
    const deepvt::Maps maps{picture_, views_->muted(), quantity};
    setSentence(deepvt::sentence(picture_, quantity), deepvt::subLine(picture_, quantity));

    const bool attention = quantity == Quantity::Attention;
    const auto& ofCandidate = attention ? picture_.candidateViews : picture_.candidateContributions;
    const viz::Scale scale = scaleOf(quantity, std::vector<double>(ofCandidate.begin(), ofCandidate.end()));
    candidate_->setRows(deepvt::candidateRows(picture_, quantity, views_->muted()), scale, quantityName(quantity));
    candidateCard_->setCaption(attention ? tr("Attention, 0 to %1; sums to 1").arg(viz::shortNumber(scale.maximum))
                                         : tr("What each adds to its score"));
    timeCard_->display(maps, *drawn_.marks, picked_);
    operatorCard_->display(empty ? nullptr : &picture_.steps[picked_.step], quantity);
    earlier_->setEnabled(picked_.step > 0);
    later_->setEnabled(picked_.step + 1 < std::ssize(picture_.steps));
}

} // namespace newsglass::ui
