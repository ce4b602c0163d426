#include "core/explain/question.h"

#include "core/values/checksum.h"
#include "core/values/random.h"

#include <algorithm>
#include <numeric>

namespace newsglass {

std::vector<std::size_t> Question::references() const {
    constexpr std::size_t most = 8;
    if (rival) {
        return {*rival};
    }
    // Each article has a lot of its own, so adding one disturbs the set by one at most.
    std::vector<std::pair<std::uint64_t, std::size_t>> lots;
    for (std::size_t place = 0; place < shown.candidates.size(); ++place) {
        if (const std::string& id = shown.candidates[place]->id; id != shown.candidates.at(candidate)->id) {
            lots.emplace_back(Random(seed, checksum(id)).next(), place);
        }
    }
    std::ranges::sort(lots);
    std::vector<std::size_t> places(std::min(lots.size(), most));
    std::ranges::transform(std::span(lots).first(places.size()), places.begin(),
                           [](const auto& lot) { return lot.second; });
    std::ranges::sort(places, {}, [&](std::size_t place) { return std::string_view(shown.candidates[place]->id); });
    return places;
}

Case Question::compared() const {
    Case few{shown.history, {shown.candidates.at(candidate)}, shown.conditions};
    few.conditions.slate = std::make_shared<const std::vector<ArticleRef>>(shown.candidates);
    for (const std::size_t place : references()) {
        few.candidates.push_back(shown.candidates.at(place));
    }
    return few;
}

double Question::advantageIn(std::span<const float> scores) const {
    std::vector<float> few{scores[candidate]};
    for (const std::size_t place : references()) {
        few.push_back(scores[place]);
    }
    return advantageOf(few);
}

std::uint64_t seedOf(const StoredImpression& impression) {
    // Its id may be only a row's number, and its reader goes by another name in an excerpt.
    return Random(impression.time.time_since_epoch().count(), impression.candidates.size()).next();
}

std::size_t placeOf(Case& shown, const ArticleRef& article) {
    const std::size_t place = std::ranges::find(shown.candidates, article->id, &Article::id) - shown.candidates.begin();
    if (place == shown.candidates.size()) {
        shown.candidates.push_back(article);
    }
    return place;
}

double advantageOf(std::span<const float> scores) {
    return scores.size() < 2 ? 0
                             : scores[0] - std::accumulate(scores.begin() + 1, scores.end(), 0.0) /
                                               static_cast<double>(scores.size() - 1);
}

} // namespace newsglass
