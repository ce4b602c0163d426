#include "ui/views/fum/side_cards.h"

#include "ui/views/fum/response_card.h"
#include "viz/canvas/text.h"
#include "viz/charts/waterfall.h"

#include <QBoxLayout>
#include <QCheckBox>

#include <algorithm>

namespace newsglass::ui {
namespace {

/// Fills a card's list, and puts the scale into its caption, as these cards have no room for a legend.
void setRows(viz::Card& card, viz::BarList& list, std::vector<viz::BarList::Row> rows, const QString& caption,
             double least = 0) {
    const double most = rows.empty() ? 1 : std::ranges::max(rows, {}, &viz::BarList::Row::value).value;
    const viz::Scale scale = viz::Scale::fitting(viz::Language::Attention, std::max(most, least));
    card.setCaption(rows.empty() ? QString() : caption.arg(viz::shortNumber(scale.maximum)));
    list.setRows(std::move(rows), scale, QObject::tr("Attention"));
}

viz::Waterfall::Data pathsOf(const FumPicture& picture) {
    if (picture.clicks.empty() || picture.references == 0) {
        return {};
    }
    const double fine = picture.fineAdvantage;
    const double coarse = picture.coarseAdvantage;
    // Shares mean nothing when the two paths pull opposite ways.
    const auto detail = [&](double part, bool muted) {
        return muted ? QObject::tr("muted") : fine * coarse > 0 ? viz::percent(part / (fine + coarse)) : QString();
    };
    return {.steps = {{.label = QObject::tr("Fine path"), .value = fine, .detail = detail(fine, picture.fineMuted)},
                      {.label = QObject::tr("Coarse path"),
                       .value = coarse,
                       .detail = detail(coarse, picture.coarseMuted)}},
            .end = {.kind = viz::Waterfall::Row::Kind::Level,
                    .label = QObject::tr("Advantage"),
                    .value = fine + coarse,
                    .detail = QObject::tr("over %1").arg(viz::counted(picture.references, "other"))},
            .axisTitle = QObject::tr("Effect"),
            .stacked = true};
}

} // namespace

SideCards::SideCards()
    : pathCard_(new viz::Card(tr("Fine and coarse shares"), {}, this)),
      fine_(new QCheckBox(tr("Fine path"))),
      coarse_(new QCheckBox(tr("Coarse path"))),
      paths_(new viz::Waterfall(tr("Fine and coarse shares"))),
      response_(new ResponseCard),
      topCard_(new viz::Card(tr("Words looked at most"))),
      top_(new viz::BarList(tr("Words looked at most"), viz::BarList::Style::Stacked)),
      fieldCard_(new viz::Card),
      byField_(new viz::BarList(tr("Weight by field"), viz::BarList::Style::Inline)) {
    pathCard_->addCanvas(paths_);
    QHBoxLayout* ticks = pathCard_->addRow();
    for (const auto& [tick, path] : {std::pair(fine_, fum::Path::Fine), std::pair(coarse_, fum::Path::Coarse)}) {
        tick->setToolTip(tr("Untick to mute this path and rank again"));
        tick->setFocusPolicy(Qt::TabFocus);
        ticks->addWidget(tick);
        connect(tick, &QCheckBox::clicked, this, [this, path] { emit muteToggled(path); });
    }
    ticks->addStretch();
    topCard_->addCanvas(top_);
    fieldCard_->addCanvas(byField_);
    for (QWidget* card : std::array<QWidget*, 3>{response_, topCard_, fieldCard_}) {
        card->setParent(this);
    }
    paths_->setEmptyText(tr("It takes a click and another candidate to have an advantage."));
    top_->setEmptyText(tr("No words."));
    byField_->setEmptyText(tr("No words."));
    share();
}

void SideCards::showPaths(const FumPicture& picture) {
    paths_->setData(pathsOf(picture));
    fine_->setChecked(!picture.fineMuted);
    coarse_->setChecked(!picture.coarseMuted);
}

void SideCards::showWeights(const FumDrawing& drawing, const QString& name, const viz::CategoryMarks& marks) {
    const bool pooling = drawing.choice().weights == FumDrawing::Weights::Pooling;
    setRows(*topCard_, *top_, drawing.topWordRows(marks),
            pooling ? tr("Word × click weight, 0 to %1") : tr("Attention, 0 to %1"),
            pooling ? 0 : drawing.scale().maximum);
    fieldCard_->setTitle(tr("%1 weight by field").arg(name));
    setRows(*fieldCard_, *byField_, drawing.fieldRows(), tr("Attention, 0 to %1; sums to 1"));
    byField_->setPicked(drawing.choice().field ? fieldTitle(*drawing.choice().field) : QString());
}

void SideCards::setResponding(bool responding) {
    responding_ = responding;
    share();
}

void SideCards::resizeEvent(QResizeEvent* /*event*/) {
    share();
}

void SideCards::share() {
    constexpr int gap = viz::metric::cardGap;
    const int paths = std::clamp(height() / 4, 166, 196);
    const int fields = responding_ && height() < 640 ? 0 : std::clamp(height() / 5, 141, 182);
    const int rest = height() - paths - gap - (fields > 0 ? fields + gap : 0);
    const int response = !responding_ ? 0 : rest < 680 ? rest : rest * 3 / 5;
    const std::array<std::pair<QWidget*, int>, 4> cards{{{pathCard_, paths},
                                                         {response_, response},
                                                         {topCard_, rest - (responding_ ? response + gap : 0)},
                                                         {fieldCard_, fields}}};
    for (int top = 0; const auto& [card, tall] : cards) {
        if (tall > 0) {
            card->setGeometry(0, top, width(), tall);
            top += tall + gap;
        }
        card->setVisible(tall > 0);
    }
}

} // namespace newsglass::ui
