#include "ui/views/gazrec/gazrec_drawing.h"

#include "ui/views/shared/phrases.h"
#include "ui/wording.h"
#include "viz/text.h"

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

QString memberName(const GazrecMap::Member& member, Side side) {
    return side == Side::Articles
               ? viz::fromUtf8(member.headline)
               : QObject::tr("Mostly %1, %2").arg(categoryText(member.category), viz::counted(member.clicks, "click"));
}

QString memberDetail(const GazrecMap::Member& member, Side side) {
    return side == Side::Articles
               ? QObject::tr("%1, %2").arg(categoryText(member.category), viz::counted(member.clicks, "click"))
               : QObject::tr("Latest: %1").arg(viz::fromUtf8(member.headline));
}

QString memberTooltip(const GazrecMap::Member& member, Side side) {
    return memberName(member, side) + '\n' + memberDetail(member, side);
}

/// The larger categories, each at the median of its real vectors.
std::vector<viz::Scatter::Region> regionsOf(const GazrecMap& map, const viz::CategoryMarks& marks) {
    std::map<std::string, std::array<std::vector<float>, 2>> coordinates;
    for (const auto& member : map.members) {
        coordinates[member.category][0].push_back(member.real.x);
        coordinates[member.category][1].push_back(member.real.y);
    }
    std::multimap<std::size_t, viz::Scatter::Region, std::greater<>> bySize;
    for (auto& [category, axes] : coordinates) {
        const std::size_t count = axes[0].size();
        if (count * 50 >= map.members.size()) {
            std::ranges::sort(axes[0]);
            std::ranges::sort(axes[1]);
            bySize.emplace(count, viz::Scatter::Region{{axes[0][count / 2], axes[1][count / 2]},
                                                       marks.mark(category),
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

std::vector<viz::Scatter::Pin> ownPins(const GazrecPicture& picture, const Shown& shown, Side side) {
    const auto& placement = placementOf(picture, side);
    const bool reader = side == Side::Readers;
    const auto favourite = std::ranges::max_element(picture.condition, {}, &Interest::liking);
    const viz::Mark mark = !reader                                ? shown.marks->mark(shown.article().category)
                           : favourite == picture.condition.end() ? viz::Mark()
                                                                  : shown.marks->mark(favourite->category);
    const QString clicks = viz::counted(std::ssize(shown.scored.history), "click");
    const QString encoded = reader ? QObject::tr("encoded from %1").arg(clicks) : QObject::tr("encoded from its text");
    const QString generated =
        reader ? QObject::tr("generated from the condition") : QObject::tr("generated from its title");
    const QString name = reader ? QObject::tr("This reader") : QObject::tr("The candidate");
    const QString whole = reader ? name : headline(shown.article());

    std::vector<viz::Scatter::Pin> pins{
        {Kind::Other, {at(placement.fixedSample), mark, MarkStyle::Hollow}, QObject::tr("If generated"), generated}};
    if (placement.encoded) {
        pins.insert(placement.generated ? pins.end() : pins.begin(),
                    {Kind::Other, {at(*placement.encoded), mark}, QObject::tr("If encoded"), encoded});
    }
    for (auto& pin : pins) {
        pin.tooltip = whole + '\n' + pin.detail;
    }
    pins.front().kind = Kind::Subject;
    pins.front().title = name;
    if (pins.size() > 1) {
        pins.back().detail.clear();
    }
    return pins;
}

} // namespace

const GazrecMap& mapOf(const GazrecPicture& picture, Side side) {
    return side == Side::Readers ? picture.maps->readers : picture.maps->articles;
}

const GazrecPicture::Placement& placementOf(const GazrecPicture& picture, Side side) {
    return side == Side::Readers ? picture.reader : picture.article;
}

QString route(const GazrecPicture& picture) {
    return QString(picture.reader.generated ? "C" : "W") + (picture.article.generated ? "C" : "W");
}

QString sentence(const GazrecPicture& picture, const Shown& shown) {
    const QString opening = QObject::tr("GAZRec ranks it %1").arg(rankText(shown));
    if (picture.reader.generated && picture.article.generated) {
        return QObject::tr("%1, generating the vectors of both the reader and the article.").arg(opening);
    }
    if (picture.reader.generated) {
        return QObject::tr("%1, generating the reader’s vector and encoding the article’s.").arg(opening);
    }
    if (shown.scored.history.empty()) {
        return QObject::tr(
            "GAZRec knows nothing of this reader: there are no clicks, and this run’s reader gate is off.");
    }
    const QString clicks = viz::counted(std::ssize(shown.scored.history), "click");
    return (picture.article.generated ? QObject::tr("%1, encoding the reader’s %2 and generating the article’s vector.")
                                      : QObject::tr("%1, encoding both the reader’s %2 and the article."))
        .arg(opening, clicks);
}

QString subLine(const GazrecPicture& picture) {
    const QString backbone = viz::fromUtf8(picture.backbone);
    if (picture.article.cold && !picture.article.generated) {
        return QObject::tr("The article is cold, but this run’s article gate is off, so %1 encodes it.").arg(backbone);
    }
    return QObject::tr(
               "The article had %1 in training. %2 encodes what has clicks; generators stand in for what has none.")
        .arg(picture.articleClicks == 0 ? QObject::tr("no click") : viz::counted(picture.articleClicks, "click"),
             backbone);
}

DrawnMap map(const GazrecPicture& picture, const Shown& shown, Side side, Vectors vectors) {
    const GazrecMap& plane = mapOf(picture, side);
    const auto& placement = placementOf(picture, side);
    const auto members = static_cast<int>(plane.members.size());
    DrawnMap drawn;
    if (members == 0) {
        return drawn;
    }
    QPolygonF all;
    for (const bool real : {true, false}) {
        for (int index = 0; index < members; ++index) {
            const auto& member = plane.members[index];
            all << at(real ? member.real : member.generated);
            if (vectors != (real ? Vectors::Generated : Vectors::Real)) {
                drawn.data.points.push_back(
                    {all.last(), shown.marks->mark(member.category), real ? MarkStyle::Filled : MarkStyle::Hollow});
                drawn.memberOfSpot.push_back(index);
            }
        }
    }
    drawn.data.extent = all.boundingRect();
    drawn.data.describe = [maps = picture.maps, &plane, side, vectors, members](int point) {
        const bool real = vectors != Vectors::Generated && point < members;
        return memberTooltip(plane.members[point % members], side) + '\n' +
               (real ? QObject::tr("Real vector, from the encoder") : QObject::tr("Generated vector"));
    };
    drawn.data.regions = regionsOf(plane, *shown.marks);
    std::ranges::transform(placement.samples, std::back_inserter(drawn.data.cloud), at);

    drawn.data.pins = ownPins(picture, shown, side);
    drawn.memberOfSpot.insert(drawn.memberOfSpot.end(), drawn.data.pins.size(), -1);
    for (std::size_t i = 0; i < placement.nearest.size(); ++i) {
        const auto& [index, cosine] = placement.nearest[i];
        const auto& member = plane.members.at(index);
        drawn.data.pins.push_back(
            {.kind = Kind::Neighbour,
             .point = {at(member.real), shown.marks->mark(member.category)},
             .title = letter(i),
             .tooltip =
                 QObject::tr("%1\nCosine similarity %2").arg(memberTooltip(member, side), viz::number(cosine, 2))});
        drawn.memberOfSpot.push_back(index);
    }
    return drawn;
}

std::vector<viz::BarList::Row> neighbourRows(const GazrecPicture& picture, const viz::CategoryMarks& marks, Side side) {
    std::vector<viz::BarList::Row> rows;
    for (const auto& [index, cosine] : placementOf(picture, side).nearest) {
        const auto& member = mapOf(picture, side).members.at(index);
        rows.push_back({.label = memberName(member, side),
                        .detail = memberDetail(member, side),
                        .value = cosine,
                        .mark = marks.mark(member.category),
                        .letter = letter(rows.size())});
    }
    return rows;
}

std::vector<viz::BarList::Row> conditionRows(const GazrecPicture& picture, const viz::CategoryMarks& marks) {
    std::vector<Interest> interests = picture.condition;
    std::ranges::sort(interests, {}, [](const Interest& each) { return std::pair(-each.liking, each.category); });
    std::vector<viz::BarList::Row> rows;
    rows.reserve(interests.size());
    for (const auto& [category, liking] : interests) {
        rows.push_back({.label = categoryText(category), .value = liking, .mark = marks.mark(category)});
    }
    return rows;
}

} // namespace newsglass::ui::gazrec
