#include "core/models/digat/graphs.h"

#include "core/models/digat/digat.h"

#include <algorithm>

namespace newsglass::digat {
namespace {

const GraphArticle::Neighbourhood& neighbourhoodOf(const Pass& pass, int article) {
    return static_cast<const GraphArticle&>(pass.inputs[article]).neighbourhood();
}

/// A history's clicks by category, in order of first appearance.
struct Topics {
    Topics(const Inputs& inputs, const std::vector<int>& history) {
        for (int click = 0; click < std::ssize(history); ++click) {
            const int category = inputs[history[click]].category;
            const auto topic = std::ranges::find(categories, category) - categories.begin();
            if (topic == std::ssize(categories)) {
                categories.push_back(category);
                clicks.emplace_back();
            }
            clicks[topic].push_back(click);
            ofClick.push_back(static_cast<int>(topic));
        }
    }

    std::vector<int> categories;
    std::vector<std::vector<int>> clicks;
    std::vector<int> ofClick;
};

} // namespace

const GraphArticle::Neighbourhood& GraphArticle::neighbourhood() const {
    if (!neighbourhood_) {
        neighbourhood_ = retrieve_(*article);
    }
    return *neighbourhood_;
}

NewsGraphs::NewsGraphs(const Pass& pass) {
    Edges::Builder nodeList;
    Edges::Builder linkList;
    Edges::Builder rootList;
    Edges::Builder otherList;
    Edges::Builder loneList;
    for (const Query& query : pass.queries) {
        for (const int candidate : query.candidates) {
            const auto& [graph, neighbours] = neighbourhoodOf(pass, candidate);
            const int first = nodeList.size();
            nodeList.add(candidate);
            for (const PreparedRef& neighbour : neighbours) {
                nodeList.add(pass.inputs.rowOf(*neighbour));
            }
            for (const std::vector<int>& linked : graph.links) {
                linkList.addAll(linked, first);
                linkList.endGroup();
            }
            rootList.add(first);
            otherList.addRange(first + 1, nodeList.size());
            nodeList.endGroup();
            rootList.endGroup();
            otherList.endGroup();
            loneList.addRange(first, neighbours.empty() ? first + 1 : first);
            loneList.endGroup();
        }
    }
    nodes = nodeList.build(pass.inputs.size());
    links = linkList.build(nodes.size());
    root = rootList.build(nodes.size());
    others = otherList.build(nodes.size());
    loneRoot = loneList.build(nodes.size());
}

ReaderGraphs::ReaderGraphs(const Pass& pass, int categories) {
    Edges::Builder nodeList;
    Edges::Builder linkList;
    Edges::Builder clickList;
    Edges::Builder topicList;
    for (const Query& query : pass.queries) {
        const Topics grouped(pass.inputs, query.history);
        for (std::size_t pair = 0; pair < query.candidates.size(); ++pair) {
            const int firstClick = nodeList.size();
            nodeList.addAll(query.history, 0);
            const int firstTopic = nodeList.size();
            nodeList.addAll(grouped.categories, pass.inputs.size());
            // A click is linked to the clicks of its topic, itself among them, and to that topic.
            for (const int topic : grouped.ofClick) {
                linkList.addAll(grouped.clicks[topic], firstClick);
                linkList.add(firstTopic + topic);
                linkList.endGroup();
            }
            // A topic is linked to its clicks and to every topic.
            for (const std::vector<int>& members : grouped.clicks) {
                linkList.addAll(members, firstClick);
                linkList.addRange(firstTopic, nodeList.size());
                linkList.endGroup();
                clickList.addAll(members, firstClick);
                clickList.endGroup();
                topicList.add(topicList.size());
            }
            nodeList.endGroup();
            topicList.endGroup();
        }
    }
    nodes = nodeList.build(pass.inputs.size() + categories);
    links = linkList.build(nodes.size());
    clicks = clickList.build(nodes.size());
    topics = topicList.build(clicks.groups());
}

std::vector<Item> listNewsNodes(const Pass& pass) {
    std::vector<Item> items;
    for (Item item : axis::listCandidates(pass)) {
        const auto& [graph, neighbours] = neighbourhoodOf(pass, item.article);
        for (std::size_t node = 0; node < graph.hops.size(); ++node) {
            item.part = graph.hops[node];
            item.article = node == 0 ? item.article : pass.inputs.rowOf(*neighbours[node - 1]);
            items.push_back(item);
        }
    }
    return items;
}

std::vector<Item> listReaderNodes(const Pass& pass) {
    std::vector<Item> items;
    for (const Item& pair : axis::listCandidates(pass)) {
        const std::vector<int>& history = pass.queries[pair.query].history;
        const Topics grouped(pass.inputs, history);
        for (int click = 0; click < std::ssize(history); ++click) {
            items.push_back({.query = pair.query,
                             .candidate = pair.candidate,
                             .click = click,
                             .article = history[click],
                             .part = grouped.ofClick[click]});
        }
        for (int place = 0; place < std::ssize(grouped.clicks); ++place) {
            // All categories that training did not see share topic 0.
            const Article& first = *pass.inputs[history[grouped.clicks[place].front()]].article;
            items.push_back({.query = pair.query,
                             .candidate = pair.candidate,
                             .part = place,
                             .name = grouped.categories[place] == 0 ? "" : first.category});
        }
    }
    return items;
}

std::vector<Item> listTopics(const Pass& pass) {
    std::vector<Item> items = listReaderNodes(pass);
    std::erase_if(items, [](const Item& node) { return node.click >= 0; });
    return items;
}

} // namespace newsglass::digat
