#include "ui/views/deepvt/time_card.h"

#include "ui/views/deepvt/timeline.h"
#include "ui/widgets/controls.h"
#include "viz/widgets/legend.h"

#include <algorithm>

namespace newsglass::ui::deepvt {
namespace {

/// The steps in a close-up: as many columns as can hold a headline in the narrowest window.
constexpr int closeUpSteps = 12;

} // namespace

TimeCard::TimeCard()
    : Card(tr("Four views through time")),
      closeUp_(button(tr("Close up"), Look::Chip)),
      fitted_(button(tr("Fit to picked map"), Look::Chip)),
      attentionLegend_(new viz::Legend(72)),
      mapLegend_(new viz::Legend(84)),
      timeline_(new Timeline) {
    closeUp_->setToolTip(tr("Show only the %1 clicks around the picked one").arg(closeUpSteps));
    fitted_->setToolTip(tr("Fit the colours to the map of the picked cell, capping the other two"));
    auto* chips = new QWidget;
    chips->setLayout(row(6));
    for (QPushButton* chip : {closeUp_, fitted_}) {
        chips->layout()->addWidget(chip);
        connect(chip, &QPushButton::toggled, this, &TimeCard::reframed);
    }
    addLegend(chips);
    addLegend(attentionLegend_);
    addLegend(mapLegend_);
    body()->setSpacing(1);
    addCanvas(timeline_, 13);
    timeline_->setMinimumHeight(68);
    timeline_->setEmptyText(
        tr("This reader has no clicks, so there are no steps to follow. Pick another reader, or tick or add a click."));
    connect(timeline_, &viz::Canvas::picked, this, [this](int column) { emit stepPicked(window_.first + column); });
    connect(timeline_, &viz::Canvas::hovered, this,
            [this](int column) { emit stepHovered(column < 0 ? -1 : window_.first + column); });
    connect(timeline_, &Timeline::dropped, this,
            [this](int from, int to) { emit stepDropped(window_.first + from, window_.first + to); });

    for (const Stage stage : stages) {
        auto* map = maps_.at(stage) = new viz::HeatMap(stageName(stage));
        map->setMinimumHeight(68);
        addCanvas(map, 11);
        connect(map, &viz::Canvas::picked, this, [this, map, stage](int spot) {
            emit cellPicked({stage, map->cellOf(spot).y(), window_.first + map->cellOf(spot).x()});
        });
        connect(map, &viz::Canvas::hovered, this,
                [this, map](int spot) { emit stepHovered(spot < 0 ? -1 : window_.first + map->cellOf(spot).x()); });
    }
}

void TimeCard::setLit(const QString& article) {
    timeline_->setLit(article);
}

void TimeCard::moveWindow(int steps, int picked) {
    const int count = closeUp_->isChecked() ? std::min(steps, closeUpSteps) : steps;
    // It holds still under the pointer until the pick reaches an end.
    const int end = window_.first + count;
    if (count != window_.count || end > steps || picked <= window_.first || picked >= end - 1) {
        window_ = {std::clamp(picked - count * 2 / 3, 0, steps - count), count};
    }
}

void TimeCard::display(const Maps& maps, const viz::CategoryMarks& marks, const Cell& picked) {
    const auto steps = static_cast<int>(maps.picture.steps.size());
    moveWindow(steps, picked.step);
    viz::ColumnChart::Data clicks = timeline(maps, marks, window_);
    clicks.picked = picked.step - window_.first;
    attentionLegend_->setScale(tr("Attention"), clicks.scale);
    timeline_->setData(std::move(clicks));

    const viz::Scale scale =
        mapScale(maps, fitted_->isChecked() ? std::span(&picked.stage, 1) : std::span<const Stage>(stages));
    mapLegend_->setScale(
        maps.quantity == Quantity::Contribution ? quantityName(maps.quantity) : tr("Activation, vector length"), scale);
    for (const Stage stage : stages) {
        maps_.at(stage)->setData(stageMap(maps, stage, scale, window_));
        maps_.at(stage)->setFocusBlock(steps > 0 ? stageFocus(maps, stage, picked, window_) : viz::HeatMap::Focus());
    }
    // Last, as hiding one moves the pointer into another, which must not report a step of the former picture.
    attentionLegend_->setVisible(steps > 0 && maps.quantity == Quantity::Attention);
    closeUp_->setVisible(steps > closeUpSteps);
    for (QWidget* widget : std::initializer_list<QWidget*>{fitted_, mapLegend_, maps_[0], maps_[1], maps_[2]}) {
        widget->setVisible(steps > 0);
    }
}

} // namespace newsglass::ui::deepvt
