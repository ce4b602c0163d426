#include "ui/views/fum/side_cards.h"

#include "ui/views/fum/response_card.h"
#include "ui/views/shared/quantity.h"
#include "viz/canvas/text.h"
#include "viz/charts/waterfall.h"

#include <QBoxLayout>
#include <QCheckBox>

#include <algorithm>

namespace newsglass::ui {
namespace {

/// Fills a card's list, and puts the scale into its caption, as these cards have no room for a legend.
void setRows(viz::Card& card, viz::BarList& list, std::vector<viz::BarList::Row> rows, Quantity quantity,
             const QString& caption, double even = 0) {
    double most = 0;
    for (const viz::BarList::Row& row : rows) {
        most = std::max({most, std::abs(row.value), row.expected.value_or(0), 2 * even});
    }
    const viz::Scale scale{quantity == Quantity::Attention ? viz::Language::Attention : viz::Language::Effect,
                           viz::roundCeiling(most), even};
    card.setCaption(rows.empty() ? QString() : caption.arg(viz::shortNumber(scale.maximum)));
    list.setRows(std::move(rows), scale, quantityName(quantity));
}

viz::Waterfall::Data pathsOf(const FumPicture& picture) {
    if (picture.clicks.empty() || picture.advantage.references == 0) {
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
                    .detail = picture.advantage.rival
                                  ? QObject::tr("over the rival")
                                  : QObject::tr("over %1").arg(viz::counted(picture.advantage.references, "other"))},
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
      topCard_(new viz::Card),
      top_(new viz::BarList(tr("Top words"), viz::BarList::Style::Stacked)),
      fieldCard_(new viz::Card),
      byField_(new viz::BarList(tr("By field"), viz::BarList::Style::Inline)) {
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
    const bool contributes = drawing.choice().weights == FumDrawing::Weights::Contribution;
    const Quantity quantity = contributes ? Quantity::Contribution : Quantity::Attention;
    topCard_->setTitle(contributes ? tr("Words that do most") : tr("Words looked at most"));
    setRows(*topCard_, *top_, drawing.topWordRows(marks), quantity,
            contributes ? tr("Contribution, ±%1")
            : pooling   ? tr("Times even in its click, 0 to %1")
                        : tr("Attention, 0 to %1; the mark is even"),
            pooling ? 1 : drawing.scale().even);
    fieldCard_->setTitle(contributes ? tr("Contribution by field") : tr("%1 weight by field").arg(name));
    setRows(*fieldCard_, *byField_, drawing.fieldRows(), quantity,
            contributes ? tr("Of the words, ±%1") : tr("0 to %1; marks: shares of the words"));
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
