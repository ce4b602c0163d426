#include "core/recommend/baselines.h"

#include "core/analysis/overview/overview_store.h"
#include "core/values/tokens.h"

#include <cmath>
#include <map>

namespace newsglass::overview {
namespace {

using Scores = std::vector<std::vector<float>>;
/// Words' numbers, with their weights.
using TitleVector = std::vector<std::pair<std::size_t, double>>;

struct Titles {
    std::unordered_map<std::string, TitleVector> byArticle;
    std::size_t words = 0;

    const TitleVector& of(const Article& article) const {
        static const TitleVector none;
        const auto found = byArticle.find(article.id);
        return found == byArticle.end() ? none : found->second;
    }
};

Titles readTitles(const Workspace& workspace, const Progress& progress) {
    Titles titles;
    std::unordered_map<std::string, std::size_t> numbers;
    std::vector<double> holders;
    for (const auto& [id, title] : store::articleTitles(workspace)) {
        progress.check();
        std::map<std::size_t, double> counts;
        for (const Token& token : tokenise(title)) {
            ++counts[numbers.try_emplace(token.word, numbers.size()).first->second];
        }
        holders.resize(numbers.size());
        for (const auto& [word, count] : counts) {
            ++holders[word];
        }
        titles.byArticle[id].assign(counts.begin(), counts.end());
    }
    titles.words = numbers.size();
    const auto articles = static_cast<double>(titles.byArticle.size());
    for (auto& [id, vector] : titles.byArticle) {
        double squares = 0;
        for (auto& [word, weight] : vector) {
            weight *= std::log((1 + articles) / holders[word]);
            squares += weight * weight;
        }
        for (auto& [word, weight] : vector) {
            weight /= std::sqrt(squares);
        }
    }
    return titles;
}

/// `profile` is zeros, and is left so. Its length is the same for all candidates, so it is not divided by.
std::vector<float> likeness(const Titles& titles, const Case& scored, std::vector<double>& profile) {
    constexpr int window = 50;
    std::vector<std::size_t> touched;
    for (const ArticleRef& click : historyWithout(scored.history, window)) {
        for (const auto& [word, weight] : titles.of(*click)) {
            profile[word] += weight;
            touched.push_back(word);
        }
    }
    std::vector<float> scores;
    for (const ArticleRef& candidate : scored.candidates) {
        double product = 0;
        for (const auto& [word, weight] : titles.of(*candidate)) {
            product += weight * profile[word];
        }
        scores.push_back(static_cast<float>(product));
    }
    for (const std::size_t word : touched) {
        profile[word] = 0;
    }
    return scores;
}

} // namespace

ScoreCases clickRate(const Workspace& workspace, const Progress& progress) {
    constexpr double priorShowings = 20;
    const std::vector<store::Showings> counts = store::trainingShowings(workspace, progress);
    store::Showings all;
    for (const auto& [shown, clicked] : counts) {
        all = {all.shown + shown, all.clicked + clicked};
    }
    const double mean = all.clicked / std::max(all.shown, 1.0);
    std::unordered_map<std::string, float> rates;
    for (std::size_t key = 0; const auto& [id, title] : store::articleTitles(workspace)) {
        const auto [shown, clicked] = counts.at(key++);
        rates[id] = static_cast<float>((clicked + priorShowings * mean) / (shown + priorShowings));
    }
    return [rates = std::move(rates)](std::span<const Case> cases) {
        Scores scores(cases.size());
        for (std::size_t i = 0; i < cases.size(); ++i) {
            for (const ArticleRef& candidate : cases[i].candidates) {
                scores[i].push_back(rates.at(candidate->id));
            }
        }
        return scores;
    };
}

ScoreCases titleTfIdf(const Workspace& workspace, const Progress& progress) {
    return [titles = readTitles(workspace, progress)](std::span<const Case> cases) {
        std::vector<double> profile(titles.words);
        Scores scores;
        for (const Case& scored : cases) {
            scores.push_back(likeness(titles, scored, profile));
        }
        return scores;
    };
}

} // namespace newsglass::overview
