#include "core/train/samples.h"

#include <algorithm>
#include <span>

namespace newsglass {

std::vector<ArticleIndex> clickSamples(const Impression& impression, int negatives, Random& random) {
    std::vector<ArticleIndex> clicked;
    std::vector<ArticleIndex> unclicked;
    for (std::size_t i = 0; i < impression.candidates.size(); ++i) {
        (impression.clicked[i] != 0 ? clicked : unclicked).push_back(impression.candidates[i]);
    }
    std::vector<ArticleIndex> candidates;
    for (const ArticleIndex click : clicked) {
        candidates.push_back(click);
        random.shuffle(unclicked);
        for (int i = 0; i < negatives; ++i) {
            candidates.push_back(unclicked[i % unclicked.size()]);
        }
    }
    return candidates;
}

std::vector<ArticleIndex> servedSamples(const Impression& impression, std::int64_t count, int negatives,
                                        Random& random) {
    const std::vector<std::int32_t>& positions = impression.positions;
    const auto placesWhere = [&](const auto& holds) {
        std::vector<std::size_t> places;
        for (std::size_t place = 0; place < positions.size(); ++place) {
            if (holds(positions[place])) {
                places.push_back(place);
            }
        }
        random.shuffle(places);
        return places;
    };
    std::vector<ArticleIndex> candidates;
    const auto leaders = placesWhere([last = std::ranges::max(positions)](std::int32_t own) { return own < last; });
    for (const std::size_t leader : std::span(leaders).first(count)) {
        const auto below = placesWhere([&](std::int32_t own) { return own > positions[leader]; });
        candidates.push_back(impression.candidates[leader]);
        for (int i = 0; i < negatives; ++i) {
            candidates.push_back(impression.candidates[below[i % below.size()]]);
        }
    }
    return candidates;
}

} // namespace newsglass
