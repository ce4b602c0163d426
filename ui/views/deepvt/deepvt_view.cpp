#include "ui/views/deepvt/deepvt_view.h"

#include "ui/views/shared/phrases.h"
#include "ui/views/shared/view_controls.h"
#include "viz/card.h"
#include "viz/legend.h"
#include "viz/segmented_control.h"
#include "viz/text.h"

#include <QBoxLayout>

#include <algorithm>

namespace newsglass::ui {
namespace {

/// As many columns as can hold a headline in the narrowest window.
constexpr int closeUp = 12;

} // namespace

DeepVtView::DeepVtView(const ViewContext& context, QWidget* parent)
    : ModelView(context, parent),
      scaling_(new viz::SegmentedControl(tr("Grey scale"), {tr("All maps"), tr("Picked map")})),
      span_(new viz::SegmentedControl(tr("Clicks shown"), {tr("All"), tr("Around the pick")})),
      spanGroup_(labelled(tr("Clicks"), span_)),
      attentionLegend_(new viz::Legend(96)),
      activationLegend_(new viz::Legend(96)),
      timeline_(new viz::ColumnChart(tr("Attention over time"))),
      operatorCard_(new viz::Card(tr("How the views attend to each other"))),
      operatorLegend_(new viz::Legend(84)),
      candidateCard_(new viz::Card(tr("The candidate’s views"))),
      candidate_(new viz::BarList(tr("The candidate’s views"), viz::BarList::Style::Fitting)) {
    controls().addWidget(labelled(tr("Fit the greys to"), scaling_));
    controls().addWidget(spanGroup_);
    controls().addStretch();

    auto* maps = new QHBoxLayout;
    maps->setSpacing(0);
    const std::array names{tr("Additive operator"), tr("Bilinear operator"), tr("Product operator"), tr("Their mix")};
    const std::array stretches{178, 148, 148, 116}; // With their labels and shares, so that the cells match.
    for (std::size_t i = 0; i < operators_.size(); ++i) {
        operators_.at(i) = new viz::HeatMap(names.at(i));
        maps->addWidget(operators_.at(i), stretches.at(i));
    }
    operators_[0]->setEmptyText(tr("There is no click to look into."));
    operatorCard_->addLegend(operatorLegend_);
    operatorCard_->addCanvases(maps);
    operatorCard_->setMinimumHeight(160);
    candidateCard_->addCanvas(candidate_);
    candidateCard_->setMinimumWidth(186);

    auto* lower = new QHBoxLayout;
    lower->setSpacing(viz::metric::cardGap);
    lower->addWidget(operatorCard_, 78);
    lower->addWidget(candidateCard_, 22);
    auto* column = new QVBoxLayout(&content());
    column->setContentsMargins({});
    column->setSpacing(viz::metric::cardGap);
    column->addWidget(makeTimeCard(), 71);
    column->addLayout(lower, 29);

    connect(scaling_, &viz::SegmentedControl::chosen, this, &DeepVtView::drawSteps);
    connect(span_, &viz::SegmentedControl::chosen, this, &DeepVtView::drawSteps);
    connect(&selection(), &Selection::clickChanged, this, &DeepVtView::followClick);
    connect(&selection(), &Selection::hoveredChanged, this,
            [this] { timeline_->setLit(viz::fromUtf8(selection().hovered())); });
}

viz::Card* DeepVtView::makeTimeCard() {
    auto* card = new viz::Card(tr("Four views through time"));
    card->addLegend(attentionLegend_);
    card->addLegend(activationLegend_);
    card->body()->setSpacing(2);
    card->addCanvas(timeline_, 13);
    timeline_->setEmptyText(
        tr("This reader has no clicks, so there are no steps to follow. Pick another reader, or tick or add a click."));
    connect(timeline_, &viz::Canvas::picked, this,
            [this](int column) { pick({picked_.stage, picked_.view, window_.first + column}); });
    connect(timeline_, &viz::Canvas::hovered, this, &DeepVtView::hoverColumn);

    const std::array names{tr("After the encoder"), tr("Short-term"), tr("Long-term")};
    for (const deepvt::Stage stage : deepvt::stages) {
        auto* map = maps_.at(stage) = new viz::HeatMap(names.at(stage));
        map->setMinimumHeight(68);
        card->addCanvas(map, 11);
        connect(map, &viz::Canvas::picked, this, [this, map, stage](int spot) {
            pick({stage, map->cellOf(spot).y(), window_.first + map->cellOf(spot).x()});
        });
        connect(map, &viz::Canvas::hovered, this,
                [this, map](int spot) { hoverColumn(spot < 0 ? -1 : map->cellOf(spot).x()); });
    }
    return card;
}

QString DeepVtView::howToRead() const {
    return tr("<p>DeepVT keeps four views of each click apart: title, abstract, category and subcategory. Two "
              "convolutions then mix neighbouring views and earlier clicks into short-term and long-term interest.</p>"
              "<p><b>The bars</b> are the attention that pools the steps into the reader. It does not depend on the "
              "candidate. A step also carries the clicks before it.</p>"
              "<p><b>The grey maps</b> give the length of each view’s vector at each stage. Pick a cell: the outlines "
              "hold all that can reach it. Nothing right of the dashed line can.</p>"
              "<p><b>The small maps</b> show, for the picked step, how each view (a row) attends to the others under "
              "three operators. Each row of the mix is their sum, weighted by that row’s shares.</p>"
              "<p>Violet is attention: where the model looked, not what caused the result. Grey is activation.</p>");
}

void DeepVtView::refresh() {
    request([scored = shown().scored,
             candidate = shown().candidate](Recommender& deepVt, const Workspace&,
                                            const Progress&) { return deepVtPicture(deepVt, scored, candidate); },
            [this](DeepVtPicture picture) { draw(std::move(picture), shown()); });
}

void DeepVtView::draw(DeepVtPicture picture, const Shown& shown) {
    const auto id = [](const DeepVtPicture::Step& step) { return step.article->id; };
    const bool sameHistory = std::ranges::equal(picture.steps, picture_.steps, {}, id, id);
    picture_ = std::move(picture);
    marks_ = shown.marks;
    if (!sameHistory) {
        picked_.step = std::max(heaviest(deepvt::stepWeights(picture_)), 0);
        window_ = {};
    }
    const bool empty = picture_.steps.empty();
    setSentence(deepvt::sentence(picture_, shown), empty ? tr("The candidate is still read through its four views.")
                                                         : tr("Time runs left to right. Pick a cell to outline all "
                                                              "that can reach it: its own click and earlier ones."));

    const viz::Scale scale =
        attentionScale(std::vector<double>(picture_.candidateViews.begin(), picture_.candidateViews.end()));
    candidate_->setRows(deepvt::candidateRows(picture_), scale, tr("Attention"));
    candidateCard_->setCaption(tr("Attention, 0 to %1; sums to 1").arg(viz::shortNumber(scale.maximum)));
    spanGroup_->setVisible(std::ssize(picture_.steps) > closeUp);
    scaling_->setEnabled(!empty);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{attentionLegend_, activationLegend_, maps_[0], maps_[1], maps_[2],
                                         operatorLegend_, operators_[1], operators_[2], operators_[3]}) {
        widget->setHidden(empty);
    }
    followClick();
}

