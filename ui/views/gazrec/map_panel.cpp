#include "ui/views/gazrec/map_panel.h"

#include "ui/views/gazrec/gazrec_wording.h"
#include "ui/views/gazrec/map_lists.h"
#include "ui/views/gazrec/study_row.h"
#include "ui/views/shared/view_controls.h"
#include "ui/widgets/controls.h"
#include "viz/canvas/text.h"
#include "viz/widgets/card.h"
#include "viz/widgets/segmented_control.h"

#include <algorithm>

namespace newsglass::ui {

MapPanel::MapPanel(Selection& selection, GazrecStudy& study)
    : selection_(selection),
      mapCard_(new viz::Card),
      vectors_(new viz::SegmentedControl(tr("Vectors"), {tr("Both"), tr("Real"), tr("Generated")})),
      map_(new viz::Scatter(tr("Map of vectors"))),
      key_(new viz::Label(viz::Type::Caption, &viz::Theme::secondary)),
      method_(caption()),
      progress_(new StudyRow(study)),
      lists_(new MapLists) {
    layOut();
    connect(vectors_, &viz::SegmentedControl::chosen, this, &MapPanel::drawMap);
    connect(map_, &viz::Scatter::lassoChanged, this, [this] {
        drawNotes();
        drawLists();
    });
    connect(map_, &viz::Canvas::picked, this,
            [this](int spot) { map_->isLassoing() ? map_->lassoAround(spot) : open(memberOfSpot_[spot]); });
    connect(map_, &viz::Canvas::hovered, this, [this](int spot) {
        if (spot >= 0 && memberOfSpot_[spot] < 0 && choice_.side == MapSide::Articles) {
            selection_.hover(shown_.article().id);
        } else {
            hoverMember(spot < 0 ? -1 : memberOfSpot_[spot]);
        }
    });
    connect(lists_, &MapLists::picked, this, &MapPanel::open);
    connect(lists_, &MapLists::hovered, this, [this](int member) {
        hoverMember(member);
        map_->setRinged(member < 0 ? -1 : spotOf(member));
    });
    connect(&selection, &Selection::hoveredChanged, this, &MapPanel::lightHovered);
}

void MapPanel::layOut() {
    auto* tools = new QWidget;
    auto* toolRow = row(4);
    tools->setLayout(toolRow);
    toolRow->addWidget(vectors_);
    toolRow->addSpacing(4);
    addZoomButtons(*toolRow, {map_});
    mapCard_->addLegend(tools);
    mapCard_->body()->setSpacing(4);
    mapCard_->addCanvas(map_);
    for (QWidget* note : std::array<QWidget*, 3>{key_, method_, progress_}) {
        note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        mapCard_->addRow()->addWidget(note);
    }
    auto* layout = column(viz::metric::cardGap);
    layout->addWidget(mapCard_, 80);
    layout->addWidget(lists_, 20);
    setLayout(layout);
}

void MapPanel::present(const GazrecPicture& picture, const Shown& shown) {
    if (picture.maps != picture_.maps) {
        map_->resetZoom();
        map_->dropLasso();
    }
    if (picture.maps != picture_.maps || selection_.place().impression != impression_) {
        before_.reset();
    } else if (picture.reader.onPca.fixedSample != picture_.reader.onPca.fixedSample &&
               shown.scored.conditions.interests != shown_.scored.conditions.interests) {
        before_ = picture_.reader;
    }
    impression_ = selection_.place().impression;
    picture_ = picture;
    shown_ = shown;
    drawMap();
}

void MapPanel::choose(MapSide side, Projection projection) {
    if (side != choice_.side || projection != wanted_) {
        map_->dropLasso();
        map_->resetZoom();
        choice_.side = side;
        wanted_ = projection;
        drawMap();
    }
}

ViewOption MapPanel::vectorsOption() {
    return optionOf("vectors", *vectors_, {"both", "real", "generated"});
}

void MapPanel::setLassoing(bool lassoing) {
    map_->setLassoing(lassoing);
    drawMap();
}

const GazrecMap* MapPanel::source() const {
    return picture_.maps ? &(*picture_.maps)[choice_.side] : nullptr;
}

void MapPanel::drawMap() {
    if (!shown_.marks) {
        return;
    }
    choice_.projection = source() && source()->onTsne ? wanted_ : Projection::Pca;
    choice_.vectors = static_cast<gazrec::Vectors>(vectors_->current());
    gazrec::DrawnMap drawn = source() ? gazrec::map(picture_, shown_, choice_, before_) : gazrec::DrawnMap();
    memberOfSpot_ = std::move(drawn.memberOfSpot);
    map_->setEmptyText(source() ? tr("Training had none with enough clicks to count as warm, so there is nothing to "
                                     "map. A run with a lower warm_clicks would have some.")
                                : tr("The map is made once for a run, and kept in the workspace."));
    map_->setData(std::move(drawn.data));
    drawNotes();
    drawLists();
    lightHovered();
}

void MapPanel::drawNotes() {
    const bool readers = choice_.side == MapSide::Readers;
    const GazrecMap* map = source();
    const bool drawn = map && !map->members.empty();
    const bool waiting = !map || (drawn && choice_.projection != wanted_);
    mapCard_->setTitle(readers ? tr("Map of readers") : tr("Map of articles"));
    mapCard_->setCaption(
        map ? gazrec::sampleText(std::ssize(map->members), map->population, readers ? "warm reader" : "warm article")
            : QString());
    key_->setVisible(drawn);
    method_->setVisible(drawn && !waiting);
    progress_->setVisible(waiting);
    if (waiting) {
        progress_->follow(map ? GazrecStudy::tsneOf(choice_.side) : GazrecStudy::Part::Maps,
                          map ? tr("Laying out with t-SNE; PCA stands in") : tr("Mapping the vectors"));
    }
    if (!drawn) {
        return;
    }
    key_->setText(map_->isLassoing() && !map_->hasLasso()
                      ? tr("Drag around a group, or pick a point to circle it. Esc lets go.")
                      : tr("●\u00A0Real, by %1  ·  ○\u00A0Generated  ·  Dots: %2  ·  A to C: nearest")
                            .arg(readers ? tr("favourite category") : tr("category"),
                                 viz::counted(std::ssize(map_->data().cloud), "sample")));
    const QString projection =
        choice_.projection == Projection::Pca
            ? tr("PCA of the real vectors: %1 of variance across, %2 up")
                  .arg(viz::percent(map->pca.variance[0]), viz::percent(map->pca.variance[1]))
            : tr("t-SNE of both kinds, seed %1: gaps and sizes mean little").arg(shown_.run.seed);
    method_->setText(
        tr("%1. Keeps %2 of neighbours.").arg(projection, viz::percent(map->plane(choice_.projection).neighboursKept)));
}

void MapPanel::drawLists() {
    if (!source() || !map_->hasLasso()) {
        lists_->showNearest(picture_, *shown_.marks, choice_.side);
        return;
    }
    MapLists::Group group;
    for (const int point : map_->lassoed()) {
        group.members.insert(memberOfSpot_[point]);
        ++(map_->data().points[point].style == viz::MarkStyle::Filled ? group.real : group.generated);
    }
    lists_->showGroup(*source(), group, *shown_.marks, choice_.side);
}

void MapPanel::open(int member) {
    if (member < 0) {
        return;
    }
    // A copy, as the selection may bring a new picture at once.
    const GazrecMap::Member picked = source()->members.at(member);
    if (choice_.side == MapSide::Readers) {
        selection_.selectImpression(picked.impression);
    } else if (std::ranges::count(shown_.scored.candidates, picked.id, &Article::id) == 0 &&
               std::ranges::count(shown_.scored.history, picked.id, &Article::id) > 0) {
        selection_.selectClick(picked.id);
    } else {
        selection_.selectCandidate(picked.id);
    }
}

int MapPanel::spotOf(int member) const {
    const auto found = std::ranges::find(memberOfSpot_, member);
    return found == memberOfSpot_.end() ? -1 : static_cast<int>(found - memberOfSpot_.begin());
}

void MapPanel::hoverMember(int member) {
    selection_.hover(member >= 0 && choice_.side == MapSide::Articles ? source()->members.at(member).id : "");
}

void MapPanel::lightHovered() {
    const std::string id = source() && choice_.side == MapSide::Articles ? selection_.hovered() : "";
    int spot = -1;
    if (!id.empty()) {
        const auto& members = source()->members;
        const auto member = std::ranges::find(members, id, &GazrecMap::Member::id) - members.begin();
        spot = spotOf(id == shown_.article().id ? -1 : static_cast<int>(member));
    }
    map_->setRinged(spot);
    lists_->setLit(viz::fromUtf8(id));
}

} // namespace newsglass::ui
