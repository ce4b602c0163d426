#include "ui/views/gazrec/gazrec_view.h"

#include "ui/views/gazrec/route_grid.h"
#include "ui/views/shared/view_controls.h"
#include "viz/card.h"
#include "viz/label.h"
#include "viz/segmented_control.h"
#include "viz/text.h"

#include <QBoxLayout>

#include <algorithm>

namespace newsglass::ui {

/// The maps depend on the weights alone, and take too long to make for each selection.
struct GazrecView::MapCache {
    std::tuple<std::filesystem::path, RunId, Time, int> weights;
    std::shared_ptr<const GazrecMaps> maps;

    std::shared_ptr<const GazrecMaps> of(Recommender& gazrec, const Workspace& workspace, const Progress& progress) {
        const Run& run = gazrec.run();
        if (auto wanted = std::tuple(workspace.file(), run.id, run.started, run.bestEpoch);
            !maps || wanted != weights) {
            maps = gazrecMaps(gazrec, workspace, progress);
            weights = std::move(wanted);
        }
        return maps;
    }
};

GazrecView::GazrecView(const ViewContext& context, QWidget* parent)
    : ModelView(context, parent),
      cache_(std::make_shared<MapCache>()),
      sides_(new viz::SegmentedControl(tr("Map of"), {tr("Readers"), tr("Articles")})),
      vectors_(new viz::SegmentedControl(tr("Vectors"), {tr("Both"), tr("Real"), tr("Generated")})),
      mapCard_(new viz::Card),
      map_(new viz::Scatter(tr("Map of vectors"))),
      key_(new viz::Label(viz::Type::Caption, &viz::Theme::secondary)),
      axes_(new viz::Label(viz::Type::Caption, &viz::Theme::muted)),
      nearestCard_(new viz::Card),
      nearest_(new viz::BarList(tr("Nearest real vectors"), viz::BarList::Style::Inline)),
      conditionCard_(new viz::Card(tr("The reader’s condition"))),
      condition_(new viz::BarList(tr("The reader’s condition"), viz::BarList::Style::Fitting)),
      routeCard_(new viz::Card),
      route_(new RouteGrid) {
    map_->setEmptyText(tr("Training had none with enough clicks to count as warm, so there is nothing to map."));
    nearest_->setEmptyText(tr("There are none to compare with."));
    condition_->setEmptyText(tr("The data has no categories."));
    layOut();

    connect(sides_, &viz::SegmentedControl::chosen, this, [this] {
        map_->resetZoom();
        drawMap();
    });
    connect(vectors_, &viz::SegmentedControl::chosen, this, &GazrecView::drawMap);
    const auto neighbour = [this](int row) {
        return row < 0 ? -1 : gazrec::placementOf(picture_, side()).nearest[row].member;
    };
    connect(map_, &viz::Canvas::picked, this, [this](int spot) { open(memberOfSpot_[spot]); });
    connect(map_, &viz::Canvas::hovered, this, [this](int spot) { hoverMember(spot < 0 ? -1 : memberOfSpot_[spot]); });
    connect(nearest_, &viz::Canvas::picked, this, [=, this](int row) { open(neighbour(row)); });
    connect(nearest_, &viz::Canvas::hovered, this, [=, this](int row) { hoverMember(neighbour(row)); });
}

void GazrecView::layOut() {
    controls().addWidget(labelled(tr("Map of"), sides_));
    controls().addWidget(labelled(tr("Vectors"), vectors_));
    controls().addStretch();
    addZoomButtons(controls(), {map_});

    mapCard_->body()->setSpacing(4);
    mapCard_->addCanvas(map_);
    for (viz::Label* label : {key_, axes_}) {
        mapCard_->addRow()->addWidget(label);
    }
    nearestCard_->addCanvas(nearest_);
    nearestCard_->setMinimumHeight(136);
    nearestCard_->setMaximumHeight(170);
    conditionCard_->addCanvas(condition_);
    routeCard_->addCanvas(route_);
    routeCard_->setMinimumWidth(274);
    routeCard_->setFixedHeight(200);

    auto* left = new QVBoxLayout;
    left->addWidget(mapCard_, 80);
    left->addWidget(nearestCard_, 20);
    auto* right = new QVBoxLayout;
    right->addWidget(routeCard_);
    right->addWidget(conditionCard_, 1);
    auto* row = new QHBoxLayout(&content());
    row->setContentsMargins({});
    row->setSpacing(viz::metric::cardGap);
    row->addLayout(left, 69);
    row->addLayout(right, 31);
}

QString GazrecView::howToRead() const {
    return tr(
        "<p>GAZRec wraps a backbone whose encoders make vectors from clicks and text. For a <b>cold</b> reader or "
        "article, one with no click, a generator makes the vector from a condition and noise instead.</p>"
        "<p><b>The map</b> shows warm readers or articles twice: filled as encoded, hollow as generated. The more "
        "the two overlap, the better the generator has learned. The ringed point is the vector that was scored, "
        "and the small dots are other draws of the noise. Rankings use one fixed draw.</p>"
        "<p><b>Neighbours</b> are found over all channels, so they need not be nearest on the map. Pick a reader "
        "to open their impression.</p>"
        "<p><b>The route</b> gives the reader’s side first: W for the encoder, C for the generator. While the "
        "article gate is off, cold articles are encoded too.</p>"
        "<p><b>The condition</b> is all that the reader’s generator is told: a liking for each category.</p>");
}

void GazrecView::refresh() {
    request(
        [cache = cache_, scored = shown().scored,
         candidate = shown().candidate](Recommender& gazrec, const Workspace& workspace, const Progress& progress) {
            return gazrecPicture(gazrec, cache->of(gazrec, workspace, progress), scored, candidate);
        },
        [this](GazrecPicture picture) { draw(std::move(picture), shown()); });
}

void GazrecView::draw(GazrecPicture picture, const Shown& shown) {
    if (picture.maps != picture_.maps) {
        map_->resetZoom();
    }
    picture_ = std::move(picture);
    drawn_ = shown;
    setSentence(gazrec::sentence(picture_, shown), gazrec::subLine(picture_));
    route_->setRoute(picture_.reader.generated, picture_.article.generated);
    routeCard_->setTitle(tr("Route taken: %1").arg(gazrec::route(picture_)));
    routeCard_->setCaption(picture_.articleGateOn ? tr("Article gate on: cold ones are generated")
                                                  : tr("Article gate off: all count as warm"));
    conditionCard_->setCaption(!shown.scored.conditions.interests.empty() ? tr("Declared likings, 0 to 1; length 1")
                               : shown.scored.history.empty()             ? tr("All readers’ likings, 0 to 1; length 1")
                                                              : tr("Likings from the clicks, 0 to 1; length 1"));
    condition_->setRows(gazrec::conditionRows(picture_, *shown.marks), {viz::Language::Activation, 1}, tr("Liking"));
    drawMap();
}

gazrec::Side GazrecView::side() const {
    return static_cast<gazrec::Side>(sides_->current());
}

void GazrecView::open(int member) {
    if (member < 0) {
        return;
    }
    // A copy, as the selection may bring a new picture at once.
    const GazrecMap::Member picked = gazrec::mapOf(picture_, side()).members.at(member);
    if (side() == gazrec::Side::Readers) {
        selection().selectImpression(picked.impression);
    } else if (std::ranges::count(drawn_.scored.candidates, picked.id, &Article::id) > 0) {
        selection().selectCandidate(picked.id);
    } else if (std::ranges::count(drawn_.scored.history, picked.id, &Article::id) > 0) {
        selection().selectClick(picked.id);
    }
}

void GazrecView::hoverMember(int member) {
    const bool article = member >= 0 && side() == gazrec::Side::Articles;
    selection().hover(article ? picture_.maps->articles.members.at(member).id : "");
}

void GazrecView::drawMap() {
    if (!picture_.maps) {
        return;
    }
    const bool readers = side() == gazrec::Side::Readers;
    const GazrecMap& plane = gazrec::mapOf(picture_, side());
    const QString members = viz::counted(std::ssize(plane.members), readers ? "warm reader" : "warm article");
    mapCard_->setTitle(readers ? tr("Real and generated readers") : tr("Real and generated articles"));
    mapCard_->setCaption(
        (readers ? tr("%1, marked by favourite category") : tr("%1, marked by category")).arg(members));
    key_->setText(tr("●\u00A0Real ·  ○\u00A0Generated · Dots: %1 for this one · Lines: its nearest real ones")
                      .arg(viz::counted(std::ssize(gazrec::placementOf(picture_, side()).samples), "sample")));
    axes_->setText(tr("Axes: the first two principal components of the real vectors (%1 across, %2 up)")
                       .arg(viz::percent(plane.variance[0]), viz::percent(plane.variance[1])));
    key_->setHidden(plane.members.empty());
    axes_->setHidden(plane.members.empty());
    gazrec::DrawnMap drawn = gazrec::map(picture_, drawn_, side(), static_cast<gazrec::Vectors>(vectors_->current()));
    memberOfSpot_ = std::move(drawn.memberOfSpot);
    map_->setData(std::move(drawn.data));

    nearestCard_->setTitle(readers ? tr("Nearest real readers") : tr("Nearest real articles"));
    nearestCard_->setCaption(plane.members.empty()
                                 ? QString()
                                 : tr("Cosine similarity over all %1 channels, 0 to 1").arg(plane.centre.size()));
    nearest_->setRows(gazrec::neighbourRows(picture_, *drawn_.marks, side()), {viz::Language::Activation, 1},
                      tr("Cosine similarity"));
}

} // namespace newsglass::ui
