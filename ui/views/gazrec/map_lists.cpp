#include "ui/views/gazrec/map_lists.h"

#include "ui/views/gazrec/match_gauges.h"
#include "ui/widgets/controls.h"
#include "viz/canvas/text.h"
#include "viz/widgets/card.h"

#include <algorithm>

namespace newsglass::ui {

MapLists::MapLists()
    : listCard_(new viz::Card),
      nearest_(new viz::BarList(tr("Nearest real vectors"), viz::BarList::Style::Fitting)),
      group_(new viz::BarList(tr("Lassoed group"), viz::BarList::Style::Inline)),
      sideCard_(new viz::Card),
      match_(new MatchGauges),
      categories_(new viz::BarList(tr("The group’s categories"), viz::BarList::Style::Inline)) {
    group_->setEmptyText(tr("The lasso holds nothing. Drag around some points."));
    for (viz::BarList* list : {nearest_, group_}) {
        listCard_->addCanvas(list);
        connect(list, &viz::Canvas::picked, this, [this](int row) { emit picked(memberOfRow_.at(row)); });
        connect(list, &viz::Canvas::hovered, this,
                [this](int row) { emit hovered(row < 0 ? -1 : memberOfRow_.at(row)); });
    }
    sideCard_->addCanvas(match_);
    sideCard_->addCanvas(categories_);

    auto* layout = row(viz::metric::cardGap);
    layout->addWidget(listCard_, 68);
    layout->addWidget(sideCard_, 32);
    setLayout(layout);
    setMinimumHeight(153);
    setLassoed(false);
}

void MapLists::setLassoed(bool lassoed) {
    nearest_->setHidden(lassoed);
    match_->setHidden(lassoed);
    group_->setVisible(lassoed);
    categories_->setVisible(lassoed);
    sideCard_->setMinimumWidth(lassoed ? 190 : 226);
    setMaximumHeight(lassoed ? 320 : 190);
}

void MapLists::setLit(const QString& id) {
    (group_->isHidden() ? nearest_ : group_)->setLit(id);
}

void MapLists::showNearest(const GazrecPicture& picture, const viz::CategoryMarks& marks, MapSide side) {
    setLassoed(false);
    memberOfRow_.clear();
    for (const auto& neighbour : picture[side].nearest) {
        memberOfRow_.push_back(neighbour.member);
    }
    const GazrecMap* map = picture.maps ? &(*picture.maps)[side] : nullptr;
    const int width = map ? map->vectors.width : 0;
    const QString none = map ? tr("There are none to compare with.") : tr("This comes with the map.");
    listCard_->setTitle(side == MapSide::Readers ? tr("Nearest real readers") : tr("Nearest real articles"));
    listCard_->setCaption(width == 0 ? QString() : tr("Cosine over all %1 channels, 0 to 1").arg(width));
    nearest_->setEmptyText(none);
    nearest_->setRows(gazrec::neighbourRows(picture, marks, side), {viz::Language::Activation, 1},
                      tr("Cosine similarity"));
    sideCard_->setTitle(tr("Do generated ones match?"));
    sideCard_->setCaption(width == 0 ? QString() : tr("By distance over all %1 channels").arg(width));
    match_->setEmptyText(none);
    match_->setMatch(map ? map->match : std::nullopt);
}

void MapLists::showGroup(const GazrecMap& map, const Group& group, const viz::CategoryMarks& marks, MapSide side) {
    setLassoed(true);
    memberOfRow_.assign(group.members.begin(), group.members.end());
    std::ranges::sort(memberOfRow_, {}, [&](int member) { return std::pair(-map.members[member].clicks, member); });
    std::vector<viz::BarList::Row> rows;
    for (const int member : memberOfRow_) {
        rows.push_back(gazrec::memberRow(map.members[member], marks, side));
        rows.back().value = map.members[member].clicks;
    }
    const bool readers = side == MapSide::Readers;
    listCard_->setTitle(tr("Lassoed: %1").arg(viz::counted(std::ssize(rows), readers ? "reader" : "article")));
    listCard_->setCaption(
        tr("%1 real, %2 generated; bars are clicks").arg(viz::grouped(group.real), viz::grouped(group.generated)));
    const auto scale = viz::Scale::fitting(viz::Language::Activation, rows.empty() ? 0 : rows.front().value);
    group_->setRows(std::move(rows), scale, tr("Clicks"));
    sideCard_->setTitle(readers ? tr("Their favourites") : tr("Their categories"));
    sideCard_->setCaption(tr("Share of the group, 0 to 1"));
    categories_->setRows(gazrec::categoryRows(map, memberOfRow_, marks), {viz::Language::Activation, 1}, tr("Share"));
}

} // namespace newsglass::ui
