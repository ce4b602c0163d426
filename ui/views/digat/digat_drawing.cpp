#include "ui/views/digat/digat_drawing.h"

#include "ui/views/digat/cuts.h"
#include "ui/views/shared/phrases.h"
#include "viz/canvas/text.h"

#include <algorithm>
#include <map>

namespace newsglass::ui::digat {
namespace {

/// Counts the weights that are not cut off.
qsizetype countOfLive(const std::vector<float>& weights) {
    return std::ranges::count_if(weights, [](float weight) { return weight > 0; });
}

QString lookingAt(const DigatPicture& picture) {
    QStringList topics;
    std::vector<double> weights;
    for (std::size_t topic = 0; topic < picture.topics.size(); ++topic) {
        if (const float weight = picture.stages.back().topicWeights.at(topic); weight > 0) {
            topics << viz::shortened(categoryText(picture.topics[topic]), 24);
            weights.push_back(weight);
        }
    }
    if (topics.size() == 1) {
        return QObject::tr("looking only at %1").arg(topics.first());
    }
    QStringList names;
    for (const int topic : standouts(weights, 2)) {
        // The sentence must keep to one line, or a cut that lengthens it would squeeze the graphs.
        if (names.isEmpty() || names.first().size() + topics[topic].size() <= 16) {
            names << topics[topic];
        }
    }
    return names.isEmpty() ? QObject::tr("looking at %1 topics about evenly").arg(topics.size())
                           : QObject::tr("looking most at %1").arg(viz::listed(names));
}

} // namespace

int leadingClick(const DigatPicture& picture) {
    const auto& last = picture.untouched;
    const auto standing = [&](int click) {
        return std::pair(last.topicWeights.at(picture.topicOfClick[click]), last.clickWeights.at(click));
    };
    int leading = -1;
    for (int click = 0; click < std::ssize(picture.clicks); ++click) {
        if (leading < 0 || standing(click) >= standing(leading)) {
            leading = click;
        }
    }
    return leading;
}

QString sentence(const DigatPicture& picture, const Shown& shown) {
    const auto related = countOfLive(picture.stages.back().neighbourWeights);
    const QString links = related == 0 ? QObject::tr("no other article") : viz::counted(related, "article");
    if (picture.clicks.empty()) {
        return QObject::tr("DIGAT links it to %1, but has no clicks to match it with.").arg(links);
    }
    if (countOfLive(picture.stages.back().topicWeights) == 0) {
        return QObject::tr("DIGAT has no topic left to look at, so it gives every candidate the same score.");
    }
    return QObject::tr("DIGAT ranks it %1, linking it to %2 and %3.").arg(rankText(shown), links, lookingAt(picture));
}

std::vector<viz::BarList::Row> gateRows(const DigatPicture& picture, int stage) {
    const double local = picture.stages.at(stage).localGate;
    const auto related = countOfLive(picture.stages.at(stage).neighbourWeights);
    return {{.label = QObject::tr("Local"),
             .detail = QObject::tr("the article itself"),
             .value = local,
             .strong = local >= 0.5},
            {.label = QObject::tr("Global"),
             .detail = picture.news.size() == 1 ? QObject::tr("itself again")
                                                : QObject::tr("its %1").arg(viz::counted(related, "neighbour")),
             .value = 1 - local,
             .strong = local < 0.5}};
}

std::vector<viz::BarList::Row> topicRows(const DigatPicture& picture, const Shown& shown, int stage) {
    const Cuts cuts(picture, Side::Reader, shown.scored.conditions);
    std::multimap<float, std::size_t, std::greater<>> order;
    for (std::size_t topic = 0; topic < picture.topics.size(); ++topic) {
        order.emplace(picture.untouched.topicWeights.at(topic), topic);
    }
    const auto& weights = picture.stages.at(stage).topicWeights;
    const std::vector<int> top = standouts(std::vector<double>(weights.begin(), weights.end()), 2);
    std::vector<viz::BarList::Row> rows;
    rows.reserve(order.size());
    for (const auto& [last, topic] : order) {
        const auto node = static_cast<int>(picture.clicks.size() + topic);
        rows.push_back({.label = categoryText(picture.topics[topic]),
                        .detail = cuts.hasNode(node) ? QObject::tr("cut") : QString(),
                        .value = weights.at(topic),
                        .mark = shown.marks->mark(picture.topics[topic]),
                        .key = QString::number(node),
                        .strong = std::ranges::count(top, static_cast<int>(topic)) > 0});
    }
    return rows;
}

} // namespace newsglass::ui::digat
