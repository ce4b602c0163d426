#include "made_pictures.h"

#include <algorithm>

namespace newsglass::test {
namespace {

constexpr int layers = 3;

} // namespace

std::vector<DigatPicture::Edge> MadePictures::edges(int nodes, const std::function<bool(int, int)>& joined) {
    std::vector<DigatPicture::Edge> result;
    for (int from = 0; from < nodes; ++from) {
        const std::size_t first = result.size();
        for (int to = 0; to < nodes; ++to) {
            if (from == to || joined(std::min(from, to), std::max(from, to))) {
                result.push_back({from, to});
            }
        }
        for (int layer = 0; layer < layers; ++layer) {
            std::size_t edge = first;
            for (const float weight : attention(result.size() - first)) {
                result[edge].contributions.push_back(noise(1, 0.01F)[0]);
                result[edge++].attention.push_back(weight);
            }
        }
    }
    return result;
}

DigatPicture MadePictures::digat() {
    DigatPicture picture{
        .news = {{shown_.scored.candidates[0], 0}}, .similarity = "mean word vectors", .clicks = shown_.scored.history};
    for (int node = 1; node <= recipe_.neighbours; ++node) {
        picture.news.push_back({article(300 + 3 * node), node <= 5 ? 1 : 2});
    }
    picture.newsEdges =
        edges(recipe_.neighbours + 1, [](int low, int high) { return low == (high <= 5 ? 0 : 1 + high % 5); });
    for (const ArticleRef& click : picture.clicks) {
        const auto topic = std::ranges::find(picture.topics, click->category) - picture.topics.begin();
        if (topic == std::ssize(picture.topics)) {
            picture.topics.push_back(click->category);
        }
        picture.topicOfClick.push_back(static_cast<int>(topic));
    }
    const int clicks = recipe_.clicks;
    const auto topicOf = [&](int node) { return node < clicks ? picture.topicOfClick[node] : node - clicks; };
    picture.readerEdges = edges(clicks + static_cast<int>(picture.topics.size()),
                                [&](int low, int high) { return low >= clicks || topicOf(low) == topicOf(high); });
    for (int index = 0; index <= layers; ++index) {
        auto& stage = picture.stages.emplace_back(
            DigatPicture::Stage{attention(2)[0], attention(recipe_.neighbours), attention(picture.topics.size())});
        stage.neighbourWeights.insert(stage.neighbourWeights.begin(), 0);
        for (const int topic : picture.topicOfClick) {
            stage.clickWeights.push_back(1 / static_cast<float>(std::ranges::count(picture.topicOfClick, topic)));
        }
    }
    picture.newsContributions = noise(picture.news.size(), 0.3F);
    picture.readerContributions = noise(picture.clicks.size() + picture.topics.size(), 0.1F);
    picture.untouched = picture.stages.back();
    return picture;
}

} // namespace newsglass::test
