#include "ui/views/gazrec/gazrec_view.h"

#include "ui/views/gazrec/cases_panel.h"
#include "ui/views/gazrec/contribution_panel.h"
#include "ui/views/gazrec/gazrec_edits.h"
#include "ui/views/gazrec/gazrec_study.h"
#include "ui/views/gazrec/gazrec_wording.h"
#include "ui/views/gazrec/interest_ticks.h"
#include "ui/views/gazrec/map_panel.h"
#include "ui/views/shared/phrases.h"
#include "ui/views/shared/view_controls.h"
#include "ui/widgets/controls.h"
#include "viz/canvas/text.h"
#include "viz/widgets/card.h"
#include "viz/widgets/segmented_control.h"

#include <QCheckBox>
#include <QLineEdit>

namespace newsglass::ui {
namespace {

/// The tab's height from which the route has a card of its own.
constexpr int roomyHeight = 820;

bool sameSubject(const Shown& one, const Shown& other) {
    return one.run.id == other.run.id && one.candidate == other.candidate && one.rival == other.rival &&
           one.whatIf == other.whatIf && one.scored.history == other.scored.history &&
           one.scored.candidates == other.scored.candidates;
}

} // namespace

GazrecView::GazrecView(const ViewContext& context, QWidget* parent)
    : ModelView(context, parent),
      study_(new GazrecStudy(context.interaction, this)),
      sides_(new viz::SegmentedControl(tr("Picture"), {tr("Contribution"), tr("Readers"), tr("Articles")})),
      projections_(new viz::SegmentedControl(tr("Projection"), {tr("PCA"), tr("t-SNE")})),
      asCold_(new QCheckBox),
      headline_(new QLineEdit),
      lasso_(button(tr("Lasso a group"))),
      contributions_(new ContributionPanel(context.selection)),
      map_(new MapPanel(context.selection, *study_)),
      interestCard_(new viz::Card(tr("Tick interests as a newcomer"))),
      reset_(button(tr("Reset"), Look::Small)),
      interests_(new InterestTicks),
      cases_(new CasesPanel(*study_)) {
    layOut();
    connectEdits();
    for (viz::SegmentedControl* control : {sides_, projections_}) {
        connect(control, &viz::SegmentedControl::chosen, this, &GazrecView::showPage);
    }
    connect(contributions_, &ContributionPanel::changed, this, &GazrecView::describe);
    showPage();
    connect(lasso_, &QPushButton::toggled, map_, &MapPanel::setLassoing);
    connect(this, &ModelView::stateChanged, this, &GazrecView::catchUp);
    connect(study_, &GazrecStudy::outdated, this, [this] {
        outdated_ = true;
        catchUp();
    });
}

void GazrecView::layOut() {
    asCold_->setFont(viz::font(viz::Type::Control));
    asCold_->setFocusPolicy(Qt::TabFocus);
    headline_->setAccessibleName(tr("New headline"));
    headline_->setPlaceholderText(tr("Type a new headline…"));
    headline_->setToolTip(viz::plainTooltip(tr("Enter adds it to the ranking and places it on the map")));
    headline_->setMinimumWidth(90);
    headline_->setMaximumWidth(520);
    leaveUndoToWindow(*headline_);
    lasso_->setCheckable(true);
    controls().addWidget(sides_);
    controls().addWidget(projections_);
    controls().addSpacing(8);
    controls().addWidget(asCold_);
    controls().addSpacing(4);
    controls().addWidget(headline_, 100);
    controls().addStretch(1);
    controls().addWidget(lasso_);

    reset_->setAccessibleName(tr("Reset the reader"));
    reset_->setToolTip(viz::plainTooltip(tr("Go back to the logged reader")));
    interestCard_->addLegend(reset_);
    interestCard_->addCanvas(interests_);

    auto* aside = new QWidget;
    auto* right = column(viz::metric::cardGap);
    right->addWidget(interestCard_, 36);
    right->addWidget(cases_, 64);
    aside->setLayout(right);
    aside->setMinimumWidth(296);
    aside->setMaximumWidth(480);
    auto* layout = row(viz::metric::cardGap);
    layout->addWidget(contributions_, 68);
    layout->addWidget(map_, 68);
    layout->addWidget(aside, 32);
    content().setLayout(layout);
}

void GazrecView::connectEdits() {
    connect(asCold_, &QCheckBox::clicked, this, [this] {
        const Applied applied = gazrec::asCold(side(), drawn_);
        toggle(applied.intervention, viz::fromUtf8(applied.label));
    });
    connect(headline_, &QLineEdit::returnPressed, this, [this] {
        if (const QString text = headline_->text().simplified(); !text.isEmpty()) {
            headline_->setText({}); // Unlike `clear`, this leaves the field nothing to undo.
            followSide(MapSide::Articles);
            edit(tr("Write %1").arg(viz::quoted(viz::shortened(text, 48))),
                 [&](WhatIf& edits, const Case& /*logged*/) { gazrec::writeHeadline(edits, text); });
        }
    });
    connect(interests_, &viz::Canvas::picked, this, [this](int spot) {
        const InterestTicks::Tile tile = interests_->tiles().at(spot);
        followSide(MapSide::Readers);
        edit((tile.ticked ? tr("Untick the interest %1") : tr("Tick the interest %1"))
                 .arg(viz::quoted(categoryText(tile.category))),
             [&](WhatIf& edits, const Case& /*logged*/) { gazrec::toggleInterest(edits, tile.category); });
    });
    connect(reset_, &QPushButton::clicked, this, [this] {
        edit(tr("Go back to the logged reader"),
             [](WhatIf& edits, const Case& /*logged*/) { edits.resetReader(false); });
    });
}

QString GazrecView::howToRead() const {
    return gazrec::readingNote() + quantityNote();
}

bool GazrecView::showsMap() const {
    return sides_->current() > 0;
}

MapSide GazrecView::side() const {
    return static_cast<MapSide>(std::max(sides_->current() - 1, 0));
}

Projection GazrecView::projection() const {
    return static_cast<Projection>(projections_->current());
}

void GazrecView::followSide(MapSide side) {
    if (showsMap()) {
        sides_->choose(static_cast<int>(side) + 1);
    }
}

void GazrecView::showPage() {
    // The two pictures are never on show together, which would widen a small window.
    contributions_->hide();
    for (QWidget* widget : std::array<QWidget*, 3>{map_, projections_, lasso_}) {
        widget->setVisible(showsMap());
    }
    contributions_->setHidden(showsMap());
    map_->choose(side(), projection());
    study_->wantTsne(showsMap() && projection() == Projection::Tsne ? std::optional(side()) : std::nullopt);
    describe();
}

void GazrecView::describe() {
    if (drawn_.marks) {
        setSentence(showsMap() ? gazrec::sentence(picture_, drawn_) : contributions_->sentence(),
                    showsMap() ? gazrec::subLine(picture_)
                               : contributions_->sumLine() + ' ' + gazrec::subLine(picture_));
        drawColdSwitch();
    }
}

std::vector<ViewOption> GazrecView::options() {
    return {optionOf("map", *sides_, {"none", "readers", "articles"}),
            contributions_->option(),
            optionOf("projection", *projections_, {"pca", "t-sne"}),
            map_->vectorsOption(),
            cases_->casesOption(),
            cases_->metricOption()};
}

void GazrecView::refresh() {
    outdated_ = false;
    request(
        [known = study_->findings()](const Shown& asked, JobContext& job) {
            TrainedRecommender& gazrec = job.client.trained(asked.run);
            const GazrecFindings findings = recallFindings(gazrec, job.client.workspace(), known);
            return std::pair(findings, gazrecPicture(gazrec, findings.maps, asked.question()));
        },
        [this](std::pair<GazrecFindings, GazrecPicture> made) { receive(made.first, std::move(made.second)); });
}

void GazrecView::receive(GazrecFindings findings, GazrecPicture picture) {
    study_->adopt(shown().run, std::move(findings));
    // Each epoch of training brings new weights. Until their map is made, the former picture of the same thing stays.
    if (picture.maps || !picture_.maps || !sameSubject(drawn_, shown()) ||
        study_->status(GazrecStudy::Part::Maps).stopped) {
        draw(std::move(picture), shown());
    }
}

/// Redraws what the study has outdated. The study waits while a picture is on its way, so that it delays no click.
void GazrecView::catchUp() {
    if (isDrawn() && outdated_ && !away_) {
        refresh();
    } else {
        study_->setPaused(!isDrawn() || away_);
    }
}

void GazrecView::showEvent(QShowEvent* /*event*/) {
    away_ = false;
    catchUp();
}

void GazrecView::hideEvent(QHideEvent* event) {
    away_ = !event->spontaneous();
    catchUp();
}

void GazrecView::resizeEvent(QResizeEvent* /*event*/) {
    cases_->setCompact(height() < roomyHeight);
}

void GazrecView::draw(GazrecPicture picture, const Shown& shown) {
    picture_ = std::move(picture);
    drawn_ = shown;
    contributions_->present(picture_, shown.marks);
    const auto& declared = shown.scored.conditions.interests;
    interestCard_->setCaption(!declared.empty()              ? tr("Declared likings, scaled to length 1")
                              : shown.scored.history.empty() ? tr("Now all readers’ likings, scaled to length 1")
                                                             : tr("Now the clicks’ likings, scaled to length 1"));
    interests_->setCondition(picture_.condition, declared, *shown.marks);
    reset_->setVisible(shown.whatIf.madeUp);
    map_->present(picture_, shown);
    cases_->present(picture_);
}

void GazrecView::drawColdSwitch() {
    const bool held = drawn_.whatIf.holds(gazrec::asCold(side(), drawn_).intervention);
    const bool anyway = !held && picture_[side()].generated;
    asCold_->setText(side() == MapSide::Readers ? tr("Reader as cold") : tr("Article as cold"));
    asCold_->setChecked(held || anyway);
    asCold_->setEnabled(!anyway);
    asCold_->setToolTip(viz::plainTooltip(anyway ? tr("It is cold already")
                                                 : tr("Take the generator’s vector in place of the encoder’s")));
}

} // namespace newsglass::ui