void DeepVtView::followClick() {
    const auto isPicked = [&](int step) { return picture_.steps[step].article->id == selection().click(); };
    // Of an article's several clicks, the one picked here stays; one picked elsewhere means the latest.
    for (int step = static_cast<int>(picture_.steps.size()) - 1; step >= 0 && !isPicked(picked_.step); --step) {
        if (isPicked(step)) {
            picked_.step = step;
        }
    }
    drawSteps();
}

void DeepVtView::pick(deepvt::Cell cell) {
    picked_ = cell;
    selection().selectClick(picture_.steps.at(cell.step).article->id);
    drawSteps();
}

void DeepVtView::hoverColumn(int column) {
    selection().hover(column < 0 ? "" : picture_.steps.at(window_.first + column).article->id);
}

void DeepVtView::moveWindow() {
    const auto steps = static_cast<int>(picture_.steps.size());
    const int count = span_->current() == 0 ? steps : std::min(steps, closeUp);
    // It holds still under the pointer until the pick reaches an end.
    const bool inside =
        count == window_.count && picked_.step > window_.first && picked_.step < window_.first + count - 1;
    if (!inside) {
        window_ = {std::clamp(picked_.step - count * 2 / 3, 0, steps - count), count};
    }
}

void DeepVtView::drawSteps() {
    if (picture_.steps.empty()) {
        timeline_->setData({});
        operators_[0]->setData({});
        operatorCard_->setCaption({});
        return;
    }
    moveWindow();
    viz::ColumnChart::Data timeline = deepvt::timeline(picture_, *marks_, window_);
    timeline.picked = picked_.step - window_.first;
    attentionLegend_->setScale(tr("Attention"), timeline.scale);
    timeline_->setData(std::move(timeline));

    const viz::Scale scale =
        deepvt::activationScale(picture_, scaling_->current() == 0 ? std::span<const deepvt::Stage>(deepvt::stages)
                                                                   : std::span(&picked_.stage, 1));
    activationLegend_->setScale(tr("Activation, length over %1 channels").arg(picture_.channels), scale);
    for (const deepvt::Stage stage : deepvt::stages) {
        maps_.at(stage)->setData(deepvt::stageMap(picture_, stage, scale, window_));
        maps_.at(stage)->setFocusBlock(deepvt::stageFocus(picture_, stage, picked_, window_));
    }

    const auto& step = picture_.steps[picked_.step];
    auto maps = deepvt::operatorMaps(step);
    operatorLegend_->setScale(tr("Attention"), maps[0].scale);
    operatorCard_->setCaption(tr("At %1; each row sums to 1").arg(quotedHeadline(*step.article)));
    for (std::size_t i = 0; i < maps.size(); ++i) {
        operators_.at(i)->setData(std::move(maps.at(i)));
    }
}

} // namespace newsglass::ui
