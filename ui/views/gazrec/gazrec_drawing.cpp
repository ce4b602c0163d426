#include "ui/views/gazrec/gazrec_drawing.h"

#include "ui/views/gazrec/gazrec_wording.h"
#include "ui/views/shared/phrases.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

#include <algorithm>
#include <map>

namespace newsglass::ui::gazrec {
namespace {

using Kind = viz::Scatter::Pin::Kind;
using viz::MarkStyle;

QPointF at(MapPoint point) {
    return {point.x, point.y};
}

QString letter(std::size_t index) {
    return QChar(static_cast<char16_t>(u'A' + index % 26));
}

QString memberTooltip(const GazrecMap::Member& member, MapSide side) {
    return memberName(member, side) + '\n' + memberDetail(member, side);
}

/// The larger categories' regions, each where its real vectors lie thickest. A median could fall between two clusters.
std::vector<viz::Scatter::Region> regionsOf(const GazrecMap& map, const Layout& points, const QRectF& extent,
                                            const viz::CategoryMarks& marks) {
    std::map<std::string, std::vector<QPointF>> byCategory;
    for (std::size_t member = 0; member < map.members.size(); ++member) {
        byCategory[map.members[member].category].push_back(at(points[member]));
    }
    std::multimap<std::size_t, viz::Scatter::Region, std::greater<>> bySize;
    for (const auto& [category, own] : byCategory) {
        const auto crowd = [&, &own = own](QPointF centre) {
            return std::ranges::count_if(own, [&](QPointF other) {
                return std::abs(other.x() - centre.x()) < extent.width() / 10 &&
                       std::abs(other.y() - centre.y()) < extent.height() / 10;
            });
        };
        if (own.size() * 50 >= map.members.size()) {
            bySize.emplace(own.size(), viz::Scatter::Region{std::ranges::max(own, {}, crowd), marks.mark(category),
                                                            categoryText(category)});
        }
    }
    std::vector<viz::Scatter::Region> regions;
    regions.reserve(bySize.size());
    for (const auto& [count, region] : bySize) {
        regions.push_back(region);
    }
    return regions;
}

QString generatedFrom(const Shown& shown, MapSide side) {
    if (side == MapSide::Articles) {
        return QObject::tr("generated from its title");
    }
    if (const auto& interests = shown.scored.conditions.interests; !interests.empty()) {
        return QObject::tr("generated from %1").arg(viz::counted(std::ssize(interests), "interest"));
    }
    return shown.scored.history.empty() ? QObject::tr("generated from everyone’s likings")
                                        : QObject::tr("generated from their likings");
}

std::vector<viz::Scatter::Pin> ownPins(const GazrecPicture& picture, const Shown& shown, const MapChoice& choice) {
    const auto& placement = picture[choice.side];
    const auto& points = placement.on(choice.projection);
    const bool reader = choice.side == MapSide::Readers;
    const auto favourite = std::ranges::max_element(picture.condition, {}, &Interest::liking);
    const viz::Mark mark = !reader                                ? shown.marks->mark(shown.article().category)
                           : favourite == picture.condition.end() ? viz::Mark()
                                                                  : shown.marks->mark(favourite->category);
    const QString clicks = viz::counted(std::ssize(shown.scored.history), "click");
    const QString name = !reader               ? QObject::tr("The candidate")
                         : shown.whatIf.madeUp ? QObject::tr("The made-up reader")
                                               : QObject::tr("This reader");

    std::vector<viz::Scatter::Pin> pins{{Kind::Other,
                                         {at(points.fixedSample), mark, MarkStyle::Hollow},
                                         QObject::tr("If generated"),
                                         generatedFrom(shown, choice.side)}};
    if (points.encoded) {
        pins.insert(placement.generated ? pins.end() : pins.begin(),
                    {Kind::Other,
                     {at(*points.encoded), mark},
                     reader ? QObject::tr("With the real %1").arg(clicks) : QObject::tr("If encoded"),
                     reader ? QObject::tr("encoded from %1").arg(clicks) : QObject::tr("encoded from its text")});
    }
    for (auto& pin : pins) {
        pin.tooltip = (reader ? name : headline(shown.article())) + '\n' + pin.detail;
    }
    pins.front().kind = Kind::Subject;
    // With the reader gate off, a newcomer is scored with neither vector.
    if (points.encoded || placement.generated) {
        pins.front().title = name;
    }
    if (pins.size() > 1) {
        pins.back().detail.clear();
    }
    return pins;
}

viz::Scatter::Pin pinBefore(const GazrecPicture::Placement& before, Projection projection) {
    const auto& points = before.on(projection);
    const bool encoded = points.encoded && !before.generated;
    return {.kind = Kind::Other,
            .point = {at(encoded ? *points.encoded : points.fixedSample),
                      {},
                      encoded ? MarkStyle::Filled : MarkStyle::Hollow},
            .title = QObject::tr("Before"),
            .tooltip = QObject::tr("Before the last change")};
}

} // namespace

DrawnMap map(const GazrecPicture& picture, const Shown& shown, const MapChoice& choice,
             const std::optional<GazrecPicture::Placement>& before) {
    const GazrecMap& source = (*picture.maps)[choice.side];
    const auto members = static_cast<int>(source.members.size());
    if (members == 0) {
        return {};
    }
    const Layout& points = source.plane(choice.projection).points;
    DrawnMap drawn;
    QPolygonF all;
    for (int index = 0; index < 2 * members; ++index) {
        const bool real = index < members;
        all << at(points[index]);
        if (choice.vectors != (real ? Vectors::Generated : Vectors::Real)) {
            drawn.data.points.push_back({all.last(), shown.marks->mark(source.members[index % members].category),
                                         real ? MarkStyle::Filled : MarkStyle::Hollow});
            drawn.memberOfSpot.push_back(index % members);
        }
    }
    drawn.data.extent = all.boundingRect();
    const QString axis = choice.projection == Projection::Pca ? QObject::tr("Component %1") : QObject::tr("t-SNE %1");
    drawn.data.axes = {axis.arg(1), axis.arg(2)};
    drawn.data.describe = [maps = picture.maps, choice, members](int point) {
        const bool real = choice.vectors != Vectors::Generated && point < members;
        return memberTooltip((*maps)[choice.side].members[point % members], choice.side) + '\n' +
               (real ? QObject::tr("Real vector, from the encoder") : QObject::tr("Generated vector"));
    };
    drawn.data.regions = regionsOf(source, points, drawn.data.extent, *shown.marks);
    const auto& placement = picture[choice.side];
    std::ranges::transform(placement.on(choice.projection).samples, std::back_inserter(drawn.data.cloud), at);

    // t-SNE may deal the samples out to clusters far apart, which one ellipse would misdescribe.
    drawn.data.ellipse = choice.projection == Projection::Pca;

    drawn.data.pins = ownPins(picture, shown, choice);
    if (before && choice.side == MapSide::Readers && drawn.data.pins.size() == 1) {
        drawn.data.pins.push_back(pinBefore(*before, choice.projection));
    }
    drawn.memberOfSpot.insert(drawn.memberOfSpot.end(), drawn.data.pins.size(), -1);
    for (std::size_t i = 0; i < placement.nearest.size(); ++i) {
        const auto& [index, cosine] = placement.nearest[i];
        const auto& member = source.members.at(index);
        drawn.data.pins.push_back({.kind = Kind::Neighbour,
                                   .point = {at(points[index]), shown.marks->mark(member.category)},
                                   .title = letter(i),
                                   .tooltip = QObject::tr("%1\nCosine similarity %2")
                                                  .arg(memberTooltip(member, choice.side), viz::number(cosine, 2))});
        drawn.memberOfSpot.push_back(index);
    }
    return drawn;
}

viz::BarList::Row memberRow(const GazrecMap::Member& member, const viz::CategoryMarks& marks, MapSide side) {
    return {.label = memberName(member, side),
            .detail = memberDetail(member, side),
            .mark = marks.mark(member.category),
            .key = viz::fromUtf8(member.id)};
}

std::vector<viz::BarList::Row> neighbourRows(const GazrecPicture& picture, const viz::CategoryMarks& marks,
                                             MapSide side) {
    std::vector<viz::BarList::Row> rows;
    for (const auto& [index, cosine] : picture[side].nearest) {
        viz::BarList::Row row = memberRow((*picture.maps)[side].members.at(index), marks, side);
        row.value = cosine;
        row.letter = letter(rows.size());
        rows.push_back(std::move(row));
    }
    return rows;
}

std::vector<viz::BarList::Row> categoryRows(const GazrecMap& map, const std::vector<int>& members,
                                            const viz::CategoryMarks& marks) {
    std::map<std::string, int> counts;
    for (const int member : members) {
        ++counts[map.members.at(member).category];
    }
    std::vector<viz::BarList::Row> rows;
    rows.reserve(counts.size());
    for (const auto& [category, count] : counts) {
        rows.push_back(
            {.label = categoryText(category),
             .value = count / static_cast<double>(members.size()),
             .mark = marks.mark(category),
             .tooltip = QObject::tr("%1\n%2 of %3")
                            .arg(categoryText(category), viz::grouped(count), viz::grouped(std::ssize(members)))});
    }
    std::ranges::sort(rows, {}, [](const viz::BarList::Row& row) { return std::pair(-row.value, row.label); });
    return rows;
}

} // namespace newsglass::ui::gazrec
