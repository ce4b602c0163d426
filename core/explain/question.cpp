#include "core/explain/question.h"

#include "core/recommend/recommender.h"
#include "core/values/random.h"

#include <algorithm>
#include <numeric>

namespace newsglass {

std::vector<std::size_t> Question::references() const {
    if (rival) {
        return {*rival};
    }
    std::vector<std::size_t> others;
    for (std::size_t place = 0; place < shown.candidates.size(); ++place) {
        if (shown.candidates[place]->id != shown.candidates.at(candidate)->id) {
            others.push_back(place);
        }
    }
    std::ranges::sort(others, {}, [&](std::size_t place) {
        return std::pair(place < ranks.size() ? ranks[place] : 0, std::string_view(shown.candidates[place]->id));
    });
    std::vector<std::size_t> places(std::min(others.size(), mostReferences));
    for (std::size_t step = 0; step < places.size(); ++step) {
        places[step] = others[(2 * step + 1) * others.size() / (2 * places.size())];
    }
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

Advantage::Advantage(double byContent, const Question& question)
    : value(byContent),
      references(static_cast<int>(question.references().size())),
      rival(question.rival ? question.shown.candidates.at(*question.rival) : nullptr) {}

Question ranked(Recommender& recommender, Question question) {
    question.ranks = ranksOf(recommender.score(question.shown), question.shown.candidates);
    return question;
}

Question aboutFirstChoice(Recommender& recommender, Case shown, std::uint64_t seed) {
    Question question = ranked(recommender, {.shown = std::move(shown), .seed = seed});
    question.candidate = std::ranges::min_element(question.ranks) - question.ranks.begin();
    return question;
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
