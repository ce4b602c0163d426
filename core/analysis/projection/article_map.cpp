#include "core/analysis/projection/article_map.h"

#include "core/explain/click_game.h"

#include <cmath>
#include <numeric>

namespace newsglass {
namespace {

double cosineOf(std::span<const float> one, std::span<const float> other) {
    const auto dot = [](std::span<const float> a, std::span<const float> b) {
        return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
    };
    return dot(one, other) / std::max(std::sqrt(dot(one, one) * dot(other, other)), 1e-12);
}

} // namespace

ArticleMap mapAround(Recommender& recommender, const Workspace& workspace, const Case& shown, std::size_t candidate,
                     const Progress& progress) {
    constexpr std::size_t sampleSize = 400;
    ArticleMap map{{shown.candidates.at(candidate)}};
    const Clicks clicks(shown.history, recommender.window());
    for (const ClickEffect& click : clicks.players()) {
        map.articles.push_back(click.article);
    }
    map.clicks = clicks.size();
    const std::vector<ArticleIndex> all = workspace.catalogue();
    const std::size_t count = std::min(all.size(), sampleSize);
    for (std::size_t place = 0; place < count; ++place) {
        map.articles.push_back(workspace.article(all[place * all.size() / count]));
    }

    const VectorSet vectors = recommender.articleVectors(map.articles, progress);
    // The axes come from the sample alone, so that they are the same for every reader.
    VectorSet sample{vectors.width,
                     {vectors.values.end() - static_cast<std::ptrdiff_t>(count) * vectors.width, vectors.values.end()}};
    const Pca pca = fitPca(count > 0 ? sample : vectors);
    map.layout = pca.place(vectors);
    map.variance = pca.variance;
    for (std::size_t click = 1; click <= map.clicks; ++click) {
        map.nearest.emplace_back(click, cosineOf(vectors[0], vectors[static_cast<int>(click)]));
    }
    std::ranges::stable_sort(map.nearest, std::greater(), [](const auto& click) { return click.second; });
    map.nearest.resize(std::min<std::size_t>(map.nearest.size(), 3));
    return map;
}

} // namespace newsglass
