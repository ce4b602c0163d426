#include "ui/views/digat/digat_drawing.h"

#include "ui/views/digat/cuts.h"
#include "ui/views/shared/phrases.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

#include <algorithm>
#include <numeric>

namespace newsglass::ui::digat {
namespace {

/// Counts the weights that are not cut off.
qsizetype countOfLive(const std::vector<float>& weights) {
    return std::ranges::count_if(weights, [](float weight) { return weight > 0; });
}

std::vector<double> clickValues(const DigatPicture& picture, Quantity quantity, int stage) {
    const DigatPicture::Stage& at = picture.stages.at(stage);
    std::vector<double> values(picture.clicks.size());
    for (std::size_t click = 0; click < values.size(); ++click) {
        values[click] = quantity == Quantity::Attention
                            ? at.clickWeights.at(click) * at.topicWeights.at(picture.topicOfClick[click])
                            : picture.readerContributions.at(click);
    }
    return values;
}

std::vector<double> topicValues(const DigatPicture& picture, Quantity quantity, int stage) {
    std::vector<double> values(picture.topics.size());
    for (int topic = 0; topic < std::ssize(values); ++topic) {
        values[topic] = quantity == Quantity::Attention ? picture.stages.at(stage).topicWeights.at(topic)
                                                        : picture.topicContribution(topic);
    }
    return values;
}

/// Each topic's share of the clicks.
std::vector<double> clickShares(const DigatPicture& picture) {
    std::vector<double> shares(picture.topics.size());
    for (const int topic : picture.topicOfClick) {
        shares[topic] += 1 / static_cast<double>(picture.clicks.size());
    }
    return shares;
}

double ofNeighbours(const DigatPicture& picture) {
    return std::accumulate(picture.newsContributions.begin() + 1, picture.newsContributions.end(), 0.0);
}

} // namespace

int leadingClick(const DigatPicture& picture) {
    return picture.clicks.empty()
               ? -1
               : std::max(Strongest(clickValues(picture, Quantity::Contribution, 0), picture.advantage.value).place, 0);
}

QString sentence(const DigatPicture& picture, Quantity quantity, int stage) {
    if (picture.clicks.empty()) {
        const auto related = countOfLive(picture.stages.back().neighbourWeights);
        return QObject::tr("DIGAT links it to %1, but has no clicks to match it with.")
            .arg(related == 0 ? QObject::tr("no other article") : viz::counted(related, "article"));
    }
    if (countOfLive(picture.stages.back().topicWeights) == 0) {
        return QObject::tr("DIGAT has no topic left to look at, so it gives every candidate the same score.");
    }
    const std::vector<double> topics = topicValues(picture, quantity, stage);
    const auto nameOf = [&](int topic) { return viz::shortened(categoryText(picture.topics[topic]), 24); };
    if (quantity == Quantity::Attention) {
        return topics.size() == 1
                   ? QObject::tr("DIGAT has one topic to look at, %1.").arg(nameOf(0))
                   : QObject::tr("Attention over the topics %1.")
                         .arg(Focus(topics, clickShares(picture)).text(nameOf, QObject::tr("its share of the clicks")));
    }
    const Strongest topic(topics, picture.advantage.value);
    const auto click = Strongest::ofClicks(
        clickValues(picture, quantity, stage), [&](int place) -> const Article& { return *picture.clicks[place]; },
        picture.advantage.value);
    if (topic.place < 0 || click.place < 0) {
        return QObject::tr("No click moves this candidate against the others.");
    }
    const QString ofClick = quotedHeadline(*picture.clicks[click.place], 30) + ' ' + click.text();
    return topics.size() == 1
               ? QObject::tr("The click %1.").arg(ofClick)
               : QObject::tr("The topic %1 %2; of the clicks, %3.").arg(nameOf(topic.place), topic.text(), ofClick);
}

QString subLine(const DigatPicture& picture, Quantity quantity, int stage) {
    if (quantity == Quantity::Attention) {
        return stage == 0
                   ? QObject::tr("This is the input, before any edge has a weight.")
                   : QObject::tr(
                         "Edges show layer %1’s attention against an even share of each node’s edges, which is 1.")
                         .arg(stage);
    }
    return sumText(picture.advantage,
                   std::accumulate(picture.readerContributions.begin(), picture.readerContributions.end(), 0.0)) +
           QObject::tr(" Discs are what each node brings in, and edges what a layer’s messages carry.");
}

Bars sourceRows(const DigatPicture& picture, Quantity quantity, int stage) {
    const double local = picture.stages.at(stage).localGate;
    const bool attention = quantity == Quantity::Attention;
    return {{.label = QObject::tr("Itself"), .value = attention ? local : picture.newsContributions.at(0)},
            {.label = viz::counted(countOfLive(picture.stages.at(stage).neighbourWeights), "neighbour"),
             .value = attention ? 1 - local : ofNeighbours(picture)}};
}

Bars clickRows(const DigatPicture& picture, const Shown& shown, Quantity quantity, int stage) {
    Bars rows;
    for (const double value : clickValues(picture, quantity, stage)) {
        const Article& article = *picture.clicks[rows.size()];
        rows.push_back({.label = headline(article),
                        .value = value,
                        .mark = shown.marks->mark(article.category),
                        .key = QString::number(rows.size())});
    }
    const double direction = quantity == Quantity::Contribution && picture.advantage.value < 0 ? -1 : 1;
    std::ranges::sort(rows, std::greater(), [=](const viz::BarList::Row& row) { return direction * row.value; });
    return rows;
}

Bars topicRows(const DigatPicture& picture, const Shown& shown, Quantity quantity, int stage) {
    const Cuts cuts(picture, Side::Reader, shown.scored.conditions);
    const bool attention = quantity == Quantity::Attention;
    const std::vector<double> values = topicValues(picture, quantity, stage);
    const std::vector<double> shares = clickShares(picture);
    std::vector<std::size_t> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, std::greater(), [&](std::size_t topic) {
        return attention ? picture.untouched.topicWeights.at(topic) : std::abs(values[topic]);
    });
    Bars rows;
    for (const std::size_t topic : order) {
        const auto node = static_cast<int>(picture.clicks.size() + topic);
        rows.push_back({.label = categoryText(picture.topics[topic]),
                        .detail = cuts.hasNode(node) ? QObject::tr("cut") : QString(),
                        .value = values[topic],
                        .mark = shown.marks->mark(picture.topics[topic]),
                        .key = QString::number(node),
                        .expected = attention ? shares[topic] : 0});
    }
    return rows;
}

} // namespace newsglass::ui::digat
