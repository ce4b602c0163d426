#include "core/recommend/baselines.h"

#include "core/recommend/baseline_counts.h"

#include <cmath>
#include <map>

namespace newsglass {
namespace {

const ModelInfo categoryShareInfo{.key = categoryShareKey,
                                  .name = "Category share",
                                  .summary =
                                      "A baseline: the share of the candidate's category in the latest 50 clicks"};
const ModelInfo titleTfIdfInfo{.key = "title-tfidf",
                               .name = "Title TF-IDF",
                               .summary =
                                   "A baseline: the rare words that its headline shares with the latest 50 clicks",
                               .copyResults = copyCounts<wordRarities>};
const ModelInfo clickRateInfo{.key = "click-rate",
                              .name = "Click rate",
                              .summary =
                                  "A baseline: its clicks for each showing in the train split, whoever the reader",
                              .copyResults = copyCounts<clickRates>};
const std::array baselines{&categoryShareInfo, &titleTfIdfInfo, &clickRateInfo};

class Baseline : public Recommender {
public:
    Baseline(const Run& run, const ModelInfo& info) : Recommender(run), info_(info) {}

    std::string name() const override { return std::string(info_.name); }
    int window() const override { return 50; }

    Scores score(std::span<const Case> cases, const Progress& progress) override {
        Scores scores;
        for (const Case& scored : cases) {
            progress.check();
            scores.push_back(scoreFor(historyWithout(scored.history, window()), scored.candidates));
        }
        return scores;
    }

private:
    virtual std::vector<float> scoreFor(std::span<const ArticleRef> history,
                                        std::span<const ArticleRef> candidates) = 0;

    const ModelInfo& info_;
};

class CategoryShare : public Baseline {
public:
    explicit CategoryShare(const Run& run) : Baseline(run, categoryShareInfo) {}

private:
    std::vector<float> scoreFor(std::span<const ArticleRef> history, std::span<const ArticleRef> candidates) override {
        std::vector<float> shares;
        for (const ArticleRef& candidate : candidates) {
            const auto clicks = std::ranges::count(history, candidate->category, &Article::category);
            shares.push_back(static_cast<float>(clicks) / static_cast<float>(std::max<std::size_t>(history.size(), 1)));
        }
        return shares;
    }
};

class ClickRate : public Baseline {
public:
    ClickRate(const Run& run, Counts rates) : Baseline(run, clickRateInfo), rates_(std::move(rates)) {}

private:
    std::vector<float> scoreFor(std::span<const ArticleRef> /*history*/,
                                std::span<const ArticleRef> candidates) override {
        std::vector<float> rates;
        for (const ArticleRef& candidate : candidates) {
            rates.push_back(static_cast<float>(rates_.of(candidate->id)));
        }
        return rates;
    }

    Counts rates_;
};

/// The dot product of a candidate's title with the sum of the clicks' titles, each a unit TF-IDF vector.
class TitleTfIdf : public Baseline {
public:
    TitleTfIdf(const Run& run, Counts rarities) : Baseline(run, titleTfIdfInfo), rarities_(std::move(rarities)) {}

private:
    /// Words' places in `profile_`, with their weights.
    using TitleVector = std::vector<std::pair<std::size_t, double>>;

    const TitleVector& vectorOf(const std::string& title) {
        const auto [known, isNew] = vectors_.try_emplace(title);
        if (isNew) {
            std::map<std::string, double> weights;
            for (const Token& token : tokenise(title)) {
                weights[token.word] += rarities_.of(token.word);
            }
            double squares = 0;
            for (const auto& [word, weight] : weights) {
                squares += weight * weight;
            }
            for (const auto& [word, weight] : weights) {
                known->second.emplace_back(places_.try_emplace(word, places_.size()).first->second,
                                           weight / std::sqrt(squares));
            }
            profile_.resize(places_.size());
        }
        return known->second;
    }

    std::vector<float> scoreFor(std::span<const ArticleRef> history, std::span<const ArticleRef> candidates) override {
        std::vector<std::size_t> touched;
        for (const ArticleRef& click : history) {
            for (const auto& [word, weight] : vectorOf(click->title)) {
                profile_[word] += weight;
                touched.push_back(word);
            }
        }
        std::vector<float> scores;
        for (const ArticleRef& candidate : candidates) {
            double product = 0;
            for (const auto& [word, weight] : vectorOf(candidate->title)) {
                product += weight * profile_[word];
            }
            scores.push_back(static_cast<float>(product));
        }
        for (const std::size_t word : touched) {
            profile_[word] = 0;
        }
        return scores;
    }

    Counts rarities_;
    std::unordered_map<std::string, TitleVector> vectors_; ///< By title.
    std::unordered_map<std::string, std::size_t> places_;
    std::vector<double> profile_; ///< Zeros between two readers.
};

} // namespace

std::span<const ModelInfo* const> allBaselines() {
    return baselines;
}

std::vector<const ModelInfo*> allRecommenders() {
    std::vector all(allModels().begin(), allModels().end());
    all.insert(all.end(), baselines.begin(), baselines.end());
    return all;
}

std::vector<std::string> modelKeys(std::span<const Run> runs) {
    std::vector<std::string> keys;
    for (const ModelInfo* model : allRecommenders()) {
        keys.emplace_back(model->key);
    }
    for (const Run& run : runs) {
        if (run.origin == Origin::Connected && std::ranges::count(keys, run.model) == 0) {
            keys.insert(keys.end() - baselines.size(), run.model);
        }
    }
    return keys;
}

bool isBaseline(std::string_view key) {
    return std::ranges::count(baselines, key, &ModelInfo::key) > 0;
}

std::unique_ptr<Recommender> loadBaseline(const Workspace& workspace, std::string_view key, const Progress& progress) {
    const std::optional<Run> run = workspace.activeRun(key);
    if (!run || !isBaseline(key)) {
        throw Error("This workspace has no baseline \"" + std::string(key) + "\".");
    }
    if (key == clickRateInfo.key) {
        return std::make_unique<ClickRate>(*run, countsFor(workspace, *run, clickRates, progress));
    }
    if (key == titleTfIdfInfo.key) {
        return std::make_unique<TitleTfIdf>(*run, countsFor(workspace, *run, wordRarities, progress));
    }
    return std::make_unique<CategoryShare>(*run);
}

} // namespace newsglass
